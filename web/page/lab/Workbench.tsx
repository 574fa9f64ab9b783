// The editor, the buttons that run its code, and what the checks found. It is loaded only for a step that has one.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { causeOf } from "../base/problems.ts";
import { useSession } from "../session/context.ts";
import type { Attempt, BlockOf, Language } from "../session/protocol.ts";
import { Cited } from "../widgets/Cited.tsx";
import { Checks } from "./Checks.tsx";
import { downloadCode } from "./download.ts";
import { CodeEditor } from "./editor.ts";
import { mostShown } from "./messages.ts";
import { type Ran, runTrials } from "./runner.ts";
import { Blocked } from "./sandbox.ts";

interface Props {
  block: BlockOf<"exercise">;
  language: Language;
  title: string;
}

export function Workbench({ block, language, title }: Props) {
  const session = useSession();
  const { word, core } = session;
  const holder = useRef<HTMLDivElement>(null);
  const results = useRef<HTMLDivElement>(null);
  const editor = useRef<CodeEditor>(null);
  const running = useRef<AbortController>(null);
  const [status, setStatus] = useState<{ text: string; progress?: number; busy?: boolean }>({ text: "" });
  const [ran, setRan] = useState<Ran>();

  async function attempt(kind: Attempt): Promise<void> {
    const own = editor.current;
    if (running.current || !own) return;
    running.current = new AbortController();
    const { signal } = running.current;
    const tell = (text: string, progress?: number) => setStatus({ text, progress, busy: true });
    session.saveNow();
    tell(word("code-running"));
    try {
      const hooks = { word, signal, tell, unreadableLine: () => own.firstUnreadableLine() };
      const outcome = await runTrials(language, own.code, core.ask("runs", kind), hooks);
      session.attempt("replies", kind, outcome.replies);
      own.blame(outcome.line);
      setRan(outcome);
      setStatus({ text: "" });
    } catch (error) {
      const cause = error instanceof Blocked ? word("code-no-sandbox") : causeOf(error);
      setStatus({ text: signal.aborted ? word("code-stopped") : word("code-not-loaded", cause) });
    }
    running.current = null;
  }

  /** Does what the first button does. The editor is made once, and the block changes. */
  const runByKey = useRef(() => {});
  runByKey.current = () => {
    if (block.checks.length > 0) void attempt("check");
    else if (block.canAdd) void attempt("add");
  };

  const kept = core.ask("code", language);
  useLayoutEffect(() => {
    if (!holder.current) return;
    const own = new CodeEditor(holder.current, {
      language,
      code: kept,
      label: word("code-editor", title),
      help: "code-keys",
      changed: (code) => session.keepCode(language, code),
      run: () => runByKey.current(),
    });
    own.showMethod(block.method);
    editor.current = own;
    return () => {
      running.current?.abort();
      own.destroy();
    };
  }, []);

  // Another tab may have changed it.
  useLayoutEffect(() => {
    if (editor.current) editor.current.code = kept;
  }, [kept]);

  useEffect(() => {
    if (ran) (results.current?.querySelector(".reason") ?? results.current)?.scrollIntoView({ block: "nearest" });
  }, [ran]);

  const action = (kind: Attempt, label: string, offered: boolean, primary: boolean) => (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      aria-disabled={status.busy || !offered}
      onClick={() => offered && attempt(kind)}
    >
      {label}
    </button>
  );
  const save = () =>
    downloadCode(language, editor.current?.code ?? kept).catch((error) =>
      session.tell(word("not-saved", causeOf(error))),
    );
  const failure = block.checks.find(({ message }) => message);

  return (
    <>
      <div class="code-editor" dir="ltr" ref={holder} />
      <p id="code-keys" class="quiet">
        {word("code-keys")}
      </p>
      <div class="code-actions">
        {block.checks.length > 0 && action("check", word("code-run"), true, !block.solved)}
        {block.resizes && action("add", word("code-add"), block.canAdd, !block.outcome)}
        {block.resizes && action("remove", word("code-remove"), block.canRemove, false)}
        {status.busy && (
          <button type="button" class="button" onClick={() => running.current?.abort()}>
            {word("stop")}
          </button>
        )}
        <button type="button" class="link" onClick={save}>
          {word("code-download")}
        </button>
      </div>
      <div ref={results}>
        <p class="code-status" role="status">
          {/* A count that changes all the time is for the eye alone. */}
          <span aria-hidden={status.progress !== undefined}>
            <Cited text={status.text || block.outcome} />
          </span>
          {!status.text && failure && <span class="unseen">{` ${failure.title}. ${failure.message}`}</span>}
        </p>
        {status.progress !== undefined && <progress aria-label={status.text} value={status.progress} />}
        <Checks checks={block.checks} />
      </div>
      {ran && ran.line > 0 && (
        <button type="button" class="link" onClick={() => editor.current?.goTo(ran.line)}>
          {word("code-go-to-line", ran.line)}
        </button>
      )}
      {ran?.printed && (
        <figure class="printed">
          <figcaption class="quiet">{word("code-printed")}</figcaption>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it. */}
          <pre tabIndex={0}>
            {ran.printed.slice(0, mostShown)}
            {ran.printed.length > mostShown && `\n${word("code-printed-more")}`}
          </pre>
        </figure>
      )}
    </>
  );
}
