// What the page knows: the core's latest panel, and what it has to tell the learner.
import type { Reply } from "../base/bridge.ts";
import type { Problem } from "../base/problems.ts";
import { messageOf } from "../base/problems.ts";
import type { Core } from "./core.ts";
import { Notices } from "./notices.ts";
import type { Calls, Language, Panel, WordId } from "./protocol.ts";

export type { WordId };

export type LessonSource =
  | { kind: "built-in" | "address"; name: string; text: string }
  /** `path` tells it from other files: a handout's own path, or the name of a file that was dropped. */
  | { kind: "file"; name: string; text: string; path: string }
  | { kind: "figure"; name: ""; text: string };

/** Where the browser keeps what is this learner's, for the open lesson. */
export interface Home {
  /** The storage key of the progress. Whatever else is kept adds a suffix to it. */
  key: string;
  /** A host knows who the learner is, and others may share the browser: nothing may outlast the tab. */
  inCourse: boolean;
  /** The learner's id, if a host or the address gives one. It is part of `key`. */
  learner: string;
}

/** What is wrong with a lesson. */
export interface Refusal {
  /** By default, that it could not be opened. */
  title?: WordId;
  name: string;
  problems: Problem[];
}

/** These boxes can hold any part of a config, its secrets included. So what is in them never goes into the notebook. */
export const draftBoxes = ["config", "config-refusal", "config-aside", "keys-draft", "command", "command-log"];

type Topic = "panel" | "command" | "run" | "forget" | "lesson" | "home" | "save";

export class Session {
  source: LessonSource = { kind: "figure", name: "", text: "" };
  /** Its key is empty in a figure, which keeps nothing. */
  home: Home = { key: "", inCourse: false, learner: "" };
  readonly notices = new Notices(() => this.emit("panel"));
  /** The name of a file that was refused since the open lesson was loaded, and may be meant to replace it. */
  refusedFile = "";
  refusal: Refusal | null = null;
  /** The steps at the two ends of the link that was last followed in the text. */
  detour: { from: string; to: string } | null = null;
  /** For the stage to call once it has settled on its first picture, which `drawn` waits for. */
  markDrawn = () => {};
  readonly drawn = new Promise<void>((resolve) => {
    this.markDrawn = resolve;
  });
  /** What the `draftBoxes` hold, by "STEP BOX". It lasts as long as the tab. */
  drafts: Record<string, string> = {};
  /** What the other boxes hold, since a long text is slow to fetch from the core at every render. */
  private readonly boxes = new Map<string, string>();
  /** The open lesson's words that take no values. Each render asks for dozens. */
  private readonly words = new Map<WordId, string>();
  private latest: Panel | null = null;
  private readonly events = new EventTarget();

  constructor(readonly core: Core) {}

  get panel(): Panel {
    if (!this.latest) throw new Error("no lesson is open");
    return this.latest;
  }

  get stepId(): string {
    return this.panel.steps[this.panel.index]?.id ?? "";
  }

  /**
   * "panel": there is something new to show. "command": the stage may be stale. "forget": progress was cleared.
   * "lesson": another has been loaded, and is about to show. "home": `home` has changed. "run": a command is coming.
   * "save": what is waiting to be stored must be stored now.
   */
  on(topic: Topic, listener: () => void): () => void {
    this.events.addEventListener(topic, listener);
    return () => this.events.removeEventListener(topic, listener);
  }

  readonly word = (id: WordId, ...values: (string | number)[]): string => {
    if (values.length > 0) return this.core.ask("word", id, values.map(String));
    if (!this.words.has(id)) this.words.set(id, this.core.ask("word", id, []));
    return this.words.get(id) ?? "";
  };

  check(lesson: string): Problem[] {
    const reply = this.core.call("check", lesson);
    return "problems" in reply ? reply.problems : [];
  }

  /** Replaces the lesson, or returns why not. It is checked first, unless it has been. */
  load(source: LessonSource, checked = source.kind === "built-in" || source.kind === "figure"): Problem[] {
    const problems = checked ? [] : this.check(source.text);
    if (problems.length > 0) return problems;
    const reply = this.core.call(source.kind === "figure" ? "figure" : "lesson", source.text);
    if ("problems" in reply) return reply.problems;
    this.source = source;
    this.refusedFile = "";
    this.words.clear();
    this.boxes.clear();
    this.drafts = {};
    this.emit("lesson");
    this.changed();
    return [];
  }

  /** Makes a change, or returns why not. */
  attempt<Verb extends keyof Calls>(change: Verb, ...values: Parameters<Calls[Verb]>): Problem[] {
    if (change === "run") this.emit("run");
    const reply = this.core.call(change, ...values);
    if ("problems" in reply) return reply.problems;
    if (change.endsWith("notebook")) this.boxes.clear();
    this.changed();
    return [];
  }

  /** What the learner left in a text box of the open step. */
  typed(box: string): string {
    const key = `${this.stepId} ${box}`;
    if (draftBoxes.includes(box)) return this.drafts[key] ?? "";
    if (!this.boxes.has(key)) this.boxes.set(key, this.core.ask("typed", box));
    return this.boxes.get(key) ?? "";
  }

  type(box: string, text: string): void {
    const key = `${this.stepId} ${box}`;
    if (draftBoxes.includes(box)) {
      this.drafts = { ...this.drafts, [key]: text };
    } else {
      this.boxes.set(key, text);
      this.warnIfNotKept(this.core.call("type", box, text));
    }
    this.emit("panel");
  }

  keepCode(language: Language, code: string): void {
    this.warnIfNotKept(this.core.call("keep-code", language, code));
    this.emit("panel");
  }

  chooseCodeLanguage(language: Language): void {
    this.core.ask("choose-code-language", language);
    this.emit("panel");
  }

  saveNow(): void {
    this.emit("save");
  }

  /** For controls with no place of their own to show a problem. */
  run(commands: string): void {
    const problems = this.attempt("run", commands);
    if (problems.length > 0) this.tell(messageOf(problems));
  }

  forget(): void {
    this.boxes.clear();
    this.drafts = {};
    this.run("forget");
    this.tell("");
    this.emit("forget");
  }

  tell(notice: string): void {
    this.notices.tell("general", notice);
  }

  setHome(home: Home): void {
    this.home = home;
    this.emit("home");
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

  /** To be called after changes that were made through `core` itself. */
  changed(): void {
    this.refresh();
    this.emit("command");
  }

  private warnIfNotKept(reply: Reply<unknown>): void {
    if ("problems" in reply) this.notices.tellOnce("notebook", this.word("too-long-to-keep"));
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
