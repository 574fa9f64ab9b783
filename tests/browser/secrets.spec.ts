// What is pasted beside a config's servers lasts as long as the tab, and goes no further.
import { inflateSync } from "node:zlib";
import { expect, Lab, test } from "./support/test.ts";

const secret = "hunter2";
const pool = `pool:\n  distribution: ketama\n  redis_auth: ${secret}\n  servers:\n    - a:1:1\n    - b:1:1\n`;
const broken = `${pool}    - ${secret} is no server at all\n`;
const notebookKey = "ringlab:consistent-hashing:::notebook";

/** All that would outlast the tab, once the page has written what it is waiting to. */
const lasting = (lab: Lab) =>
  lab.frame.evaluate(() => {
    document.dispatchEvent(new Event("visibilitychange"));
    return JSON.stringify({ ...localStorage });
  });

async function enter(lab: Lab, line: string): Promise<void> {
  await lab.find(".console textarea").fill(line);
  await lab.find(".console textarea").press("Enter");
}

for (const [way, give] of Object.entries({
  "the config box": (lab: Lab) => lab.find(".config").fill(pool),
  "a dropped file": (lab: Lab) => lab.drop(".stage", "nutcracker.yml", pool),
  "the command box": (lab: Lab) => enter(lab, `config ${JSON.stringify(pool)}`),
})) {
  test(`a password given by ${way} is neither stored nor shared`, async ({ open, context, site }) => {
    const lab = await open("#step=playground");
    await give(await lab.unfold());
    await lab.expect("size", "2");
    expect(await lasting(lab)).not.toContain(secret);

    await lab.button("Share or embed").click();
    await expect(lab.find("#share-link")).toHaveValue(/link=/);
    const [, packed = ""] = (await lab.find("#share-link").inputValue()).split("link=");
    const link = inflateSync(Buffer.from(packed, "base64url")).toString();
    expect(link).toContain("a:1:1");
    expect(link).not.toContain(secret);
    const later = await Lab.at(await context.newPage(), `${site}#step=playground`);
    await later.expect("servers", await lab.query("servers"));
  });
}

test("a config in the box for keys is not stored, and a list of keys is", async ({ open }) => {
  const lab = await (await open("#step=playground")).unfold();
  await lab.find(".key-list summary").click();
  const box = lab.find(".key-list textarea");
  await box.fill("{user:7}:cart\n10.0.0.1:80\n");
  expect(await lasting(lab)).toContain("{user:7}:cart");
  await box.fill(pool);
  expect(await lasting(lab)).not.toContain(secret);
  await lab.reload();
  await expect(box).toHaveValue(pool);
});

test("text that cannot be read outlasts a reload, and not the tab", async ({ open, context, site }) => {
  const lab = await open("#step=playground");
  await lab.unfold();
  await lab.find(".config").fill(broken);
  await enter(lab, `config ${JSON.stringify(broken)}`);
  await lab.reload();
  await expect(lab.find(".config")).toHaveValue(broken);
  await expect(lab.find(".log")).toContainText(secret);
  expect(await lasting(lab)).not.toContain(secret);
  await expect((await Lab.at(await context.newPage(), `${site}#step=playground`)).find(".config")).toHaveValue("");
});

test("the drafts in an old notebook open, in every step, and leave the browser's storage", async ({ page, site }) => {
  const typed = (box: string, text: string) => `typed ${box} ${JSON.stringify(text)}\n`;
  const draft = typed("config", broken) + typed("config-refusal", '{"message":"no port","line":7,"pool":""}');
  const notebook = `ringlab-notebook 1\nin config\n${draft}in playground\n${draft}${typed("keys", "mine")}end\n`;
  await page.goto(`${site}NOTICES.txt`);
  await page.evaluate(([key = "", text = ""]) => localStorage.setItem(key, text), [notebookKey, notebook]);

  const lab = await Lab.at(page, `${site}#step=config`);
  await expect(lab.find(".config")).toHaveValue(broken);
  expect(await lasting(lab)).not.toContain(secret);
  await lab.reload();
  await lab.run("resume playground");
  await expect(lab.find(".config")).toHaveValue(broken);
  await expect(lab.find(".key-list textarea")).toHaveValue("mine");
});
