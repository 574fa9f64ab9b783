// Draws the cover's ring into the page.
import { loadCore } from "./core.mjs";

/** In CSS pixels. A phone shrinks the picture a little, and a large screen enlarges it. */
const side = 440;

/** @param {string} template index.html */
export async function withCoverStill(template) {
  const { ask } = await loadCore();
  ask("figure", /data-scene="([^"]*)"/.exec(template)?.[1] ?? "");
  return template.replace("<!-- still -->", () => ask("still", side, side, "page"));
}
