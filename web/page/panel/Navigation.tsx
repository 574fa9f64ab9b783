import { openStep } from "../address/history.ts";
import { useSession } from "../context.ts";

export function Navigation({ contents, toggleContents }: { contents: boolean; toggleContents(): void }) {
  const session = useSession();
  const { word } = session;
  const { index, steps, finished } = session.panel;
  const first = index === 0;
  const last = index === steps.length - 1;
  const turn = (by: number) => openStep(session, steps[index + by]?.id ?? "");
  return (
    <nav class="navigation" aria-label={word("steps")}>
      <button type="button" class="button" aria-disabled={first} onClick={() => turn(-1)}>
        {word("back")}
      </button>
      <button type="button" class="button plain" aria-expanded={contents} onClick={toggleContents}>
        {word("contents")}
      </button>
      <button
        type="button"
        class={finished && !last ? "button primary" : "button"}
        aria-disabled={last}
        onClick={() => turn(1)}
      >
        {word("next")}
      </button>
    </nav>
  );
}
