// The stage as a picture for a slide: always 16:9, with large labels and no controls.

import { saveAs } from "../../base/save-as.ts";
import { isDark } from "../../base/theme.ts";
import type { Label } from "../../session/protocol.ts";
import type { Session } from "../../session/session.ts";
import { measureAgain } from "../../stage/surroundings.ts";
import { slideScale, slideSize } from "../projector/scale.ts";

/** ImGui lays a window out in one frame, and has it right in the next. */
const framesToSettle = 2;
/** Too short for traffic to move on. */
const instant = 0.001;

/** Text in other scripts, which the page lays over the canvas. */
function letter(context: CanvasRenderingContext2D, { text, rectangle, size, bold, colour }: Label): void {
  const [x, y, width, height] = rectangle;
  context.font = `${bold ? 600 : 400} ${size}px ${getComputedStyle(document.body).fontFamily}`;
  context.fillStyle = colour;
  context.textBaseline = "middle";
  context.fillText(text, x, y + height / 2, width);
}

function stillOf({ core }: Session): string {
  const { width, height } = slideSize;
  return core.ask("still", width / slideScale, height / slideScale, isDark() ? "dark" : "light");
}

async function drawStill(session: Session, context: CanvasRenderingContext2D): Promise<void> {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(stillOf(session))}` });
  await image.decode();
  context.drawImage(image, 0, 0, slideSize.width, slideSize.height);
}

/**
 * An SVG that is drawn as an image cannot use the page's fonts, so the stage's own canvas is better where there is one.
 * It is borrowed and given back within one task, so nobody sees it change.
 */
function copyCanvas({ core }: Session, context: CanvasRenderingContext2D): void {
  const slide = context.canvas;
  try {
    core.exports._ringlab_surface(
      slide.width / slideScale,
      slide.height / slideScale,
      slideScale,
      Number(isDark()),
      1,
      1,
    );
    for (let frame = 0; frame < framesToSettle; frame++) core.exports._ringlab_frame(instant);
    context.drawImage(core.canvas, 0, 0, slide.width, slide.height);
    context.scale(slideScale, slideScale);
    for (const label of core.ask("overlay", true)?.labels ?? []) letter(context, label);
  } finally {
    measureAgain(core.canvas);
  }
}

const nameOf = (session: Session) => `${session.stepId}-${session.panel.beat + 1}`;

export async function savePicture(session: Session): Promise<void> {
  const name = `${nameOf(session)}.png`;
  const slide = Object.assign(document.createElement("canvas"), slideSize);
  const context = slide.getContext("2d");
  if (!context) throw new Error(session.word("no-picture"));
  if (session.core.canvas.closest('[data-surface="canvas"]')) copyCanvas(session, context);
  else await drawStill(session, context);
  const picture = await new Promise<Blob | null>((resolve) => slide.toBlob(resolve));
  if (!picture) throw new Error(session.word("no-picture"));
  saveAs(name, picture);
}

export async function saveSvg(session: Session): Promise<void> {
  saveAs(`${nameOf(session)}.svg`, new Blob([stillOf(session)], { type: "image/svg+xml" }));
}
