// From an address to a session that is ready to show. Whatever is wrong with the address, the learner gets a lesson.
import { followAddress } from "./address/history.ts";
import { fetchLesson, mainLesson } from "./address/lessons.ts";
import { framed, options, readFragment } from "./address/options.ts";
import { handoutLesson } from "./authoring/handout.ts";
import { acceptDroppedLessons } from "./authoring/open-file.ts";
import { causeOf, loadCore, messageOf, quote } from "./core/core.ts";
import { type LessonSource, Session } from "./core/session.ts";
import { type Keeper, keepProgress } from "./progress/keep.ts";
import { localStore } from "./progress/local.ts";
import { keepSceneOverReload } from "./progress/reload.ts";
import { scormStore } from "./progress/scorm.ts";
import { spliceStore } from "./progress/splice.ts";

function loadOrThrow(session: Session, source: LessonSource): void {
  const problems = session.load(source);
  if (problems.length > 0) throw new Error(messageOf(problems));
}

async function startFigure(scene: string): Promise<Session> {
  const session = new Session(await loadCore());
  const problems = session.load({ kind: "figure", name: "", text: scene });
  if (problems.length > 0) {
    loadOrThrow(session, { kind: "figure", name: "", text: "" });
    session.tell(session.word("bad-scene", messageOf(problems)));
  }
  return session;
}

async function openLesson(): Promise<Session> {
  const name = options.lesson || mainLesson;
  const handout = options.lesson ? undefined : handoutLesson();
  const [core, found] = await Promise.all([loadCore(), handout ?? fetchLesson(name).catch(causeOf)]);
  const session = new Session(core);
  const problems = typeof found === "string" ? [{ line: 0, message: found }] : session.load(found);
  if (problems.length > 0) {
    loadOrThrow(session, await fetchLesson(mainLesson));
    session.refuse({ name: handout?.name ?? name, problems });
  }
  return session;
}

function applyRange(session: Session): void {
  if (!options.from && !options.to) return;
  const problems = session.attempt("range", `${options.from || 1} ${options.to || session.panel.steps.length}`);
  if (problems.length > 0) session.tell(session.word("bad-range", messageOf(problems)));
}

/** Begins with no progress on the step that the address asks for, so that no other counts as seen. */
function startAfresh(session: Session): void {
  const opens = (step: string) => step !== "" && session.attempt("run", `forget ${quote(step)}`).length === 0;
  // A fragment that names no step is reported when the address is followed.
  if (opens(readFragment().step) || opens(options.step)) return;
  if (options.step) session.tell(session.word("no-such-step", options.step));
  opens("1");
}

/** A host that answers knows who the learner is; what this browser has kept may be someone else's. */
function offerToHost(session: Session, browser: Keeper): void {
  const source = session.source;
  const host = spliceStore((hasState) => {
    browser.stop();
    if (!hasState && browser.restored && session.source === source) startAfresh(session);
  });
  // Not awaited: most hosts have never heard of SPLICE, and will not answer.
  void keepProgress(session, host);
}

async function startLesson(): Promise<Session> {
  const session = await openLesson();
  applyRange(session);
  startAfresh(session);
  const course = scormStore(() => session.tell(session.word("course-full")));
  const keeper = await keepProgress(session, course ?? localStore(session));
  await followAddress(session);
  if (!framed) keepSceneOverReload(session);
  if (framed && !course && !options.element) offerToHost(session, keeper);
  acceptDroppedLessons(session);
  return session;
}

export const start = (): Promise<Session> => (options.scene === null ? startLesson() : startFigure(options.scene));
