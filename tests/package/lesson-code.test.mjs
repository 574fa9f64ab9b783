// The code in the cheat sheets, and on the main reading page, runs as it stands.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

/** What the Python in a step prints, with `more` run after it. */
function run(lesson, step, more) {
  const text = readFileSync(`dist/lessons/${lesson}.md`, "utf8");
  const [, code] = text.slice(text.indexOf(`{#${step}}`)).match(/^```python\n(.*?)^```/ms);
  return execFileSync("python3", { input: `${code}\n${more}`, encoding: "utf8" })
    .trim()
    .split("\n");
}

test("the ring gives each key the first point at or after it, and wraps", () => {
  const plainly = `
keys = [f"user:{i}" for i in range(3000)]
print(all(owner(k) == next((s for p, s in points if p >= h(k)), points[0][1]) for k in keys))
print(any(h(k) > points[-1][0] for k in keys))`;
  assert.deepEqual(run("consistent-hashing", "cheat-sheet", plainly), ["b", "True", "True"]);
  const [owner, ...held] = run("consistent-hashing", "config", plainly);
  assert.match(owner, /^cache-[a-d]$/);
  assert.deepEqual(held, ["True", "True"]);
});

test("rendezvous moves keys only to a newcomer", () => {
  const joined = `print({owner("abcd", k) for k in map(str, range(500)) if owner("abcd", k) != owner("abc", k)})`;
  assert.deepEqual(run("beyond-the-ring", "cheat-sheet", joined), ["cache-b", "{'d'}"]);
});
