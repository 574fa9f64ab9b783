// Spans and prose as HTML.
import { runsOf } from "../base/runs.ts";
import { lessonFileOf } from "../base/short-name.ts";
import type { PageProse, Span, WordId } from "../session/protocol.ts";
import { type Content, type Html, html } from "./html.ts";

export type Word = (id: WordId, ...values: (string | number)[]) => string;

/** The address for a link to another file, such as `other.md#step`. With none, the link stays plain text. */
export type Resolve = (file: string, fragment: string) => string | undefined;

function addressOf(link: string, resolve: Resolve): string | undefined {
  if (/^https?:\/\//i.test(link)) return link;
  const [file = "", id = ""] = link.split("#");
  return resolve(lessonFileOf(file), id && `#${id.toLowerCase()}`);
}

function styled({ text, server, code, value, bold, italic }: Span): Content {
  let content: Content = text;
  if (server) {
    const badge = server.badge && html` data-badge="${server.badge}"`;
    content = html`<b class="server" data-short="${String(text.length <= 16)}" data-colour="${server.colour}"${badge} style="--colour:var(--server-${server.colour})">${text}</b>`;
  } else if (code) content = html`<code>${content}</code>`;
  if (value && !server) content = html`<span class="value">${content}</span>`;
  if (bold) content = html`<strong>${content}</strong>`;
  if (italic) content = html`<em>${content}</em>`;
  return content;
}

/** A link stays one link, whatever styles and line ends are inside it. */
export const spansHtml = (spans: Span[], resolve: Resolve): Content =>
  runsOf(spans, (a, b) => a.link === b.link).map((run) => {
    const address = run[0].link && addressOf(run[0].link, resolve);
    return address ? html`<a href="${address}">${run.map(styled)}</a>` : run.map(styled);
  });

export const plain = (spans: Span[]): string => spans.map(({ text }) => text).join("");

function table([header = [], ...rows]: Span[][][], resolve: Resolve): Html {
  const cell = (spans: Span[]) => html`<td>${spansHtml(spans, resolve)}</td>`;
  const title = (spans: Span[]) => (spans.length ? html`<th scope="col">${spansHtml(spans, resolve)}</th>` : cell([]));
  const body = rows.map((row) => html`<tr>${row.map(cell)}</tr>`);
  return html`<div class="table" tabindex="0"><table><thead><tr>${header.map(title)}</tr></thead><tbody>${body}</tbody></table></div>`;
}

/** `level` is that of a heading, if this is one. A list's item comes without its list. */
export function proseHtml({ style, spans, rows }: PageProse, level: number, resolve: Resolve, word: Word): Html {
  const text = spansHtml(spans, resolve);
  switch (style) {
    case "paragraph":
      return html`<p>${text}</p>`;
    case "heading":
      return html`<h${level} class="subheading">${text}</h${level}>`;
    case "bullet":
    case "numbered":
      return html`<li>${text}</li>`;
    case "quote":
      return html`<blockquote>${text}</blockquote>`;
    case "takeaway":
      return html`<p class="takeaway"><span class="caption">${word("takeaway")}</span> ${text}</p>`;
    case "code":
      return html`<pre tabindex="0">${plain(spans)}</pre>`;
    case "table":
      return table(rows, resolve);
  }
}
