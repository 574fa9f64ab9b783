// Going through a lesson one press at a time.
import type { RefObject } from "preact";
import { useLayoutEffect, useReducer, useRef } from "preact/hooks";
import type { Session } from "../../session/session.ts";
import { placeOf, slidesOf } from "./slides.ts";
import { nextTask, showAllTasks, takeTaskBack, tasksDone } from "./tasks.ts";

const directions: Record<string, 1 | -1> = {
  PageDown: 1,
  ArrowRight: 1,
  ArrowDown: 1,
  PageUp: -1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

/** How far a press scrolls a slide that is too long, as a part of the height in view. */
const pageful = 0.85;

export function moveFor(event: KeyboardEvent): 1 | -1 | undefined {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return undefined;
  if (document.querySelector("dialog[open]")) return undefined;
  // A field or slider needs its arrows. A clicker sends the other two, and must work wherever the focus was left.
  const inControl = event.target instanceof Element && event.target.matches("input, select, textarea");
  return inControl && event.key.startsWith("Arrow") ? undefined : directions[event.key];
}

function scrolled(box: HTMLElement | null, direction: number): boolean {
  if (!box) return false;
  const before = box.scrollTop;
  box.scrollBy(0, direction * box.clientHeight * pageful);
  return Math.abs(box.scrollTop - before) > 1;
}

/** `text` holds the slide. Returns the slides of the latest beat, which of them is showing, and a way to move. */
export function useClicker(session: Session, text: RefObject<HTMLElement | null>) {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  // Not state, since a second press may come before the first has been drawn.
  const cursor = useRef({ place: "", source: session.source, index: 0 });

  function current() {
    const place = placeOf(session.panel);
    if (place !== cursor.current.place || session.source !== cursor.current.source)
      cursor.current = { place, source: session.source, index: 0 };
    const slides = slidesOf(session.panel);
    return { slides, index: Math.min(cursor.current.index, slides.length - 1) };
  }

  /** Whether the press showed a task, or took one back. One that will not tick or untick must not hold the lecture up. */
  function movedThroughTasks(direction: 1 | -1): boolean {
    const { slides, index } = current();
    const task = nextTask(slides[index]);
    if (direction < 0) takeTaskBack(session, slides.slice(0, index + 1));
    else if (task) session.run(task);
    return Math.sign(tasksDone(current().slides) - tasksDone(slides)) === direction;
  }

  function move(direction: 1 | -1): void {
    if (scrolled(text.current, direction) || movedThroughTasks(direction)) return;
    const { slides, index } = current();
    const { onward, canGoBack } = session.panel;
    if (slides[index + direction]) {
      cursor.current.index = index + direction;
    } else if (direction > 0 && onward.command) {
      session.run(onward.command);
    } else if (direction < 0 && canGoBack) {
      session.run("go-back");
      showAllTasks(session, current().slides);
      const last = current().slides.length - 1;
      cursor.current.index = last;
    }
    redraw();
  }

  useLayoutEffect(() => {
    function press(event: KeyboardEvent): void {
      const direction = moveFor(event);
      if (!direction) return;
      event.preventDefault();
      // A thumb that rests on the button must not give the answer away.
      if (!event.repeat) move(direction);
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [session]);

  return { ...current(), move };
}
