// A teacher's choice of drills and learners, and the button that prints their sheets.
import { render } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { directionOf } from "../../base/direction.ts";
import { pause } from "../../base/pause.ts";
import { useSession } from "../../session/context.ts";
import { verbatim } from "../../widgets/verbatim.ts";
import { mostSheets, namesIn, repeatedIn } from "./class-list.ts";
import { type Sheet, Sheets } from "./Sheets.tsx";

const roundCounts = [1, 2, 3, 4, 5, 6, 7, 8];

export function Worksheets() {
  const { word, core, panel } = useSession();
  const drills = useMemo(() => core.ask("worksheet-drills"), []);
  const [chosen, choose] = useState(drills.map(({ inLesson }) => inLesson));
  const [rounds, setRounds] = useState(2);
  const [variants, setVariants] = useState("2");
  const [list, setList] = useState("");
  const [making, setMaking] = useState("");

  // While this is in the document, it is all that prints. So it goes when the dialog closes.
  const paper = useRef(Object.assign(document.createElement("div"), { className: "worksheets" })).current;
  const isOpen = useRef(true);
  useEffect(
    () => () => {
      isOpen.current = false;
      paper.remove();
    },
    [],
  );

  const names = namesIn(list);
  const count = names.length || Math.max(Math.floor(Number(variants)) || 1, 1);
  const repeated = repeatedIn(names);
  const fault =
    (count > mostSheets && word("sheet-too-many", mostSheets)) ||
    (repeated && word("sheet-twice", repeated)) ||
    (!chosen.includes(true) && word("sheet-no-drill"));

  async function printAll(): Promise<void> {
    if (fault || making) return;
    const places = chosen.flatMap((isChosen, place) => (isChosen ? [place] : []));
    const sheets: Sheet[] = [];
    for (let i = 0; i < count && isOpen.current; i++) {
      setMaking(word("sheet-making", i + 1, count));
      await pause();
      const id = names[i] ?? String(i + 1);
      const isNamed = i < names.length;
      sheets.push({
        title: isNamed ? id : word("sheet-variant", id),
        isNamed,
        questions: core.ask("worksheet", places, rounds, id),
      });
    }
    if (!isOpen.current) return;
    setMaking("");
    paper.dir = directionOf(panel.lesson.language);
    render(<Sheets lesson={panel.lesson.title} sheets={sheets} word={word} />, paper);
    document.body.append(paper);
    print();
  }

  return (
    <div class="sheet-choices">
      <fieldset>
        <legend>{word("sheet-drills")}</legend>
        {drills.map(({ title }, place) => (
          <label>
            <input
              type="checkbox"
              checked={chosen[place]}
              onChange={() => choose(chosen.with(place, !chosen[place]))}
            />
            {title}
          </label>
        ))}
      </fieldset>
      <div class="range">
        <label for="sheet-rounds">{word("sheet-rounds")}</label>
        <select
          id="sheet-rounds"
          value={rounds}
          onChange={({ currentTarget }) => setRounds(Number(currentTarget.value))}
        >
          {roundCounts.map((each) => (
            <option value={each}>{each}</option>
          ))}
        </select>
        <label for="sheet-variants">{word("sheet-variants")}</label>
        <input
          id="sheet-variants"
          type="number"
          min={1}
          max={mostSheets}
          value={variants}
          disabled={names.length > 0}
          onInput={({ currentTarget }) => setVariants(currentTarget.value)}
        />
      </div>
      <label for="sheet-names">{word("sheet-names")}</label>
      <textarea
        id="sheet-names"
        rows={3}
        {...verbatim}
        value={list}
        onInput={({ currentTarget }) => setList(currentTarget.value)}
      />
      <p class={fault ? "problem" : "quiet"} role="status">
        {making || fault || word("sheet-count", count)}
      </p>
      <button type="button" class="button small" aria-disabled={Boolean(fault || making)} onClick={printAll}>
        {word("sheet-print")}
      </button>
    </div>
  );
}
