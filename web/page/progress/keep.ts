// Restores the learner's progress from a store, then keeps the store up to date.
import { messageOf } from "../core/core.ts";
import { type Session, watch } from "../core/session.ts";

export interface Progress {
  /** What the core needs to bring it back. */
  text: string;
  step: string;
  completed: boolean;
  score: number | null;
}

export interface Store {
  /** Null if nothing is saved. Rejects if something is, and it is damaged. May never settle. */
  read(): Promise<string | null>;
  write(progress: Progress): void;
  /** For a store that other windows write to as well: `listener` gets what they wrote. */
  onChange?(listener: (text: string) => void): void;
}

export interface Keeper {
  /** Whether the store held progress, which is now the session's. */
  restored: boolean;
  /** Leaves the store alone from now on. */
  stop(): void;
}

/** Resolves once the store has been read. */
export async function keepProgress(session: Session, store: Store): Promise<Keeper> {
  const source = session.source;
  let stopped = false;
  const current = () => session.source === source && !stopped;
  const keeper = {
    restored: false,
    stop() {
      stopped = true;
    },
  };
  let state: "reading" | "catching up" | "unreadable" | "open" = "reading";
  let saved = session.core.ask("save");

  function save(): void {
    if (!current()) return;
    const { completed, score } = session.panel.progress;
    // Writing before the store has answered would replace earlier work. A finished lesson has none to lose.
    if (state !== "open" && !(state === "reading" && completed)) return;
    const text = session.core.ask("save");
    if (text !== saved) store.write({ text, step: session.stepId, completed, score });
    saved = text;
  }

  function settle(cause: string): void {
    state = cause ? "unreadable" : "open";
    if (cause) session.tell(session.word("bad-progress", cause));
  }

  watch(session, () => `${session.panel.index} ${session.panel.progress.serial}`, save);
  session.on("forget", () => {
    state = "open";
    saved = "";
    save();
  });
  store.onChange?.((text) => {
    if (!current()) return;
    // Nothing is written in reply, or two windows would answer each other for ever.
    state = "catching up";
    settle(messageOf(session.attempt("catch-up", text)));
    saved = session.core.ask("save");
  });

  const text = await store.read().catch(() => undefined);
  if (!current() || state !== "reading") return keeper;
  const cause =
    text === undefined ? session.word("damaged") : text === null ? "" : messageOf(session.attempt("restore", text));
  keeper.restored = text !== null && !cause;
  settle(cause);
  save();
  return keeper;
}
