import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { titleOf } from "./support/lessons.ts";
import { playStep } from "./support/play.ts";
import { clearProgress } from "./support/progress.ts";
import { inRepository } from "./support/server.ts";
import { expect, Lab, test } from "./support/test.ts";

// Every later version must find this text under this key, and open it.
const key = "ringlab:consistent-hashing::";
const sample = readFileSync(inRepository("tests/browser/samples/progress-v1.txt"), "utf8");

const stored = (lab: Lab) => lab.frame.evaluate((name) => localStorage.getItem(name), key);

async function reopenWith(lab: Lab, site: string, text: string): Promise<Lab> {
  await lab.frame.evaluate((entry) => localStorage.setItem(entry.key, entry.text), { key, text });
  return Lab.at(lab.frame.page(), site);
}

test("the step, guesses and drill results are kept for each lesson, until cleared", async ({ open }) => {
  let lab = await open("#step=ring-drill");
  await lab.find(".option").first().click();
  await lab.run("step mod-add");
  await lab.find(".scale input").fill("35");

  await (await open("?lesson=beyond-the-ring")).expect("step", "questions");
  lab = await open();
  await lab.expect("step", "mod-add");
  await expect(lab.find(".scale input")).toHaveValue("35");
  await lab.run("step ring-drill");
  await expect(lab.find(".question")).toContainText("Round 2 of 5");

  await clearProgress(lab);
  await lab.reload();
  await lab.expect("step", "mod-rule");
  await lab.run("step ring-drill");
  await expect(lab.find(".question")).toContainText("Round 1 of 5");
});

test("the learner's scene and commands outlast a reload elsewhere and a new visit, until cleared", async ({ open }) => {
  let lab = await open("#step=playground");
  await lab.run("add big\nremove cache-a");
  await lab.unfold();
  await lab.find(".console textarea").fill("add cache-");
  await lab.run("resume ring");
  await lab.reload();
  lab = await open("#step=playground");
  await lab.expect("servers", "cache-b cache-c cache-d big");
  await expect(lab.find(".console textarea")).toHaveValue("add cache-");
  await lab.run("undo");
  await lab.expect("servers", "cache-a cache-b cache-c cache-d big");

  await clearProgress(lab);
  expect(await lab.frame.evaluate((name) => localStorage.getItem(`${name}:notebook`), key)).toBeNull();
  await lab.run("resume playground");
  await lab.expect("size", "4");
  await expect(lab.find(".console textarea")).toHaveValue("");
});

test("edits to a link's scene outlast the browser's Back and a reload", async ({ open, page }) => {
  const text = "ringlab-link 1\nat playground 0\nservers x y\nend\n";
  const lab = await open(`#link=${deflateSync(text).toString("base64url")}`);
  await lab.run("add z");
  await lab.button("Back").click();
  await page.goBack();
  await lab.expect("servers", "x y z");
  await lab.reload();
  await lab.expect("servers", "x y z");
});

test("a finished step is found finished after a reload, with its verdict", async ({ open }) => {
  const lab = await open("#step=mod-add");
  await playStep(lab);
  const text = await lab.find(".step").innerText();
  await lab.run("next");
  await lab.reload();
  await lab.button("Back").click();
  await expect(lab.find(".takeaway")).toBeAttached();
  expect(await lab.find(".step").innerText()).toBe(text);
});

test("a reload keeps the place within a step", async ({ open }) => {
  const lab = await open("#step=mod-add");
  await playStep(lab);
  await lab.reload();
  await expect(lab.find(".takeaway")).toBeVisible();
});

test("progress saved by version 1 opens, though it names a step that is gone", async ({ open, site }) => {
  const lab = await reopenWith(await open(), site, sample);
  await expect(lab.notice).toHaveCount(0);
  await expect(lab.find(".mark-label")).toHaveText([/79\.9%/, /20%/]);
  await lab.run("step cheat-sheet");
  await expect(lab.find(".blocks")).toContainText("4 of 5");
});

test("markup in saved progress stays text", async ({ open, site }) => {
  const lab = await reopenWith(await open(), site, sample.replace("20%", '"<img src=x>"'));
  await lab.run("step cheat-sheet");
  await expect(lab.find(".blocks")).toContainText("<img src=x>");
});

for (const [fault, text] of [
  ["cut off", sample.slice(0, 60)],
  ["newer version", sample.replace("progress 1", "progress 999")],
] as const) {
  test(`unreadable progress (${fault}) is named, and kept until cleared`, async ({ open, site }) => {
    const lab = await reopenWith(await open(), site, text);
    await expect(lab.notice).toContainText(fault);
    await lab.skip.click();
    await lab.expect("step", "mod-add");
    expect(await stored(lab)).toBe(text);

    await clearProgress(lab);
    await lab.skip.click();
    expect(await stored(lab)).toContain("at mod-add");
  });
}

/** Fills the storage to its last character. */
const fillStorage = `for (let size = 1 << 23, i = 0; size >= 1; ) {
  try { localStorage.setItem("filler" + i, "x".repeat(size)); i++; } catch { size >>= 1; }
}`;
const blockStorage = `Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError"); },
})`;

for (const [fault, script, message] of [
  ["full", fillStorage, "storage is full"],
  ["blocked", blockStorage, "store nothing"],
] as const) {
  test(`with storage ${fault}, the learner is told at the first loss, once, and goes on`, async ({ open, page }) => {
    const lab = await open();
    await page.evaluate(`${script}; 0`);
    await expect(lab.notice).toHaveCount(0);
    await lab.skip.click();
    await expect(lab.notice).toContainText(message);
    await lab.button("Dismiss").click();
    await lab.button("Back").click();
    await lab.skip.click();
    await expect(lab.title).toHaveText(titleOf("mod-add"));
    await expect(lab.notice).toHaveCount(0);
  });
}

test("two tabs keep each other's results, and each its own step", async ({ open, context, site }) => {
  const first = await open("#step=ring-drill");
  const second = await Lab.at(await context.newPage(), `${site}#step=cheat-sheet`);
  await playStep(first);
  await expect(second.find(".blocks")).toContainText(/\d of 5/);
  await second.expect("step", "cheat-sheet");
  await second.skip.click();
  expect(await stored(second)).toMatch(/at playground.*scored ring-drill \d 5/s);

  await clearProgress(first);
  await expect.poll(() => stored(second)).not.toContain("scored");
  await second.button("Back").click();
  expect(await stored(second)).not.toContain("scored");
});

test("opening at a later step does not count the first as seen", async ({ open }) => {
  const lab = await open("#step=ring");
  await lab.skip.click();
  expect(await stored(lab)).toContain("seen ring ring-drill\n");
});

test("two tabs on one step work on one scene, and say so", async ({ open, context, site }) => {
  const first = await open("#step=playground");
  const second = await Lab.at(await context.newPage(), `${site}#step=playground`);
  const elsewhere = await Lab.at(await context.newPage(), `${site}#step=ring-add`);
  await first.run("add one");
  await expect(second.notice).toContainText("changed in another tab");
  await second.run("add two");
  await first.expect("servers", "cache-a cache-b cache-c cache-d one two");
  await expect(elsewhere.notice).toHaveCount(0);
  await elsewhere.run("resume playground");
  await elsewhere.expect("servers", "cache-a cache-b cache-c cache-d one two");
});

test("once there is room again, what was lost is saved and the notice goes", async ({ open, page }) => {
  const lab = await open("#step=playground");
  await page.evaluate(`${fillStorage}; 0`);
  await lab.run("add big");
  await expect(lab.notice).toContainText("storage is full");
  await page.evaluate(() => localStorage.removeItem("filler0"));
  await lab.run("resume ring");
  await expect(lab.notice).toHaveCount(0);
  await (await open("#step=playground")).expect("servers", "cache-a cache-b cache-c cache-d big");
});

test("a long replay shows its progress, and can be stopped", async ({ open, page }) => {
  const lab = await open("#step=playground");
  await lab.run("rate 100000\nstore on\ntick 100");
  const replaying = lab.find("dialog").filter({ hasText: "Replaying" });
  const restarted = lab.find("#summary").filter({ hasText: "afresh" });

  // With the page's timers held, the replay cannot end before it has been looked at.
  await page.addInitScript(() => {
    const start = window.setInterval;
    Object.assign(window, {
      setInterval: (run: () => void, wait: number) => start(() => "released" in window && run(), wait),
    });
  });
  await page.reload();
  await expect(replaying.getByRole("progressbar")).toBeAttached();
  await page.evaluate("window.released = true");
  await expect(replaying).toBeHidden({ timeout: 60_000 });
  await lab.expect("rate", "100000");
  await expect(restarted).toHaveCount(0);

  await page.reload();
  await replaying.getByRole("button", { name: "Stop" }).click();
  await expect(restarted).toBeAttached();
  await lab.expect("rate", "100000");
});
