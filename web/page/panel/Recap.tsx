// The ending's pictures: a few of the lesson's scenes, each with what it showed.
import { useEffect, useState } from "preact/hooks";
import { pause } from "../base/pause.ts";
import { Link } from "../blocks/Spans.tsx";
import { useSession } from "../session/context.ts";
import type { Core } from "../session/core.ts";
import type { Recalled } from "../session/protocol.ts";

/** Every beat is tested on a stage that is no larger. ending.css keeps room of the same shape. */
const size = { width: 340, height: 280 };

/** SVG, in which the module has escaped every name. */
const thumbnailOf = (core: Core, scene: string): string => core.ask("thumbnail", scene, size.width, size.height);

/** Each takes a step's playing, so the page gets a turn between them. */
function useThumbnails(cards: Recalled[]): string[] {
  const { core } = useSession();
  const [drawn, setDrawn] = useState<string[]>([]);
  useEffect(() => {
    let wanted = true;
    async function draw(): Promise<void> {
      const all: string[] = [];
      for (const { scene } of cards) {
        await pause();
        if (!wanted) return;
        all.push(thumbnailOf(core, scene));
        setDrawn([...all]);
      }
    }
    void draw();
    return () => {
      wanted = false;
    };
  }, [cards.map(({ scene }) => scene).join()]);
  return drawn;
}

export function Recap({ cards }: { cards: Recalled[] }) {
  const { word } = useSession();
  const thumbnails = useThumbnails(cards);
  return (
    <ul class="recap" aria-label={word("end-recap")}>
      {cards.map(({ step, title, done, takeaway }, index) => (
        <li key={step} data-done={done}>
          {thumbnails[index] !== "" && (
            <div class="thumbnail" aria-hidden="true" dangerouslySetInnerHTML={{ __html: thumbnails[index] ?? "" }} />
          )}
          <Link target={`#${step}`}>{title}</Link>
          <p>{done ? takeaway : word("end-not-yet")}</p>
        </li>
      ))}
    </ul>
  );
}
