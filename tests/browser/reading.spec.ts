// The pages in read/, and a teacher's lesson saved as one.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { PNG } from "pngjs";
import { violations } from "./support/axe.ts";
import { lessonNames } from "./support/lessons.ts";
import { savedBy } from "./support/saved.ts";
import { inRepository } from "./support/server.ts";
import { expect, Lab, test } from "./support/test.ts";

const main = "read/consistent-hashing.html";
const pages = readdirSync(inRepository("dist/read")).filter((name) => name.endsWith(".html"));
const textOf = (path: string) => readFileSync(inRepository(path), "utf8");
const overflow = (page: Page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

test.describe("with no script", () => {
  test.use({ javaScriptEnabled: false });

  for (const file of lessonNames.map((name) => `${name}.md`)) {
    test(`${file} is a whole page`, async ({ page, site }) => {
      const lesson = textOf(`lessons/${file}`);
      await page.goto(`${site}read/${file.replace(/md$/, "html")}`);
      await expect(page).toHaveTitle(/^# (.*)/m.exec(lesson)?.[1] ?? "");
      await expect(page.locator('meta[name="description"]')).toHaveAttribute("content", /.{40}/);
      const preview = await page.locator('meta[property="og:image"]').getAttribute("content");
      expect(preview).toContain(file.replace(/md$/, "png"));
      expect(PNG.sync.read(await (await page.request.get(`${site}read/${preview}`)).body()).width).toBe(1200);
      const ids = await page.locator("[id]").evaluateAll((all) => all.map(({ id }) => id));
      expect(ids).toEqual(expect.arrayContaining([...lesson.matchAll(/^### .*\{#(.*)\}/gm)].map(([, id]) => id)));
      expect(new Set(ids).size).toBe(ids.length);
      expect(await page.locator("main").innerText()).not.toContain("{{");

      const figures = await page.locator("article > figure").count();
      expect(figures).toBeGreaterThan(4);
      await expect(page.locator("figure svg:visible")).toHaveCount(figures);
      await expect(page.locator(".try:visible")).toHaveCount(0);
      const answer = page.locator("article details > :not(summary)").first();
      await expect(answer).toBeHidden();
      await page.locator("article summary").first().click();
      await expect(answer).toBeVisible();
    });
  }

  test("a phone gets stills at their own size, and nothing runs off its side", async ({ page, site }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    for (const name of pages) {
      await page.goto(`${site}read/${name}`);
      await page.locator("details.aside").evaluateAll((all) => all.map((aside) => aside.toggleAttribute("open")));
      expect(await overflow(page), name).toBe(0);
      const scales = await page
        .locator("figure svg:visible")
        .evaluateAll((all: SVGSVGElement[]) => all.map((svg) => svg.clientWidth / svg.viewBox.baseVal.width));
      expect(scales.filter((scale) => scale !== 1)).toEqual([]);
    }
  });

  test("on paper every figure is wide and light, and every answer is there", async ({ page, site }) => {
    await page.goto(site + main);
    await page.emulateMedia({ media: "print", colorScheme: "dark" });
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
    await expect(page.locator("figure .wide:visible")).toHaveCount(await page.locator("figure:not(details *)").count());
    for (const whole of ["figure", "table"])
      await expect(page.locator(whole).first()).toHaveCSS("break-inside", "avoid");
    const folded = await page.locator(".guess:visible details p").allTextContents();
    expect(folded.length).toBeGreaterThan(2);
    expect(await page.locator(".answer-key p:visible").allTextContents()).toEqual(folded);
  });

  test("an aside opens on a screen, and is whole on paper", async ({ page, site }) => {
    await page.goto(site + main);
    const answer = page.getByText("enough slots to share").filter({ visible: true });
    await expect(answer).toHaveCount(0);
    await page.emulateMedia({ media: "print" });
    await expect(answer).toHaveCount(1);
    await page.emulateMedia({ media: "screen" });
    await page.locator("summary", { hasText: "Why 16,384" }).click();
    await expect(answer).toHaveCount(1);
    await page.emulateMedia({ media: "print" });
    await expect(answer).toHaveCount(1);
  });
});

test("every link between the pages leads to a page and a place on it", () => {
  for (const name of pages) {
    for (const [, file, id] of textOf(`dist/read/${name}`).matchAll(/<a [^>]*href="([\w-]+\.html)?(?:#([^"]*))?"/g)) {
      const target = textOf(`dist/read/${file ?? name}`);
      if (id) expect(target.includes(`id="${id}"`), `${name} links to ${file}#${id}`).toBe(true);
    }
  }
  expect(pages).toEqual(expect.arrayContaining(["glossary.html", "teaching.html"]));
});

test("in the dark a page has the lesson's colours, and axe finds nothing", async ({ page, site, open }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const names = ["page", "card", "line", "edge", "ink", "muted", "danger", "good", "warning"];
  const colours = () =>
    page.evaluate((all) => all.map((name) => getComputedStyle(document.body).getPropertyValue(`--${name}`)), names);
  await open();
  const ofLesson = await colours();
  await page.route(/embed\.js/, (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  for (const name of ["glossary", "teaching", "beyond-the-ring"]) {
    await page.goto(`${site}read/${name}.html`);
    expect(await colours()).toEqual(ofLesson);
    expect(await violations(page)).toEqual([]);
  }
});

test("a step and its section link to each other", async ({ page, open }) => {
  await open("?lesson=beyond-the-ring#step=jump");
  await page.getByRole("link", { name: "Read this as a page" }).click();
  await expect(page.locator("#jump")).toBeInViewport();
  await expect(page.locator(".contents [aria-current]")).toHaveAttribute("href", "#jump");
  const back = await page.locator("#jump + .to-step").evaluate((link: HTMLAnchorElement) => link.href);
  await (await Lab.at(page, back)).expect("step", "jump");
});

test("the guided lesson folds fuller text, and its cheat sheet has a picture", async ({ open }) => {
  const lab = await open("#step=cheat-sheet");
  await expect(lab.find(".blocks figure svg")).toContainText("user:");
  await lab.drop("body", "mine.md", textOf("tests/data/every-block.md"));
  await lab.expect("step", "join");
  await lab.run("go");
  await expect(lab.find(".more table")).toBeHidden();
  await lab.find(".more summary").click();
  await expect(lab.find(".more table")).toBeVisible();
  await expect(lab.find(".blocks figure")).toHaveCount(0);
});

test("a link that has two lines and two styles is one link, in both forms", async ({ page, open }, info) => {
  const lab = await open();
  await lab.drop("body", "mine.md", "# A\n\n### B\n\nSee [one *two*\nthree](https://example.com/).\n");
  await expect(lab.find(".blocks a")).toHaveText(["one two three"]);
  await lab.button("Share or embed").click();
  const { name, bytes } = await savedBy(lab, "Save as a page to read");
  writeFileSync(info.outputPath(name), bytes);
  await page.goto(pathToFileURL(info.outputPath(name)).href);
  await expect(page.locator('a[href^="https://example.com"]')).toHaveText(["one two three"]);
});

for (const sample of ["every-block.md", "released/2f6336c/lessons/beyond-the-ring.md"]) {
  test(`${sample} is saved as one file to read, whose text stays text`, async ({ page, open }, info) => {
    const title = 'A </title><img src="x"> & "more"';
    const lab = await open();
    await lab.drop("body", "mine.md", textOf(`tests/data/${sample}`).replace(/^# .*/, `# ${title}`));
    await expect(lab.notice).toContainText("mine.md");
    await expect(page.getByRole("link", { name: "Read this as a page" })).toHaveCount(0);
    await lab.button("Share or embed").click();
    const { name, bytes } = await savedBy(lab, "Save as a page to read");
    writeFileSync(info.outputPath(name), bytes);

    await page.goto(pathToFileURL(info.outputPath("mine-reading.html")).href);
    await expect(page).toHaveTitle(title);
    await expect(page.locator("script, img, link, ring-lab, a[href*='127.0.0.1']")).toHaveCount(0);
    expect(await page.locator("figure svg:visible").count()).toBeGreaterThanOrEqual(4);
    expect(await page.evaluate(async () => (await document.fonts.load("600 1em Inter")).length)).toBe(1);
  });
}
