// Progress in a frame whose parent may speak SPLICE. docs/embedding.md has the rules as a table.

import { reportScoreAndState, stateAsker } from "../hosts/splice.ts";
import { browserSlot, dropFailedWrites } from "../session/browser-storage.ts";
import type { Home, Session } from "../session/session.ts";
import { Keeper, type Progress, type Saved, type Store } from "./keep.ts";

/** What the host stores. The tab stores the same, and `hostKept` once the host has shown that it keeps progress. */
interface State {
  ringlab?: unknown;
  grade?: unknown;
  hostKept?: unknown;
}

type Phase =
  /** No answer, or only errors: this may be any page. The browser keeps the progress. */
  | "silent"
  /** No state came, which may mean a first visit, a static book or a failed request. The tab keeps the progress. */
  | "unsure"
  /** The host sent a state, or null. It alone keeps the progress. */
  | "hosted"
  /** Another lesson is open. */
  | "over";

const stateOf = ({ text, grade }: Progress): State => ({ ringlab: text, ...(grade !== undefined && { grade }) });

const savedIn = ({ ringlab, grade }: State): Saved => ({
  text: typeof ringlab === "string" ? ringlab : null,
  grade: typeof grade === "number" && grade >= 0 && grade <= 1 ? grade : undefined,
});

function parse(text: string | null): State {
  try {
    return JSON.parse(text ?? "") ?? {};
  } catch {
    return {};
  }
}

interface Fallback {
  home: Home;
  local: Store;
  /** Opens the first step of a lesson that has just loaded. */
  begin(): void;
  /** Drops the session's progress first. */
  beginAgain(): void;
}

export function keepWithSpliceHost(session: Session, { home, local, begin, beginAgain }: Fallback): void {
  const tab = browserSlot(session, "tab", `${home.key}:splice`);
  const inTab = parse(tab.read());
  const hostKept = inTab.hostKept === true;
  const reported = new Set<string | null>();
  let phase: Phase = "silent";
  let hostAnswers = false;
  /** Whose the work from before this visit is. On a shared computer it may be anyone's, unless the host sent it. */
  let earlier: "none" | "unknown" | "claimed" | "host's" = "none";
  /** Whether this visit has seen the lesson unfinished. A finish that was only restored is no reason to report. */
  let unfinished = false;
  /** The learner's latest change on this visit, and the same while it waits for one more answer from the host. */
  let latest: Progress | undefined;
  let held: Progress | undefined;

  function report(progress: Progress): void {
    held = undefined;
    reported.add(progress.text);
    reportScoreAndState(progress.score ?? progress.grade ?? 0, stateOf(progress));
  }

  /** A report replaces all that the host holds, so it must be the learner's own, and worth more than nothing. */
  function offer(progress: Progress): void {
    latest = progress;
    held = undefined;
    const { completed, answered } = session.panel.progress;
    const answeredNow = session.panel.answer.serial > 0;
    unfinished ||= !completed;
    const finishedNow = completed && (unfinished || answeredNow);
    const hasWork = earlier === "host's" || reported.size > 0 || (answered && (answeredNow || earlier !== "none"));
    if (!finishedNow && (!hasWork || phase === "silent")) {
      if (hostAnswers && phase !== "hosted") ask();
    } else if (earlier === "unknown") {
      askWhose();
    } else if (phase === "hosted") {
      report(progress);
    } else {
      // The host may have work that it failed to send, so it is asked once more.
      if (finishedNow) report(progress);
      else held = progress;
      if (hostAnswers) ask();
    }
  }

  function askWhose(): void {
    function claim(): void {
      settle("claimed");
      keeper.write();
    }
    session.notices.tell("whose", session.word("whose-work"), [
      { label: session.word("work-is-mine"), choose: claim },
      { label: session.word("work-is-not-mine"), choose: () => session.forget() },
    ]);
  }

  function settle(whose: typeof earlier): void {
    earlier = whose;
    session.notices.tellOnce("whose", "");
  }

  const browserStore: Store = {
    ...local,
    // The grade is the tab's, because the browser's may be another learner's.
    saved: { ...local.saved, grade: savedIn(inTab).grade },
    write(progress) {
      local.write(progress);
      if (progress.grade !== undefined) tab.write(JSON.stringify({ ...inTab, grade: progress.grade }));
      offer(progress);
    },
  };
  const tabStore: Store = {
    saved: savedIn(inTab),
    write(progress) {
      tab.write(JSON.stringify({ ...stateOf(progress), hostKept }));
      offer(progress);
    },
  };

  function keepIn(store: Store, otherwise: () => void): Keeper {
    const next = new Keeper(session, store, otherwise);
    if (phase === "hosted" && next.restored) settle("host's");
    else if (phase !== "hosted" && (next.restored || store.saved.grade !== undefined)) settle("unknown");
    unfinished ||= !session.panel.progress.completed;
    return next;
  }
  let keeper = keepIn(browserStore, begin);

  /** Work that may be another learner's is dropped. */
  function handOver(next: Phase, store: Store): void {
    const foreign = earlier === "unknown";
    const carried = latest !== undefined && !foreign;
    keeper.stop();
    phase = next;
    latest = held = undefined;
    if (foreign) settle("none");
    keeper = keepIn(store, () => foreign && beginAgain());
    if (!session.home.inCourse) session.setHome({ ...home, inCourse: true });
    if (carried && !keeper.restored) keeper.write();
  }

  function onNoState(): void {
    if (phase === "silent") {
      if (hostKept) session.notices.tell("course", session.word("course-withheld"));
      handOver("unsure", tabStore);
      if (earlier === "unknown" && session.panel.progress.answered) askWhose();
    } else if (held && !hostKept) {
      report(held);
      // If it comes back, the host keeps progress, and the tab need not hold it for the next learner to find.
      ask();
    }
  }

  function onState(state: State | null): void {
    const saved: Saved =
      state === null ? { text: null } : { ...savedIn(state), damaged: typeof state.ringlab !== "string" };
    // The host's text is not news if it came from this visit, nor worth more than a lesson finished on it.
    const own = reported.has(saved.text) || (reported.size > 0 && session.panel.progress.completed);
    const grades = [saved.grade, latest?.grade].filter((grade) => grade !== undefined);
    const start = own ? { text: null, grade: grades.length > 0 ? Math.max(...grades) : undefined } : saved;
    const interrupted = latest !== undefined;
    handOver("hosted", { saved: start, write: offer });
    session.notices.tell("course", interrupted && keeper.restored ? session.word("course-late") : "");
    dropFailedWrites(session);
    // Nothing of the learner's depends on this mark, so where storage is blocked there is nothing to tell them.
    tab.write(JSON.stringify({ hostKept: true }), { quietly: true });
  }

  const ask = stateAsker(({ state, failed }) => {
    hostAnswers = true;
    if (failed || phase === "hosted" || phase === "over") return;
    if (state === undefined) onNoState();
    else onState(state);
  });
  // Clearing progress leaves a learner their grade, but this one may not be theirs.
  session.on("forget", () => {
    if (earlier !== "unknown" || phase === "over") return;
    keeper.stop();
    settle("none");
    tabStore.saved = browserStore.saved = { text: null };
    tab.write(JSON.stringify({ hostKept }), { quietly: true });
    keeper = keepIn(phase === "silent" ? browserStore : tabStore, beginAgain);
    keeper.write();
  });
  session.on("lesson", () => {
    phase = "over";
    settle("none");
  });
  ask();
}
