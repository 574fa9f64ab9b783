import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { PNG } from "pngjs";
import { violations } from "./support/axe.ts";
import { lessonNames, titleOf } from "./support/lessons.ts";
import { playStep } from "./support/play.ts";
import { savedBy } from "./support/saved.ts";
import { inRepository } from "./support/server.ts";
import { expect, Lab, test } from "./support/test.ts";

const screen = { width: 1920, height: 1080 };
const mostPresses = 400;

/** What is beside the stage. */
const slideIn = (page: Page) =>
  page.locator(".side").evaluate((side: HTMLElement) => {
    const slide = side.querySelector(".slide") as HTMLElement;
    const sizes = [];
    const walker = document.createTreeWalker(side, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const parent = walker.currentNode.parentElement as Element;
      const enlarged = parent.closest("svg")?.getScreenCTM()?.a ?? 1;
      sizes.push(enlarged * Number.parseFloat(getComputedStyle(parent).fontSize));
    }
    const question = side.querySelector<HTMLElement>(".question");
    return {
      step: window.ringlab.query("step"),
      text: side.textContent,
      smallest: Math.min(...sizes),
      fits: slide.scrollHeight <= slide.clientHeight && slide.scrollWidth <= slide.clientWidth,
      question: question?.querySelector("legend")?.textContent,
      answered: question?.dataset.revealed === "true",
      openTasks: side.querySelectorAll('.tasks [data-done="false"]').length,
      hasTasks: side.querySelector(".tasks") !== null,
      hasTakeaway: side.querySelector(".takeaway") !== null,
      isLast: side.querySelector('.onward[aria-disabled="true"]') !== null,
    };
  });

async function press(page: Page, key: string, times = 1): Promise<void> {
  for (let count = 0; count < times; count++) await page.keyboard.press(key);
}

/** The notebook is written a moment after each change, or at once when the tab is left. */
const storedIn = (page: Page) =>
  page.evaluate(() => {
    document.dispatchEvent(new Event("visibilitychange"));
    return { ...localStorage };
  });

test.describe("on a projector", () => {
  test.use({ viewport: screen });

  for (const name of lessonNames) {
    test(`PageDown alone presents the whole of ${name}, in large text`, async ({ open, page }) => {
      test.slow();
      const lab = await open(`?present&lesson=${name}`);
      const slides = [await slideIn(page)];
      while (!slides.at(-1)?.isLast && slides.length < mostPresses) {
        await press(page, "PageDown");
        slides.push(await slideIn(page));
      }

      const source = readFileSync(inRepository(`lessons/${name}.md`), "utf8");
      // A step's title on the reading page repeats its id.
      const steps = [...new Set([...source.matchAll(/^### .*\{#(.*)\}/gm)].map(([, id]) => id))];
      expect([...new Set(slides.map(({ step }) => step))]).toEqual(steps);
      expect(slides.filter(({ hasTakeaway }) => hasTakeaway)).toHaveLength(steps.length);
      expect(slides.filter(({ smallest, fits }) => smallest < 28 || !fits)).toEqual([]);
      const rounds = [...source.matchAll(/^rounds: (\d+)/gm)].reduce((sum, [, count]) => sum + Number(count), 0);
      const asked = slides.filter(({ question, answered }) => question && !answered);
      expect(asked).toHaveLength(rounds + source.split("```predict").length - 1);
      for (const slide of asked) {
        expect(slides[slides.indexOf(slide) + 1]).toMatchObject({ question: slide.question, answered: true });
      }
      const withTask = slides.filter(({ openTasks }) => openTasks > 0);
      expect(withTask).toHaveLength(source.match(/^task:/gm)?.length ?? 0);
      for (const slide of withTask) {
        expect(slides[slides.indexOf(slide) + 1]).toMatchObject({ hasTasks: true, openTasks: slide.openTasks - 1 });
      }
      expect(await storedIn(page)).toEqual({});
      await lab.expect("step", steps.at(-1) ?? "");
    });
  }

  test("the stage has the rest of the screen, drawn sharp with its labels at 28 px", async ({ open, page }) => {
    const lab = await open("?present#step=playground");
    await lab.run("add 東京");
    const stage = await lab.find(".stage").boundingBox();
    expect(stage?.width).toBeGreaterThan(0.72 * screen.width);
    expect(stage?.height).toBeCloseTo(screen.height, 0);
    const scale = () =>
      lab.find(".stage").evaluate((box: HTMLElement) => box.getBoundingClientRect().height / box.offsetHeight);
    const pixels = () => lab.find("#canvas").evaluate((canvas: HTMLCanvasElement) => canvas.height);
    // The stage's smallest font is of 12 px.
    expect(12 * (await scale())).toBeGreaterThanOrEqual(28);
    expect(Math.abs((await pixels()) - screen.height)).toBeLessThan(3);
    await page.setViewportSize({ width: 1280, height: 720 });
    await expect.poll(async () => Math.abs((await pixels()) - 720)).toBeLessThan(3);
  });
});

test("PageUp and the arrows retrace every press, through a drill and into steps never opened", async ({
  open,
  page,
}) => {
  await open("?present&from=ring&to=ring-add");
  const there = [await slideIn(page)];
  while (!there.at(-1)?.isLast) {
    await press(page, there.length % 2 ? "ArrowRight" : "ArrowDown");
    there.push(await slideIn(page));
  }
  expect(there.length).toBeGreaterThan(15);

  await open("?present&from=ring&to=ring-add#step=ring-add");
  const before = there.slice(
    0,
    there.findIndex(({ step }) => step === "ring-add"),
  );
  for (const [count, slide] of before.reverse().entries()) {
    await press(page, ["PageUp", "ArrowLeft", "ArrowUp"][count % 3] ?? "");
    expect(await slideIn(page)).toEqual(slide);
  }
  await press(page, "PageUp");
  expect(await slideIn(page)).toEqual(there[0]);
});

test("PageDown shows a task, PageUp takes it back, and one done by hand is not shown again", async ({ open, page }) => {
  const lab = await open("?present#step=ring-add");
  await press(page, "PageDown", 2);
  const before = await lab.query("donors");
  for (let time = 0; time < 2; time++) {
    await expect(lab.onward).toHaveText("Show me");
    await press(page, "PageDown");
    await lab.expect("donors", "cache-b");
    await press(page, "PageDown");
    await lab.expect("donors", before);
    await press(page, "PageUp");
    await lab.expect("donors", "cache-b");
    await press(page, "PageUp");
    await lab.expect("donors", before);
  }
  await lab.run("point cache-e 56");
  await press(page, "PageDown");
  await expect(lab.find(".tasks")).toHaveCount(0);
});

test("the controls come with the mouse, and the clicker works wherever that left the focus", async ({ open, page }) => {
  const lab = await open("?present#step=mod-add");
  await lab.find(".scale input").click();
  await press(page, "ArrowRight");
  await press(page, "PageDown");
  await expect(lab.find(".question")).toContainText("your guess 51%");
  await expect(lab.twin("add")).toHaveCount(0);
  await page.mouse.move(700, 300, { steps: 2 });
  await lab.clickCanvas("add");
  await lab.expect("size", "6");
  expect(await violations(page)).toEqual([]);
});

test("the contents lead to a projector that neither shows nor changes the lecturer's progress", async ({
  open,
  context,
  page,
}) => {
  const lab = await open("#step=ring-drill");
  await playStep(lab);
  await lab.button("Contents").click();
  const before = await storedIn(page);
  const [tab] = await Promise.all([context.waitForEvent("page"), lab.button("Present").click()]);
  await expect(tab.locator('.question[data-revealed="false"]')).toContainText("Round 1 of 5");
  await tab.locator(".option").first().click();
  await press(tab, "PageDown", 12);
  await expect(tab.locator("#step-title")).not.toHaveText(titleOf("ring-drill"));
  await Promise.all([
    tab.waitForEvent("close"),
    tab
      .getByRole("button", { name: "Stop presenting" })
      .dispatchEvent("click")
      .catch(() => {}),
  ]);
  expect(await storedIn(page)).toEqual(before);
});

test("a host hears nothing from a projector", async ({ host, site, page }) => {
  await host(`<script>var heard = []; onmessage = ({ data }) => heard.push(data.subject ?? "text")</script>
    <iframe src="${site}?present&from=ring-drill&to=ring-drill" width="960" height="540"></iframe>`);
  const lab = await Lab.inside(page.locator("iframe"));
  await lab.find(".option").first().click();
  await press(page, "PageDown", 10);
  await expect(lab.onward).toHaveText("Finished");
  expect(await page.evaluate("[...new Set(heard)].sort()")).toEqual(["lti.frameResize", "text"]);
});

test("a dropped lesson is presented too, from the single file with no network", async ({ page, context }) => {
  await context.setOffline(true);
  const lab = await Lab.at(page, pathToFileURL(inRepository("dist/ringlab-standalone.html")).href);
  await lab.drop("body", "quiz.md", readFileSync(inRepository("tests/browser/samples/quiz.md"), "utf8"));
  await lab.expect("step", "before");
  await lab.skip.click();
  await lab.button("Contents").click();
  const [tab] = await Promise.all([context.waitForEvent("page"), lab.button("Present").click()]);
  await expect(tab.locator(".projector .question")).toContainText("Round 1 of 2");
});

test("a scene is saved as a 1920 × 1080 PNG, and the stage is left as it was", { tag: "@pixels" }, async ({
  open,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 780 });
  const lab = await open("#step=playground");
  const undo = await lab.twin("undo").boundingBox();
  await lab.button("Share or embed").click();
  const { name, bytes } = await savedBy(lab, "Save the stage as a PNG");
  const { width, height, data } = PNG.sync.read(bytes);
  expect({ name, width, height }).toEqual({ name: "playground-1.png", ...screen });
  const colours = new Set(Array.from({ length: width * height }, (_, pixel) => data.readUInt32BE(4 * pixel)));
  for (const server of [0x0072b2ff, 0xd55e00ff, 0x009e73ff, 0xcc79a7ff]) expect(colours.has(server)).toBe(true);

  await lab.button("Close").click();
  expect(await lab.twin("undo").boundingBox()).toEqual(undo);
  await lab.clickCanvas("add");
  await lab.expect("size", "5");
});

test("a scene is saved as an SVG whose text is text", async ({ open, page }) => {
  const lab = await open("#step=playground");
  await lab.run('servers "<b>&amp;" 東京');
  await lab.button("Share or embed").click();
  const { name, bytes } = await savedBy(lab, "Save the stage as an SVG");
  expect(name).toBe("playground-1.svg");
  const texts = await page.evaluate((markup) => {
    const svg = new DOMParser().parseFromString(markup, "image/svg+xml");
    return svg.querySelector("parsererror") ? [] : [...svg.querySelectorAll("text")].map((text) => text.textContent);
  }, bytes.toString());
  expect(texts).toEqual(expect.arrayContaining(["<b>&amp;", "東京"]));
});

test("in the ordinary lesson, Back goes back a beat and keeps the guess", async ({ open }) => {
  const lab = await open("?from=mod-add");
  await expect(lab.button("Back")).toBeDisabled();
  await lab.run("guess 30\ngo");
  await lab.button("Back").click();
  await lab.expect("size", "4");
  await expect(lab.find(".scale input")).toHaveValue("30");
  await lab.onward.click();
  await expect(lab.find(".question")).toContainText(/measured 79.9%.*your guess 30%/);
});
