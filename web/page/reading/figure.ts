// A figure: a still for each width of page, inside the element that can bring it alive.
import { canPack, pack } from "../base/pack.ts";
import type { FigurePictures, PageFigure } from "../session/protocol.ts";
import { Html, html } from "./html.ts";
import { type Resolve, spansHtml, type Word } from "./text.ts";

/** In CSS pixels: a phone, and the column of text. A still is shown at the size that it was drawn for. */
export const figureWidths = [360, 680];
/** figures.css shows one of the two by these. */
const widthNames = ["narrow", "wide"];

export async function figureHtml(
  { caption, invitation }: PageFigure,
  { stills, sentences, link, controlCommands }: FigurePictures,
  { resolve, word, live }: { resolve: Resolve; word: Word; live: boolean },
): Promise<Html> {
  // The module has escaped every name in a still.
  const drawings = stills.map(({ svg }, i) => html`<div class="${widthNames[i]}">${new Html(svg)}</div>`);
  const label = sentences.map((sentence) => sentence.replace(/\.?$/, ".")).join(" ");
  let picture = html`<div class="still" role="img" aria-label="${label}">${drawings}</div>`;

  const lives = live && canPack && link !== "";
  if (lives) {
    const heights = stills.map(({ liveHeight }, i) => `--${widthNames[i]}:${liveHeight}px`).join(";");
    picture = html`<ring-lab title="${word("live-figure")}" background="var(--page)" style="${heights}" scene="${controlCommands}" link="${await pack(link)}">${picture}</ring-lab>`;
  }
  const touch = lives && invitation.length > 0 && html` <span class="try">${spansHtml(invitation, resolve)}</span>`;
  const under = caption.length > 0 && html`<figcaption>${spansHtml(caption, resolve)}${touch}</figcaption>`;
  return html`<figure>${picture}${under}</figure>`;
}
