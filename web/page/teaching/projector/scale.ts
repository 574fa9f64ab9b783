import { useLayoutEffect } from "preact/hooks";
import { measureAgain } from "../../stage/surroundings.ts";

export const slideSize = { width: 1920, height: 1080 };

/** On a slide, the page's and the stage's smallest text, of 12 px, comes out at just over 28. */
export const slideScale = 2.34;

/** A screen with fewer pixels covers the same wall, so all sizes go with the window's. */
const scaleOfWindow = () =>
  Math.max(slideScale * Math.min(innerWidth / slideSize.width, innerHeight / slideSize.height), 1);

/** Keeps `--scale` on the document, by which projector.css enlarges the text and the stage. */
export function useProjectorScale(canvas: HTMLCanvasElement): void {
  useLayoutEffect(() => {
    function fit(): void {
      document.documentElement.style.setProperty("--scale", String(scaleOfWindow()));
      // In its own pixels the stage may be as large as it was.
      measureAgain(canvas);
    }
    fit();
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  }, [canvas]);
}
