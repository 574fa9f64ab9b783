import type { Page } from "@playwright/test";
import axe from "axe-core";

/** What axe finds under the rules with these tags, or its usual ones. */
export async function violations(page: Page, tags?: string[]): Promise<string[]> {
  // Only once for each page: sending it takes longer than a look.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  return page.evaluate(async (runOnly) => {
    const found = await (window as unknown as { axe: typeof axe }).axe.run({ runOnly, resultTypes: ["violations"] });
    return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`);
  }, tags);
}
