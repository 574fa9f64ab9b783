// The site's folder read/: a page for each built-in lesson, the glossary, and the manual for teachers.
import type { Core } from "../session/core.ts";
import type { ReadingPage } from "../session/protocol.ts";
import { articleHtml } from "./article.ts";
import { type Document, documentText } from "./document.ts";
import { figureWidths } from "./figure.ts";
import { glossaryHtml, type LessonTerms } from "./glossary.ts";
import { type Content, Html, html } from "./html.ts";
import { previewOf, previewSize } from "./preview.ts";
import type { Resolve, Word } from "./text.ts";

export interface Site {
  /** Markdown by name, with the main lesson first. */
  lessons: Record<string, string>;
  /** Pages of the manual, by name. The first is the one for teachers, which every page offers. */
  docs: Record<string, string>;
  /** These are relative to the site. */
  addresses: Record<"regular" | "bold" | "embed", string>;
  /** place.ts, bundled. */
  script: string;
  /** The site's whole address, which ends in a slash, if it is known. */
  origin?: string;
}

const firstSentence = (text: string) => /^.*?[.?!](?= )/.exec(text)?.[0] ?? text;

/** The page for teachers names steps by their ids, as code. `steps` has the link to each. */
function linkSteps({ parts }: ReadingPage, steps: Map<string, string>): void {
  for (const part of parts) {
    for (const span of part.kind === "prose" ? [part.spans, ...part.rows.flat()].flat() : []) {
      if (span.code) span.link ||= steps.get(span.text) ?? "";
    }
  }
}

/** Gives each page by its path, and likewise the SVG from which each preview is to be made. */
export async function readingPages(
  ask: Core["ask"],
  site: Site,
): Promise<Record<"pages" | "previews", Record<string, string>>> {
  const word: Word = (id, ...values) => ask("word", id, values.map(String));
  const resolveFrom =
    (own: string): Resolve =>
    (file, fragment) => {
      if (file === "") return own + fragment;
      if (file === "change.html") return `../${file}`;
      const name = file.replace(/^\.\.\/lessons\/|\.md$/g, "");
      return Object.hasOwn(site.lessons, name) || Object.hasOwn(site.docs, name)
        ? `${name}.html${fragment}`
        : undefined;
    };
  const resolve = resolveFrom("");

  const pages = new Map<string, Omit<Document, "fonts">>();
  const terms: LessonTerms[] = [];
  const steps = new Map<string, string>();
  const previews: Record<string, string> = {};
  for (const [name, markdown] of Object.entries(site.lessons)) {
    ask("lesson", markdown);
    const panel = ask("panel");
    const language = panel?.lesson.language ?? "en";
    for (const { id } of panel?.steps ?? []) if (!steps.has(id)) steps.set(id, `${name}.md#${id}`);
    const page = ask("page");
    const lesson = terms.length === 0 ? "../index.html" : `../index.html?lesson=${name}`;
    const guided = (step: string) => `${lesson}#${new URLSearchParams({ step })}`;
    const [width = 0] = figureWidths;
    const first = page.parts.findIndex(({ kind }) => kind === "figure");
    for (const still of first < 0 ? [] : ask("page-figure", first, [width]).stills)
      previews[`read/${name}.png`] = previewOf(page.title, still, width);
    terms.push({ entries: page.glossary, resolve: resolveFrom(`${name}.html`) });
    pages.set(name, {
      title: page.title,
      description: page.description,
      language,
      head: html`<script src="../${site.addresses.embed}" defer></script>`,
      byline: html`<p class="byline">${word("reading-minutes", page.minutes)} <a href="${guided("1")}">${word("guided-lesson")}</a></p>`,
      article: await articleHtml(page, { ask, word, resolve, guided, live: true }),
    });
  }
  pages.set("glossary", {
    title: word("glossary"),
    description: word("glossary-about"),
    language: "en",
    article: html`<p>${word("glossary-about")}</p>${glossaryHtml(terms, new Intl.Collator("en"), word)}`,
  });
  const offered = [...pages.keys(), ...Object.keys(site.docs).slice(0, 1)];
  for (const [name, markdown] of Object.entries(site.docs)) {
    const page = ask("document", markdown);
    if (offered.includes(name)) linkSteps(page, steps);
    const article = await articleHtml(page, { ask, word, resolve, live: false });
    pages.set(name, { title: page.title, description: firstSentence(page.description), language: "en", article });
  }

  const linksFrom = (own: string): Content =>
    offered.filter((name) => name !== own).map((name) => html`<a href="${name}.html">${pages.get(name)?.title}</a>`);
  const whole = (path: string) => (site.origin ? new URL(path, site.origin).href : `../${path}`);
  const texts = [...pages].map(([name, page]) => {
    const path = `read/${name}.html`;
    const head = html`<link rel="icon" href="../icon.svg">
      <meta property="og:site_name" content="Ringlab">
      <meta property="og:image" content="${whole(`read/${name}.png` in previews ? `read/${name}.png` : "preview.png")}">
      <meta property="og:image:width" content="${previewSize.width}">
      <meta property="og:image:height" content="${previewSize.height}">
      <meta name="twitter:card" content="summary_large_image">
      ${site.origin && html`<link rel="canonical" href="${whole(path)}"><meta property="og:url" content="${whole(path)}">`}
      <script>${new Html(site.script)}</script>
      ${page.head}`;
    const text = documentText({
      ...page,
      fonts: { regular: `../${site.addresses.regular}`, bold: `../${site.addresses.bold}` },
      head,
      // On paper, a link to another lesson has no address of its own, so this is the reader's way to it.
      byline: [page.byline, site.origin && html`<p class="on-paper quiet">${whole(path)}</p>`],
      banner: html`<header class="banner"><a class="home" href="../index.html?cover">Ringlab</a>${name !== "glossary" && html`<a href="glossary.html">${word("glossary")}</a>`}</header>`,
      footer: html`<footer><nav aria-label="${word("other-pages")}">${linksFrom(name)}</nav></footer>`,
    });
    return [path, text];
  });
  return { pages: Object.fromEntries(texts), previews };
}
