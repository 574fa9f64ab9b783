import { useLayoutEffect, useState } from "preact/hooks";
import { measureAgain } from "../../stage/surroundings.ts";
import { moveFor } from "./clicker.ts";

/** Whether the stage has its controls. They make way for the picture from a press of the clicker until they are wanted. */
export function useControls(canvas: HTMLCanvasElement): boolean {
  const [wanted, setWanted] = useState(false);
  useLayoutEffect(() => {
    const listeners = new AbortController();
    const early = { capture: true, signal: listeners.signal };
    // A browser also reports a pointer at rest, when something new comes to lie under it.
    addEventListener("pointermove", ({ movementX, movementY }) => (movementX || movementY) && setWanted(true), early);
    addEventListener("pointerup", () => setWanted(true), early);
    addEventListener(
      "keydown",
      (event) => (event.key === "Tab" || moveFor(event)) && setWanted(event.key === "Tab"),
      early,
    );
    return () => listeners.abort();
  }, []);
  useLayoutEffect(() => void measureAgain(canvas), [canvas, wanted]);
  return wanted;
}
