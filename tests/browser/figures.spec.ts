// Figures that come alive where they stand: on a reading page, and as <ring-lab> on anyone's.
import type { Locator, Page } from "@playwright/test";
import { PNG } from "pngjs";
import type { RingLabElement } from "../../web/page/embed/embed.d.ts";
import { holdBack } from "./support/server.ts";
import { expect, Lab, test } from "./support/test.ts";

const main = "read/consistent-hashing.html";
const draggable = 'ring-lab[scene*="drag all"]';
const script = (site: string) => `<script src="${site}embed.js"></script>`;
const figure = (more = "", inside = "") =>
  `<ring-lab scene="strategy ring\ncontrols add undo" ${more}>${inside}</ring-lab>`;

async function alive(element: Locator): Promise<Lab> {
  await element.evaluate((it) => it.scrollIntoView({ block: "center" }));
  await expect(element).toHaveAttribute("live");
  const lab = await Lab.inside(element.locator("iframe"));
  await expect(lab.find(".stage")).toHaveAttribute("data-surface", "canvas");
  return lab;
}

/** How many stages in the page's frames hold a WebGL context. */
async function contexts(page: Page): Promise<number> {
  const holds = () => {
    const canvas = document.querySelector<HTMLCanvasElement>("#canvas");
    // Asking a canvas that never had one would make one, and such a canvas has never been given a size.
    return canvas?.hasAttribute("width") && canvas.getContext("webgl")?.isContextLost() === false;
  };
  const held = await Promise.all(page.frames().map((frame) => frame.evaluate(holds).catch(() => false)));
  return held.filter(Boolean).length;
}

/** The part of the pixels that are plainly another colour. */
function difference(a: Buffer, b: Buffer): number {
  const [first, second] = [PNG.sync.read(a).data, PNG.sync.read(b).data];
  let differing = 0;
  for (let i = 0; i < first.length; i += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(first[i + channel] - second[i + channel]) > 96)) differing++;
  }
  return differing / (first.length / 4);
}

const lowest = 'figure:has-text("line of all hashes") ring-lab';

for (const [width, name, selector] of [
  [1280, "a figure", draggable],
  [390, "a figure", draggable],
  [1280, "the lowest figure", lowest],
] as const) {
  test(`at ${width} px ${name} comes alive with nothing moving @pixels`, async ({ page, site }) => {
    await page.setViewportSize({ width, height: 844 });
    const release = await holdBack(page, /\.wasm/);
    await page.goto(site + main, { waitUntil: "domcontentloaded" });
    await page.evaluate(() => document.fonts.ready);
    const element = page.locator(selector).first();
    await element.evaluate((it) => it.scrollIntoView({ block: "center" }));
    const clip = (await element.locator("svg:visible").boundingBox()) ?? undefined;
    const places = () => page.locator("figcaption").evaluateAll((all) => all.map((it) => it.getBoundingClientRect().y));
    const before = { picture: await page.screenshot({ clip }), places: await places() };
    await expect(element).not.toHaveAttribute("live");

    release();
    await (await alive(element)).frames(3);
    await expect(element.locator("svg:visible")).toHaveCount(0);
    expect(await places()).toEqual(before.places);
    expect(difference(before.picture, await page.screenshot({ clip }))).toBeLessThan(0.005);
  });
}

test("a figure keeps what the reader did, and one that they only passed is a still again", async ({ page, site }) => {
  await page.goto(site + main);
  const element = page.locator(draggable).first();
  const lab = await alive(element);
  const handle = (await lab.find('[data-twin^="drag:cache-a"]').first().getAttribute("data-twin")) ?? "";
  const before = await lab.query("share cache-a");
  const [x, y] = await lab.pointOn(handle);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await lab.frames(3);
  await page.mouse.move(x + 150, y + 150, { steps: 4 });
  await lab.frames(3);
  await page.mouse.up();
  await expect.poll(() => lab.query("share cache-a")).not.toBe(before);
  await lab.frames(3);
  const after = await lab.query("share cache-a");

  const last = page.locator("ring-lab").last();
  await alive(last);
  await expect(lab.find(".stage")).toHaveAttribute("data-surface", "svg");
  await (await alive(element)).expect("share cache-a", after);
  await expect(last.locator("iframe")).toHaveCount(0);
  await expect(last.locator("svg:visible")).toHaveCount(1);
});

test("a figure whose module does not come stays a still", async ({ page, site, guard }) => {
  guard.expectedErrors.push(/./);
  await page.route(/\.wasm/, (route) => route.abort());
  await page.goto(site + main);
  const element = page.locator("ring-lab").first();
  await element.scrollIntoViewIfNeeded();
  await expect(element.evaluate((lab: RingLabElement) => lab.query("size"))).rejects.toThrow(/connection/);
  await expect(element.locator("svg:visible")).toHaveCount(1);
  await expect(element.locator("iframe")).toHaveCSS("opacity", "0");
  await expect(page.locator(".try:visible")).toHaveCount(0);
});

test("twenty figures that have all been used lose nothing, and only those in view hold a context", async ({
  page,
  host,
  site,
}) => {
  await host(script(site) + figure().repeat(20));
  const all = await page.locator("ring-lab").all();
  for (const element of all) {
    const lab = await alive(element);
    await lab.twin("add").press("Enter");
    await lab.expect("size", "5");
  }
  await expect.poll(() => contexts(page)).toBeLessThanOrEqual(2);
  for (const element of all.slice(0, 4)) await (await alive(element)).expect("size", "5");
  await expect.poll(() => contexts(page)).toBeLessThanOrEqual(3);
  expect(await contexts(page)).toBeGreaterThan(0);
});

test("six elements print as pictures, whether or not the reader came near them", async ({ page, host, site }) => {
  await host(`${script(site)}${figure().repeat(5)}<ring-lab step="ring-add"></ring-lab>`);
  await expect(page.locator("ring-lab .printable")).toHaveCount(6);
  const first = page.locator("ring-lab").first();
  await first.evaluate((lab: RingLabElement) => lab.run("add newcomer"));
  await expect(first.locator("img")).toHaveAttribute("src", /newcomer/);
  await expect(page.locator("ring-lab img:visible")).toHaveCount(0);

  await page.emulateMedia({ media: "print" });
  await expect(page.locator("iframe:visible")).toHaveCount(0);
  const pictures = await page.locator("ring-lab img:visible").all();
  expect(pictures).toHaveLength(6);
  for (const picture of pictures) {
    await expect(picture).toHaveAttribute("src", /%3EA%3C%2Ftext/);
    expect(await picture.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(600);
  }
});

test("an author gets the still, and it stands in for the figure on paper", async ({ page, host, site }) => {
  await host(script(site) + figure('background="ivory"'));
  const still = await page.locator("ring-lab").evaluate((lab: RingLabElement) => lab.still());
  expect(still).toMatch(/^<svg.*fill="#fffff0".*>cache-a</s);
  expect(still).not.toContain("var(");

  await host(script(site) + figure('background="ivory"', still));
  await alive(page.locator("ring-lab"));
  await expect(page.locator("ring-lab > svg")).toBeHidden();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("ring-lab > svg")).toBeVisible();
  await expect(page.locator("iframe")).toBeHidden();
});

test("the canvas takes the author's background, in either theme @pixels", async ({ page, host, site }) => {
  await host(script(site) + figure('background="light-dark(rgb(250 240 200), #203040)"') + figure('background="bleu"'));
  const element = page.locator("ring-lab").first();
  await alive(element);
  const corner = async () => [...PNG.sync.read(await element.screenshot()).data.subarray(0, 3)];
  await expect.poll(corner).toEqual([250, 240, 200]);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(corner).toEqual([0x20, 0x30, 0x40]);
  await expect((await alive(page.locator("ring-lab").last())).notice).toContainText("“bleu” is not a CSS colour");
});

test("the host hears of each change in a figure", async ({ page, host, site }) => {
  await host(`<script>var heard = []; addEventListener("ringlab-change", (e) => heard.push(e.detail.description))</script>
    ${script(site)}${figure()}`);
  const lab = await alive(page.locator("ring-lab"));
  await lab.run("follow user:7");
  await lab.clickCanvas("add");
  await expect.poll(() => page.evaluate("heard")).toEqual([expect.stringContaining("cache-e")]);
  await lab.clickCanvas("undo");
  await expect.poll(() => page.evaluate("heard.length")).toBe(2);
});
