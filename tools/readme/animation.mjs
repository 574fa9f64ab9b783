// Films a server joining the ring in the built page, for the README.
// usage: ./run site && node tools/readme/animation.mjs
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import gifenc from "gifenc";
import pngjs from "pngjs";
import config from "../../playwright.config.ts";

const viewport = { width: 1200, height: 740 };
const frameMilliseconds = 80;

const browser = await chromium.launch(config.use?.launchOptions);
const page = await browser.newPage({ viewport });
await page.clock.install();
await page.goto(`${pathToFileURL("dist/ringlab-standalone.html")}#step=vnodes-add`);
await page.locator('[data-twin="add"]').waitFor();
// From here the page's time passes only when told to, so the film is the same on a slow machine.
await page.clock.pauseAt(Date.now() + 60_000);

/** @type {{ pixels: Buffer, delay: number }[]} */
const frames = [];
/** @param {number} delay */
async function film(delay) {
  await page.clock.runFor(frameMilliseconds);
  frames.push({ pixels: pngjs.PNG.sync.read(await page.screenshot({ animations: "disabled" })).data, delay });
}

await film(1200);
await page.getByRole("button", { name: "All four" }).dispatchEvent("click");
await film(700);
await page.getByRole("button", { name: "Add cache-e" }).dispatchEvent("click");
for (let i = 0; i < 29; i++) await film(frameMilliseconds);
await film(3500);
await browser.close();

// One palette for all frames, and in each only the pixels that changed.
const palette = gifenc.quantize(
  new Uint8Array(Buffer.concat([frames[0], frames.at(-1)].map((frame) => frame?.pixels ?? Buffer.of()))),
  255,
);
const unchanged = palette.length;
const gif = gifenc.GIFEncoder();
let last = new Uint8Array();
for (const { pixels, delay } of frames) {
  /** @type {Uint8Array<ArrayBuffer>} */
  const indexed = gifenc.applyPalette(new Uint8Array(pixels), palette);
  const changes = indexed.map((colour, i) => (colour === last[i] ? unchanged : colour));
  gif.writeFrame(changes, viewport.width, viewport.height, {
    palette: [...palette, [0, 0, 0]],
    delay,
    dispose: 1,
    transparent: true,
    transparentIndex: unchanged,
  });
  last = indexed;
}
gif.finish();
writeFileSync("docs/join.gif", gif.bytes());
