// What the page knows: the core's latest panel and words, and what it has to tell the learner.
import type { Panel, Problem } from "../protocol.ts";
import { type Core, messageOf } from "./core.ts";

export type LessonSource =
  { kind: "built-in" | "address" | "file"; name: string; text: string } | { kind: "figure"; name: ""; text: string };

/** A lesson that could not be opened. */
export interface Refusal {
  name: string;
  problems: Problem[];
}

type Change = "run" | "range" | "restore" | "catch-up" | "open";
type Topic = "panel" | "command" | "forget";

export class Session {
  source: LessonSource = { kind: "figure", name: "", text: "" };
  notice = "";
  refusal: Refusal | null = null;
  /** The steps at the two ends of the link that was last followed in the text. */
  detour: { from: string; to: string } | null = null;
  private latest: Panel | null = null;
  private words: Record<string, string>;
  private readonly events = new EventTarget();

  constructor(readonly core: Core) {
    this.words = core.ask("words");
  }

  get panel(): Panel {
    if (!this.latest) throw new Error("no lesson is open");
    return this.latest;
  }

  get stepId(): string {
    return this.panel.steps[this.panel.index]?.id ?? "";
  }

  /** "panel": there is something new to show. "command": the stage may be stale. "forget": progress was cleared. */
  on(topic: Topic, listener: () => void): () => void {
    this.events.addEventListener(topic, listener);
    return () => this.events.removeEventListener(topic, listener);
  }

  readonly word = (id: string, ...values: (string | number)[]): string =>
    (this.words[id] ?? id).replace(/\{(\d)\}/g, (_, index) => String(values[Number(index)] ?? ""));

  /** Replaces the lesson, or returns why not. */
  load(source: LessonSource): Problem[] {
    const reply =
      source.kind === "figure"
        ? this.core.call("figure", source.text)
        : this.core.call("lesson", source.text, source.kind === "built-in" ? "" : "check");
    if ("problems" in reply) return reply.problems;
    this.source = source;
    this.words = this.core.ask("words");
    this.changed();
    return [];
  }

  /** Makes a change, or returns why not. Successive changes with one `gesture` are one in the history. */
  attempt(change: Change, text: string, gesture = ""): Problem[] {
    const reply = this.core.call(change, text, gesture);
    if ("problems" in reply) return reply.problems;
    this.changed();
    return [];
  }

  /** For controls with no place of their own to show a problem. */
  run(commands: string): void {
    const problems = this.attempt("run", commands);
    if (problems.length > 0) this.tell(messageOf(problems));
  }

  forget(): void {
    this.run("forget");
    this.tell("");
    this.emit("forget");
  }

  tell(notice: string): void {
    this.notice = notice;
    this.emit("panel");
  }

  refuse(refusal: Refusal | null): void {
    this.refusal = refusal;
    this.emit("panel");
  }

  refresh(): void {
    const panel = this.core.ask("panel");
    if (!panel) return;
    this.latest = panel;
    this.emit("panel");
  }

  private changed(): void {
    this.refresh();
    this.emit("command");
  }

  private emit(topic: Topic): void {
    this.events.dispatchEvent(new Event(topic));
  }
}

/** Calls `listener` each time the value that `read` picks from the session changes. */
export function watch(session: Session, read: () => unknown, listener: () => void): () => void {
  let last = read();
  return session.on("panel", () => {
    const value = read();
    if (value === last) return;
    last = value;
    listener();
  });
}
