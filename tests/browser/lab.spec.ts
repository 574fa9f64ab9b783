// Writing a ring in the page.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { violations } from "./support/axe.ts";
import { hostCourse, launch } from "./support/course.ts";
import { savedBy } from "./support/saved.ts";
import { inRepository } from "./support/server.ts";
import { expect, Lab, test } from "./support/test.ts";
import { codeAfter, type Language, labSteps, Workbench } from "./support/workbench.ts";

const at = (step: string) => `?lesson=write-a-ring#step=${step}`;

for (const language of ["Python", "JavaScript"] as Language[]) {
  test(`in ${language}, each step's solution passes, and the ring then takes servers`, async ({ open }) => {
    const bench = await new Workbench(await open(at("search"))).choose(language);
    expect(await bench.check()).toContain("0 of 2 checks pass");
    for (const step of labSteps) {
      await bench.lab.expect("step", step);
      // Until then, the code of the step before fails.
      if (step !== "search") expect(await bench.check(), step).not.toMatch(/^(\d) of \1 /);
      expect(await bench.check(codeAfter(step, language)), step).toMatch(/^(\d) of \1 checks pass/);
      await bench.lab.skip.click();
    }
    const [, moved] = /From 4 servers to 5, your ring moved ([\d.]+)%/.exec(await bench.press("Add a server")) ?? [];
    expect(Math.abs(Number(moved) - 20)).toBeLessThan(6);
    await bench.lab.expect("size", "5");
  });
}

const unusual = {
  Python: {
    raises: "class Ring:\n    def __init__(self, vnodes):\n        print('<b>made</b>', vnodes)\n        1 / 0\n",
    error: "line 4: ZeroDivisionError",
    unreadable: "class Ring:\n    pass\n    def at(:\n",
    loops: "while True: pass",
    floods: "while True: print('y' * 80)",
  },
  JavaScript: {
    raises: "class Ring {\n  constructor(vnodes) {\n    console.log('<b>made</b>', vnodes);\n    null.x;\n  }\n}",
    error: "line 4: TypeError",
    unreadable: "class Ring {\n  a() {}\n  at(( {}\n}",
    loops: "for (;;);",
    floods: "for (;;) console.log('y'.repeat(80));",
  },
};

for (const [language, code] of Object.entries(unusual)) {
  test(`${language} that breaks, loops or floods is told so, and the next run works`, async ({ open }) => {
    const bench = await new Workbench(await open(at("search"))).choose(language as Language);
    expect(await bench.check(code.raises)).toContain(code.error);
    await expect(bench.lab.find(".printed pre")).toContainText("<b>made</b>");
    await expect(bench.lab.find(".blamed")).toHaveText(code.raises.split("\n")[3] ?? "");
    expect(await bench.check(code.unreadable)).toContain("line 3: SyntaxError");
    expect(await bench.check(code.floods)).toContain("printed more than 1 MB");
    expect(await bench.check(code.loops)).toContain("a loop that never ends");
    expect(await bench.check(codeAfter("search", language as Language))).toContain("2 of 2");
  });
}

test("Stop ends a run, and the code was saved before it began", async ({ open }) => {
  const bench = await new Workbench(await open(at("search"))).choose("JavaScript");
  await bench.write("for (;;); // mine");
  await bench.lab.button("Run the checks").click();
  expect(await bench.lab.frame.evaluate(() => JSON.stringify(localStorage))).toContain("// mine");
  await bench.lab.button("Stop").click();
  await expect(bench.status).toHaveText("Stopped.");
  await expect(bench.lab.find("iframe")).toHaveCount(0);
});

test("Python's own hash is found out by a second interpreter", async ({ open }) => {
  const bench = new Workbench(await open(at("hash")));
  const salted = `${codeAfter("wrap", "Python")}\n    def hash(self, text):\n        return hash(text) % 2**32\n`;
  expect(await bench.check(salted)).toContain("differs from one process to the next");
});

test("a mistake is named, and its stretch is drawn", async ({ open }) => {
  const bench = await new Workbench(await open(at("search"))).choose("JavaScript");
  const nearest = codeAfter("search", "JavaScript").replace(
    /}\s*$/,
    "at(to) { return this.ring.toSorted((a, b) => Math.abs(a[0] - to) - Math.abs(b[0] - to))[0][1]; } }",
  );
  expect(await bench.check(nearest)).toContain("You took the nearest point");
  await expect(bench.lab.find("body")).toContainText(/\d+% of the ring goes to the wrong server/);
});

test("the code reaches neither the page, its storage nor the network", async ({ open, page, site, guard }) => {
  guard.expectedErrors.push(/Content Security Policy/);
  const bench = await new Workbench(await open(at("search"))).choose("JavaScript");
  const answered: string[] = [];
  page.context().on("response", (response) => answered.push(response.url()));
  await bench.check(`
    const tried = (name, work) => { try { work(); print(name, "worked"); } catch { print(name, "refused"); } };
    tried("page", () => parent.document);
    tried("storage", () => localStorage.length);
    tried("database", () => indexedDB.open("x"));
    tried("network", () => { const it = new XMLHttpRequest(); it.open("GET", "${site}?mine", false); it.send(); });
    print(origin);
    class Ring {}`);
  const printed = "page refused\nstorage refused\ndatabase refused\nnetwork refused\nnull\n";
  expect(await bench.lab.find(".printed pre").textContent()).toContain(printed);
  expect(answered.filter((address) => address.includes("mine"))).toEqual([]);
});

test("code and passes survive a reload, a change of language and a look at the solution", async ({ open, page }) => {
  const bench = await new Workbench(await open(at("search"))).choose("JavaScript");
  await bench.check(`// mine\n${codeAfter("search", "JavaScript")}`);
  await bench.choose("Python");
  await bench.write("# also mine");
  await page.getByText("A solution").click();
  await bench.lab.reload();
  await expect(bench.editor).toHaveText("# also mine");
  await expect(bench.lab.find('.checks [data-verdict="right"]')).toHaveCount(2);
  await bench.choose("JavaScript");
  expect((await savedBy(bench.lab, "Download")).bytes.toString()).toMatch(/^\/\/ mine\n/);
});

test("what is downloaded is a program that `ringlab grade` passes", async ({ open }, info) => {
  const bench = new Workbench(await open(at("copies")));
  // Whatever works in the page must work there too.
  const dataclass = "from dataclasses import dataclass\n@dataclass\nclass Spare:\n    at: 'int'\n";
  for (const [language, runner, extra] of [
    ["Python", "python3", dataclass],
    ["JavaScript", process.execPath, 'const chat = () => { print("a"); console.info("b"); };\n'],
  ] as const) {
    const code = extra + codeAfter("copies", language).replace(/constructor\(.*\{/, "$& chat();");
    expect(await (await bench.choose(language)).check(code)).toMatch(/(\d+) of \1 checks/);
    const { name, bytes } = await savedBy(bench.lab, "Download");
    writeFileSync(info.outputPath(name), bytes);
    const said = execFileSync(inRepository("build/native/ringlab"), ["grade", "--", runner, info.outputPath(name)]);
    expect(said.toString()).toContain("12 of 12");
  }
});

test("it works by keyboard, with a way out of the editor, and says what it found", async ({ open, page }) => {
  const bench = await new Workbench(await open(at("search"))).choose("JavaScript");
  await bench.editor.focus();
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(page.getByRole("status").filter({ hasText: "0 of 2 checks pass" })).toContainText("It should give");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(bench.lab.button("Run the checks")).toBeFocused();
  expect(await violations(page)).toEqual([]);
});

test("nothing of it is fetched by another lesson, nor Python before it is run", async ({ open, page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await (await open("#step=1")).run("step cheat-sheet");
  expect(fetched.filter((address) => /lab\/|Workbench/.test(address))).toEqual([]);
  await new Workbench(await open(at("search"))).editor.waitFor();
  expect(fetched.filter((address) => /lab\/|Workbench/.test(address))).toEqual([expect.stringContaining("Workbench")]);
});

test("Python that fails to arrive says so, and is fetched again at the next press", async ({ open, page, guard }) => {
  guard.expectedErrors.push(/503/);
  await page.route(/python_stdlib/, (route) => route.fulfill({ status: 503 }), { times: 1 });
  const bench = new Workbench(await open(at("search")));
  expect(await bench.check()).toContain("This could not be loaded");
  expect(await bench.check()).toContain("0 of 2");
});

test("it runs under the policy in the docs, and names a policy that stops it", async ({ page, serve, guard }) => {
  const [, policy = ""] =
    /^(default-src .*worker-src.*)$/m.exec(readFileSync(inRepository("docs/embedding.md"), "utf8")) ?? [];
  const under = async (policy: string) => {
    const site = await serve({ headers: { "Content-Security-Policy": policy } });
    return new Workbench(await Lab.at(page, site + at("search"))).check();
  };
  expect(policy).not.toBe("");
  expect(await under(policy)).toContain("0 of 2");
  guard.expectedErrors.push(/Content Security Policy/);
  expect(await under(policy.replace("'unsafe-inline' 'unsafe-eval'", "'wasm-unsafe-eval'"))).toContain(
    "security policy",
  );
});

test("the single file runs JavaScript, with no network", async ({ page, context }) => {
  await context.setOffline(true);
  const file = pathToFileURL(inRepository("dist/ringlab-standalone.html")).href;
  const bench = new Workbench(await Lab.at(page, file + at("search")));
  await expect(page.getByText("runs JavaScript only")).toBeVisible();
  expect(await bench.check(codeAfter("search", "JavaScript"))).toContain("2 of 2");
});

test("in a course, passed checks are the score, and it warns that code is not kept", async ({ open, host, page }) => {
  const teacher = await open(at("search"));
  await teacher.button("Share or embed").click();
  await hostCourse(host, unzipSync((await savedBy(teacher, "Save as a SCORM zip")).bytes));
  const bench = new Workbench(await launch(page));
  await bench.lab.run("step search");
  await expect(bench.lab.find(".caution")).toContainText("Download it to keep it");
  const score = async () => Number(await page.evaluate("record.core.score.raw"));
  await bench.check(codeAfter("search", "JavaScript"));
  await expect.poll(score).toBe(14); // One step of seven.
});
