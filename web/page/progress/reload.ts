// Carries a scene that the learner made across a reload, as a link would.
import type { Session } from "../core/session.ts";

const key = "ringlab-scene";

/** Puts `text` in the tab's storage and returns what was there. Where storage is blocked or full, nothing is kept. */
function exchange(text: string): string {
  try {
    const earlier = sessionStorage.getItem(key) ?? "";
    sessionStorage.setItem(key, text);
    return earlier;
  } catch {
    return "";
  }
}

export function keepSceneOverReload(session: Session): void {
  const heading = () => `${location.href}\n`;
  const kept = exchange("");
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  // Whoever follows an address asks for what it names.
  if (arrival?.type !== "navigate" && kept.startsWith(heading())) session.attempt("open", kept.slice(heading().length));

  addEventListener("pagehide", () => {
    const link = session.panel.ownScene ? session.core.call("link") : null;
    exchange(link && "value" in link ? heading() + link.value.text : "");
  });
}
