// The addresses and embed codes that Share offers. None names a learner: they are for other people.
import { isDropped, lessonOption } from "../../address/lessons.ts";
import { addressWith, options } from "../../base/options.ts";
import { canPack, pack } from "../../base/pack.ts";
import { isCoursePackage } from "../../hosts/scorm.ts";
import type { Session } from "../../session/session.ts";

/** A course shows its package only to a learner whom it has launched it for. */
export const pageHasAddress = !isCoursePackage && ["http:", "https:", "file:"].includes(location.protocol);

export const lessonHasAddress = ({ source }: Session): boolean => pageHasAddress && !isDropped(source);

/** A page on the web may not frame a file. */
export const canBeFramed = location.protocol !== "file:";

export const isOnThisComputer = !canBeFramed || /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);

export interface SceneAddresses {
  /** The step with its scene. */
  link: string;
  figure: string;
  hasConfig: boolean;
}

export async function sceneAddresses(session: Session): Promise<SceneAddresses> {
  if (!canPack) throw new Error(session.word("old-browser"));
  const { text, config, controlCommands } = session.core.ask("link");
  const link = await pack(text);
  return {
    link: addressWith({ lesson: lessonOption(session.source) }, { step: session.stepId, link }),
    figure: addressWith({ scene: controlCommands, theme: options.theme }, { link }),
    hasConfig: config,
  };
}

export const stepsAddress = ({ source }: Session, fields: Record<"step" | "from" | "to" | "id", string>): string =>
  addressWith({ lesson: lessonOption(source), ...fields, theme: options.theme });

export const lessonAddress = ({ source }: Session, step: string): string =>
  addressWith({ lesson: lessonOption(source) }, { step });

export const newId = (): string =>
  crypto.getRandomValues(new Uint32Array(2)).reduce((id, n) => id + n.toString(36), "");

export function embedCode(src: string, title: string, height: number): string {
  // Built as an element, so that the browser does the escaping.
  return Object.assign(document.createElement("iframe"), { src, title, width: "100%", height }).outerHTML;
}
