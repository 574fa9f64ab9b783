import { useEffect, useRef, useState } from "preact/hooks";
import { useSession } from "../context.ts";
import { Icon } from "../Icon.tsx";

/** How far a press scrolls, as a part of the height in view. */
const pageful = 0.8;
/** What the button's strip hides of the box. */
const stripHeight = 24;

/** Goes last in a scrolling box. Phones hide scroll bars, so this says when the button to press is out of sight. */
export function More() {
  const { word, panel } = useSession();
  const end = useRef<HTMLDivElement>(null);
  const [more, setMore] = useState(false);
  useEffect(() => {
    if (!end.current) return;
    const observer = new IntersectionObserver((entries) => setMore(!entries.at(-1)?.isIntersecting), {
      root: end.current.parentElement,
      rootMargin: "1px",
    });
    observer.observe(end.current);
    return () => observer.disconnect();
  }, []);
  // A question that is cut off between its options looks whole.
  const [cut, setCut] = useState(false);
  const asking = panel.blocks.find((block) => block.kind === "choice" && !block.revealed)?.id;
  useEffect(() => {
    const root = end.current?.parentElement ?? null;
    const options = root?.querySelector('[data-revealed="false"] .options');
    setCut(false);
    if (!options) return;
    const isCut = (entry?: IntersectionObserverEntry) => !!entry?.isIntersecting && entry.intersectionRatio < 0.95;
    const observer = new IntersectionObserver((entries) => setCut(isCut(entries.at(-1))), {
      root,
      rootMargin: `0px 0px -${stripHeight}px`,
      threshold: [0, 0.95],
    });
    observer.observe(options);
    return () => observer.disconnect();
  }, [asking]);
  const scroll = () => {
    const box = end.current?.parentElement;
    box?.scrollBy({ top: box.clientHeight * pageful });
  };
  return (
    <>
      <div ref={end} />
      <div class="more" hidden={!more} aria-hidden="true">
        {/* For pointers only: keyboards and screen readers get there without it. */}
        <button type="button" tabIndex={-1} onMouseDown={(event) => event.preventDefault()} onClick={scroll}>
          {word(cut ? "more-choices" : "more-below")} <Icon name="down" />
        </button>
      </div>
    </>
  );
}
