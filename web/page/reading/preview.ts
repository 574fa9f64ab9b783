// The picture that a link to a lesson's page shows elsewhere: its title beside its first figure.
import type { Placeholder } from "../session/protocol.ts";
import { Html, html } from "./html.ts";

export const previewSize = { width: 1200, height: 630 };
const margin = 70;
const titleSize = 76;
/** As many as fit beside the figure at that size. */
const lettersInALine = 13;

function linesOf(title: string): string[] {
  const lines: string[] = [];
  for (const word of title.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && longer.length <= lettersInALine) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** SVG, in the page's colours. */
export function previewOf(title: string, still: Placeholder, stillWidth: number): string {
  const { width, height } = previewSize;
  const scale = Math.min((width / 2 - margin / 2) / stillWidth, (height - margin / 2) / still.height);
  const place = `translate(${width / 2} ${(height - scale * still.height) / 2}) scale(${scale})`;
  const lines = linesOf(title);
  const top = (height - lines.length * titleSize) / 2;
  const text = lines.map((line, i) => html`<text x="${margin}" y="${top + (i + 1) * titleSize * 1.1}">${line}</text>`);
  return html`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="Inter">
    <rect width="100%" height="100%" fill="var(--stage)"/>
    <text x="${margin}" y="${top - 10}" font-size="30" fill="var(--muted)">Ringlab</text>
    <g font-size="${titleSize}" font-weight="600" letter-spacing="-2" fill="var(--ink)">${text}</g>
    <g transform="${place}">${new Html(still.svg)}</g>
  </svg>`.markup;
}
