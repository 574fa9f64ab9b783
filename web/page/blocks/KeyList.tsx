// biome-ignore-all lint/a11y/noNoninteractiveTabindex: the table scrolls, so a keyboard must reach it.
import { useMemo, useState } from "preact/hooks";
import { onFileDrop } from "../base/drop.ts";
import type { KeyFormat } from "../base/problems.ts";
import { withLine } from "../base/problems.ts";
import { useSession } from "../session/context.ts";
import type { PlacedKeys } from "../session/protocol.ts";
import { FileButton } from "../widgets/FileButton.tsx";
import { useKeptInView } from "../widgets/keep-in-view.ts";
import { TextBox } from "../widgets/TextBox.tsx";
import { usePartWords } from "./part-words.ts";
import { readInto } from "./read-file.ts";
import { useTyped } from "./typed.ts";

function useFormatNames(): Partial<Record<KeyFormat, string>> {
  return { lines: useSession().word("keys-as-lines"), csv: "CSV", tsv: "TSV", "redis-cli": "redis-cli" };
}

/** A config that is pasted here by mistake may hold a password, so it lasts only as long as the tab. */
function useKeys(): [string, (text: string) => void] {
  const { core } = useSession();
  const [kept, setKept] = useTyped("keys");
  const [draft, setDraft] = useTyped("keys-draft");
  function set(text: string): void {
    const isConfig = core.ask("is-config", text);
    setKept(isConfig ? "" : text);
    setDraft(isConfig ? text : "");
  }
  return [draft || kept, set];
}

/** Where the learner's own keys go, before and after the latest change. */
export function KeyList() {
  const session = useSession();
  const { word, panel } = session;
  const [keys, setKeys] = useKeys();
  const [chosen, setFormat] = useTyped("key-format");
  const format = (chosen || "lines") as KeyFormat;
  const [startedOpen] = useState(keys !== "");
  const formats = useFormatNames();
  const take = readInto(session, setKeys);
  // Running traffic renews the panel many times a second, and moves no key.
  const scene = `${panel.announcement.serial} ${JSON.stringify(panel.blocks)}`;
  const reply = useMemo(() => (keys ? session.core.call("place", keys, format) : null), [session, keys, format, scene]);

  return (
    <details class="key-list" open={startedOpen}>
      <summary>{word("own-keys")}</summary>
      <TextBox
        height={[3, 3]}
        words={usePartWords()}
        aria-label={word("own-keys-label")}
        placeholder={word("own-keys-label")}
        text={keys}
        edit={setKeys}
        onDrop={onFileDrop(take)}
      />
      <div class="key-source">
        <label>
          {word("keys-format")}
          <select value={format} onChange={(event) => setFormat(event.currentTarget.value)}>
            {Object.entries(formats).map(([value, name]) => (
              <option value={value}>{name}</option>
            ))}
          </select>
        </label>
        <FileButton label={word("open-keys")} take={take} />
      </div>
      {reply &&
        ("value" in reply ? (
          <Placed keys={reply.value} />
        ) : (
          reply.problems.map((problem) => <p class="problem">{withLine(word, problem)}</p>)
        ))}
    </details>
  );
}

function Placed({ keys: { total, moved, counts, rows, remarks } }: { keys: PlacedKeys }) {
  const { word } = useSession();
  const formats = useFormatNames();
  const result = useKeptInView<HTMLParagraphElement>(total);
  return (
    <>
      {remarks.map((remark) => (
        <p class="remark" role="status">
          {withLine(word, remark)}. {remark.looksLike && word("keys-try-format", formats[remark.looksLike] ?? "")}
        </p>
      ))}
      <p class="result" ref={result} role="status">
        {word("own-keys-moved", moved.toLocaleString("en"), total.toLocaleString("en"))}
      </p>
      <Grid columns={[word("keys-server"), word("keys-count")]} rows={counts} />
      <Grid columns={[word("keys-key"), word("keys-before"), word("keys-now")]} rows={rows} />
      {rows.length < total && <p class="quiet">{word("keys-first", rows.length)}</p>}
    </>
  );
}

function Grid({ columns, rows }: { columns: string[]; rows: (string | number)[][] }) {
  return (
    <div class="table" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th scope="col">{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>
              {row.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
