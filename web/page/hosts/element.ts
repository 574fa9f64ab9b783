// The frame's side of a <ring-lab> element: answers its requests and reports what the learner does.

import { causeOf } from "../base/problems.ts";
import type { RingLabEvents } from "../embed/embed.d.ts";
import type { Report } from "../embed/messages.ts";
import type { Api } from "../session/api.ts";
import { type Session, watch } from "../session/session.ts";
import { onParentMessage, postToParent } from "./parent.ts";

/** The longest side of a still, in CSS pixels. */
const largest = 4096;

const report: (message: Report) => void = postToParent;

function fire<Name extends keyof RingLabEvents>(name: Name, detail: RingLabEvents[Name]): void {
  report({ subject: "ringlab.event", name, detail });
}

function reportEvents(session: Session): void {
  function step(): void {
    const { steps, index } = session.panel;
    const entry = steps[index];
    if (entry) fire("ringlab-step", { id: entry.id, title: entry.title, index, count: steps.length });
  }
  function answer(): void {
    const { serial, ...detail } = session.panel.answer;
    if (serial > 0) fire("ringlab-answer", detail);
  }
  function complete(): void {
    const { completed, score = null } = session.panel.progress;
    if (completed) fire("ringlab-complete", { score });
  }
  const change = () => fire("ringlab-change", { description: session.panel.announcement.text });
  step();
  watch(session, () => session.panel.changes, change);
  watch(session, () => session.stepId, step);
  watch(session, () => session.panel.answer.serial, answer);
  watch(session, () => session.panel.progress.completed, complete);
}

function stillOf({ core }: Session, size: string, forPrint: boolean): string {
  const [width = 0, height = 0] = size.split(" ").map((length) => Math.min(Math.max(Number(length) | 0, 1), largest));
  if (forPrint) return core.ask("still", width, height, "light");
  const colours = getComputedStyle(document.documentElement);
  // Only inside tags, since a server may be called anything.
  return core
    .ask("placeholder", width, height)
    .svg.replace(/<[^>]*>/g, (tag) => tag.replace(/var\((--\w+)\)/g, (_, name) => colours.getPropertyValue(name)));
}

export async function serveElement(api: Api, starting: Promise<Session>): Promise<void> {
  async function answer(method: unknown, text: string): Promise<string> {
    if (method === "still" || method === "print") return stillOf(await starting, text, method === "print");
    if (method === "run") api.run(text);
    return method === "query" ? api.query(text) : "";
  }
  onParentMessage(({ subject, id, method, text }) => {
    if (subject !== "ringlab.request" || typeof id !== "number" || typeof text !== "string") return;
    answer(method, text).then(
      (value) => report({ subject: "ringlab.reply", id, value }),
      (error) => report({ subject: "ringlab.reply", id, error: causeOf(error) }),
    );
  });
  // A finger that only scrolls over the frame makes none of these.
  for (const type of ["pointerup", "click", "keyup", "input"]) {
    addEventListener(type, () => report({ subject: "ringlab.used" }), { capture: true });
  }
  try {
    await api.ready;
    const session = await starting;
    reportEvents(session);
    report({ subject: "ringlab.ready" });
    if (session.panel.layout !== "sheet") await session.drawn;
    report({ subject: "ringlab.drawn" });
  } catch (error) {
    report({ subject: "ringlab.ready", error: causeOf(error) });
  }
}
