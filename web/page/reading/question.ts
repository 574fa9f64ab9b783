// A question with its answer folded. Paper cannot unfold, so there the answers stand together at the end.
import type { PageQuestion } from "../session/protocol.ts";
import { type Html, html } from "./html.ts";
import { plain, type Resolve, spansHtml, type Word } from "./text.ts";

function answerHtml({ answer, reason }: PageQuestion, resolve: Resolve): Html {
  const stop = /[.!?]$/.test(plain(answer)) ? "" : ".";
  return html`<p><strong>${spansHtml(answer, resolve)}${stop}</strong> ${spansHtml(reason, resolve)}</p>`;
}

function mistakesHtml({ mistakes }: PageQuestion, resolve: Resolve, word: Word): Html | false {
  const replies = mistakes.map(
    ({ guess, reply }) => html`<li><em>${word("why-not", plain(guess))}</em> ${spansHtml(reply, resolve)}</li>`,
  );
  return replies.length > 0 && html`<ul class="mistakes">${replies}</ul>`;
}

/** `number` is its place in the key, from 1. */
export function questionHtml(question: PageQuestion, number: number, resolve: Resolve, word: Word): Html {
  // Picking one does nothing but commit the reader to it, as a pencil would.
  const box = html`<input type="${question.multiple ? "checkbox" : "radio"}" name="guess-${number}">`;
  const options = question.options.map(
    (option) => html`<label>${box}<span>${spansHtml(option, resolve)}</span></label>`,
  );
  return html`<div class="guess">
    <p><strong>${question.label}:</strong> ${spansHtml(question.text, resolve)}</p>
    ${options.length > 0 && html`<div class="options" role="group" aria-label="${plain(question.text)}">${options}</div>`}
    <details><summary>${word("show-answer")}</summary>${answerHtml(question, resolve)}${mistakesHtml(question, resolve, word)}</details>
    <p class="on-paper quiet">${word("answer-at-end", number)}</p>
  </div>`;
}

export function answerKey(questions: PageQuestion[], resolve: Resolve, word: Word): Html | false {
  const answers = questions.map((question) => html`<li>${answerHtml(question, resolve)}</li>`);
  return (
    answers.length > 0 &&
    html`<section class="on-paper answer-key"><h2>${word("answer-key")}</h2><ol>${answers}</ol></section>`
  );
}
