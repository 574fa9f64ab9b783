import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { playLesson, playStep } from "./support/play.ts";
import { inRepository } from "./support/server.ts";
import { expect, Lab, test } from "./support/test.ts";

const unzipped = () => unzipSync(readFileSync(inRepository("dist/ringlab-scorm.zip")));

/** A course that keeps only what was committed, and notes every call that the API refuses. */
const course = `
  <script src="scorm12.js"></script>
  <script>
    var record, finished, refused = [];
    function launch(saved = record) {
      window.API = new Scorm12API({ logLevel: 5 });
      if (saved) API.loadFromJSON(saved);
      finished = false;
      const set = API.LMSSetValue.bind(API);
      API.LMSSetValue = (...call) => set(...call) === "true" ? "true" : (refused.push(call), "false");
      API.on("LMSCommit", () => {
        const { lesson_status, lesson_location, score } = API.cmi.core;
        record = { core: { lesson_status, lesson_location, score: { raw: score.raw } }, suspend_data: API.cmi.suspend_data };
      });
      API.on("LMSFinish", () => { finished = true; });
      document.body.insertAdjacentHTML("beforeend", '<iframe src="sco/index.html" width="1000" height="620"></iframe>');
    }
  </script>`;

test.beforeEach(async ({ host }) => {
  const files = Object.fromEntries(Object.entries(unzipped()).map(([path, bytes]) => [`sco/${path}`, bytes]));
  await host(course, { folder: "node_modules/scorm-again/dist", files });
});

async function launch(page: Page, saved?: object): Promise<Lab> {
  await page.evaluate(`launch(${saved ? JSON.stringify(saved) : ""})`);
  return Lab.inside(page.locator("iframe"));
}

async function quit(page: Page): Promise<void> {
  await page.locator("iframe").evaluate((frame) => frame.remove());
  await expect.poll(() => page.evaluate("finished")).toBe(true);
}

test("the manifest is at the root, and lists the other files", async ({ page }) => {
  const { "imsmanifest.xml": manifest = new Uint8Array(), ...others } = unzipped();
  const found = await page.evaluate((text) => {
    const xml = new DOMParser().parseFromString(text, "application/xml");
    const hrefs = (name: string) => [...xml.querySelectorAll(name)].map((element) => element.getAttribute("href"));
    return { version: xml.querySelector("schemaversion")?.textContent, start: hrefs("resource"), files: hrefs("file") };
  }, strFromU8(manifest));
  expect(found).toEqual({ version: "1.2", start: ["index.html"], files: Object.keys(others) });
});

test("a learner starts, quits, resumes and completes", async ({ page }) => {
  let lab = await launch(page);
  expect(await page.evaluate("record.core.lesson_status")).toBe("incomplete");
  await lab.run("step ring-drill");
  await playStep(lab);
  await lab.button("Next").click();
  await expect.poll(() => page.evaluate("record.core.lesson_location")).toBe("ring-add");
  const score = await page.evaluate("record.core.score.raw");
  expect(score).toMatch(/^\d+$/);
  await quit(page);

  lab = await launch(page);
  await lab.expect("step", "ring-add");
  await lab.run("step 1");
  await playLesson(lab, (control) => control.dispatchEvent("click"));
  await expect.poll(() => page.evaluate("record.core.lesson_status")).toBe("completed");
  await expect.poll(() => page.evaluate("record.core.lesson_location")).toBe("playground");
  await quit(page);

  // scorm-again allows more than the standard's 4,096 characters; half of that leaves the lesson room to grow.
  expect(await page.evaluate("record.suspend_data.length")).toBeLessThan(2048);
  expect(await page.evaluate("refused")).toEqual([]);
  expect(await page.evaluate("localStorage.length")).toBe(0);
});

test("progress that outgrows the suspend data is reported, and the score still gets through", async ({ page }) => {
  // Steps that the lesson no longer has are kept, and random names do not compress.
  const gone = Array.from({ length: 200 }, () => randomBytes(24).toString("hex"));
  const kept = deflateSync(`ringlab-progress 1\nat ring-drill 0\nseen ${gone.join(" ")}\nend\n`).toString("base64url");
  const lab = await launch(page, { suspend_data: kept });
  await playStep(lab);
  await expect(lab.notice).toContainText("no room for more");
  await expect.poll(() => page.evaluate("record.core.score.raw")).toMatch(/^\d+$/);
  expect(await page.evaluate("record.suspend_data")).toBe(kept);
});

test("suspend data that is damaged is left as it is", async ({ page }) => {
  const lab = await launch(page, { suspend_data: "cut-off" });
  await expect(lab.notice).toContainText("could not be read");
  await lab.button("Next").click();
  await quit(page);
  expect(await page.evaluate("API.cmi.suspend_data")).toBe("cut-off");
});
