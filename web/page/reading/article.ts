// The parts of a reading page as HTML. What they are, and their order, is the core's decision.
import { pause } from "../base/pause.ts";
import { runsOf } from "../base/runs.ts";
import type { Core } from "../session/core.ts";
import type { PageHeading, PageQuestion, ReadingPage } from "../session/protocol.ts";
import { figureHtml, figureWidths } from "./figure.ts";
import { type Content, type Html, html } from "./html.ts";
import { answerKey, questionHtml } from "./question.ts";
import { proseHtml, type Resolve, spansHtml, type Word } from "./text.ts";

type Part = ReadingPage["parts"][number];

/** What depends on where the page will be. */
export interface ArticleContext {
  /** Of the module that gave the page. */
  ask: Core["ask"];
  word: Word;
  resolve: Resolve;
  /** The address of the guided lesson at a step, if it has one. */
  guided?: (step: string) => string;
  /** Whether the page loads embed.js. */
  live: boolean;
}

const listTags: Record<string, string> = { bullet: "ul", numbered: "ol" };
const listTag = (part: Part) => (part.kind === "prose" ? listTags[part.style] : undefined);
const isSection = (part: Part) => part.kind === "heading" && !part.minor;

function headingHtml({ id, title, minor, isStep }: PageHeading, { guided, word }: ArticleContext): Html {
  const level = minor ? 3 : 2;
  const step =
    isStep &&
    guided &&
    html`<a class="to-step" href="${guided(id)}">${word("try-step")}<span class="unseen">: ${title}</span></a>`;
  return html`<div class="heading"><h${level} id="${id}"><a href="#${id}">${title}</a></h${level}>${step}</div>`;
}

/** Paper cannot unfold, so it gets a copy of its own. */
const asideHtml = (label: Content, inside: Content) =>
  html`<details class="aside"><summary>${label}</summary>${inside}</details>
    <div class="aside on-paper"><p class="subheading">${label}</p>${inside}</div>`;

/** The sections, each with the steps in it. */
function contentsHtml(parts: Part[], word: Word): Html | false {
  const headings = parts.filter((part) => part.kind === "heading").filter(({ minor, isStep }) => !minor || isStep);
  const link = ({ id, title }: PageHeading) => html`<a href="#${id}">${title}</a>`;
  const sections = runsOf(headings, (_, heading) => heading.minor).map(([section, ...steps]) => {
    const inside = steps.length > 0 && html`<ol>${steps.map((step) => html`<li>${link(step)}</li>`)}</ol>`;
    return html`<li>${link(section)}${inside}</li>`;
  });
  return sections.length > 1 && html`<nav class="contents" aria-label="${word("contents")}"><ol>${sections}</ol></nav>`;
}

export async function articleHtml({ parts }: ReadingPage, context: ArticleContext): Promise<Content> {
  const { ask, resolve, word } = context;
  const questions: PageQuestion[] = [];
  const firstSection = parts.findIndex(isSection);
  let level = 1;

  async function partHtml(part: Part, place: number): Promise<Html> {
    switch (part.kind) {
      case "heading":
        level = part.minor ? 3 : 2;
        return headingHtml(part, context);
      case "prose":
        return proseHtml(part, level + 1, resolve, word);
      case "figure":
        return figureHtml(part, ask("page-figure", place, figureWidths), context);
      case "question":
        return questionHtml(part, questions.push(part), resolve, word);
      case "action":
        return html`<p class="action">${part.label}</p>`;
      case "fold":
        return html`<details class="fold"><summary>${part.label}</summary>${proseHtml(part.inside, level + 1, resolve, word)}</details>`;
      case "aside":
        return asideHtml(spansHtml(part.label, resolve), await rangeHtml(place + 1, place + 1 + part.parts));
      case "note":
        return html`<p class="note" role="note">${spansHtml(part.spans, resolve)}</p>`;
    }
  }

  async function rangeHtml(from: number, to: number): Promise<Content> {
    const written: { list?: string; content: Content }[] = [];
    let next = from;
    for (const [offset, part] of parts.slice(from, to).entries()) {
      const place = from + offset;
      if (place < next) continue; // It was inside an aside.
      if (place === firstSection) written.push({ content: contentsHtml(parts, word) });
      written.push({ list: listTag(part), content: await partHtml(part, place) });
      if (part.kind === "aside") next = place + 1 + part.parts;
      // So that a page which is saving this stays responsive.
      if (part.kind === "figure") await pause();
    }
    return runsOf(written, (a, b) => a.list !== undefined && a.list === b.list).map((run) => {
      const [{ list, content }] = run;
      return list ? html`<${list}>${run.map((item) => item.content)}</${list}>\n` : [content, "\n"];
    });
  }

  return [await rangeHtml(0, parts.length), answerKey(questions, resolve, word)];
}
