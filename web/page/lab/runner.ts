// Takes the judge's runs to the learner's code, and brings back the replies.
import { addressOf, loadAsset } from "../base/assets.ts";
import type { Bytes } from "../base/bytes.ts";
import { download } from "../base/download.ts";
import type { Language, Run, RunReply } from "../session/protocol.ts";
import type { Session } from "../session/session.ts";
import { Sandbox } from "./sandbox.ts";

/** From the build: the size of each of Python's files, by its name in lab/. */
declare const pythonSizes: Record<string, number>;

/** For one run. A right ring needs well under a second. */
const secondsAllowed: Record<Language, number> = { javascript: 4, python: 8 };

export interface Ran {
  /** For each trial, up to the first that had to be stopped. */
  replies: RunReply[][];
  printed: string;
  /** The line of the first error, or 0. */
  line: number;
}

interface RunHooks {
  word: Session["word"];
  signal: AbortSignal;
  /** What is going on, and how far it has got, from 0 to 1. */
  tell(status: string, progress?: number): void;
  /** The first line that cannot be parsed, since a browser does not say. */
  unreadableLine(): number;
}

const pythonFiles: Record<string, Bytes> = {};

async function fetchPython({ word, signal, tell }: RunHooks): Promise<void> {
  const megabytes = (bytes: number) => Math.round(bytes / 1e6);
  const sum = (sizes: number[]) => sizes.reduce((all, size) => all + size, 0);
  const total = sum(Object.values(pythonSizes));
  for (const name of Object.keys(pythonSizes)) {
    const before = sum(Object.values(pythonFiles).map(({ length }) => length));
    pythonFiles[name] ??= await download(addressOf(`lab/${name}`), { signal }, Infinity, (size) =>
      tell(word("code-loading-python", megabytes(before + size), megabytes(total)), (before + size) / total),
    );
  }
}

/** By language and process. Python's are slow to start, and so are kept from one press to the next. */
const sandboxes = new Map<string, Sandbox>();

async function sandboxFor(language: Language, process: number, hooks: RunHooks): Promise<Sandbox> {
  const kept = sandboxes.get(`${language} ${process}`);
  if (kept?.isAlive) return kept;

  const sandbox = new Sandbox();
  sandboxes.set(`${language} ${process}`, sandbox);
  if (language === "python") {
    await fetchPython(hooks);
    hooks.tell(hooks.word("code-starting-python"));
    const { "python.js": script = new Uint8Array(), ...files } = pythonFiles;
    await sandbox.start(script, { files, hashSeed: process }, hooks.signal);
  } else {
    await sandbox.start(await loadAsset("lab/javascript.js"), { files: {}, hashSeed: process }, hooks.signal);
  }
  hooks.tell(hooks.word("code-running"));
  return sandbox;
}

export async function runTrials(language: Language, code: string, trials: Run[][], hooks: RunHooks): Promise<Ran> {
  const ran: Ran = { replies: [], printed: "", line: 0 };
  const seconds = secondsAllowed[language];

  async function replyTo({ lines, newProcess }: Run): Promise<RunReply> {
    const sandbox = await sandboxFor(language, newProcess ? 2 : 1, hooks);
    const done = await sandbox.run({ code, lines }, hooks.signal, seconds);
    if (!done) return { output: "", ending: "timed-out", cause: String(seconds) };

    const { output, printed, flooded, error } = done;
    ran.printed += printed;
    if (flooded || !error) return { output, ending: flooded ? "flooded" : "finished", cause: "" };
    const line = done.line || (error.startsWith("SyntaxError") ? hooks.unreadableLine() : 0);
    ran.line ||= line;
    const cause = error.slice(0, 300);
    return { output, ending: "crashed", cause: line ? hooks.word("code-at-line", line, cause) : cause };
  }

  try {
    for (const runs of trials) {
      const replies: RunReply[] = [];
      for (const run of runs) replies.push(await replyTo(run));
      ran.replies.push(replies);
      // The next would most likely keep the learner waiting for the same loop.
      if (replies.some(({ ending }) => ending === "timed-out" || ending === "flooded")) break;
    }
    return ran;
  } finally {
    for (const [name, sandbox] of sandboxes) if (name.startsWith("javascript")) sandbox.end();
  }
}
