// Runs clang-tidy on every C++ file of the project, a folder at a time as the build compiles them. A unit that has
// passed is skipped until one of its files or the settings change.
// usage: node tidy.mjs LLVM-BIN BUILD-FOLDER STAMP-FOLDER FILE...
import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, relative, resolve } from "node:path";
import { promisify } from "node:util";

const [llvm = "", build = "", stamps = "", ...files] = process.argv.slice(2);
const tidy = join(llvm, "clang-tidy");
const settings = execFileSync(tidy, ["--version"]) + readFileSync(".clang-tidy", "utf8");

/** @type {{ file: string, command: string }[]} */
const database = JSON.parse(readFileSync(join(build, "compile_commands.json"), "utf8"));
const unseen = new Set(files.map((name) => resolve(name)));
const ours = database.filter(({ file }) => unseen.has(file) || file.includes("/Unity/"));

const scanned = join(build, "own_commands.json");
// The commands do not say where clang's own headers are.
const resources = execFileSync(join(llvm, "clang"), ["-print-resource-dir"], { encoding: "utf8" }).trim();
// The scan goes without precompiled headers, so that it lists the files in them too.
const precompiled = / -Xclang -include-pch -Xclang "?(.*?\.pch)"?/;
const forClang = ours.map((entry) => ({
  ...entry,
  command: `${entry.command.replace(precompiled, "")} -resource-dir "${resources}"`,
}));
writeFileSync(scanned, JSON.stringify(forClang));
const scan = execFileSync(
  join(llvm, "clang-scan-deps"),
  ["-compilation-database", scanned, "-format", "experimental-full"],
  { encoding: "utf8", maxBuffer: 2 ** 28 },
);

/** @type {Map<string, string>} Each unit's stamp, named after all that it is made of. */
const stampOf = new Map();
for (const unit of JSON.parse(scan)["translation-units"]) {
  const { "input-file": file, "file-deps": parts } = unit.commands[0];
  const hash = createHash("sha256").update(settings);
  for (const part of parts) {
    unseen.delete(part);
    if (!part.startsWith("/usr/")) hash.update(readFileSync(part));
  }
  stampOf.set(file, join(stamps, hash.digest("hex")));
}
if (unseen.size > 0) throw new Error(`no CMake target has ${[...unseen].join(", ")}`);

const waiting = [...stampOf].filter(([, stamp]) => !existsSync(stamp));
console.log(`clang-tidy: ${waiting.length} of ${stampOf.size} units have changed since they last passed`);
mkdirSync(stamps, { recursive: true });
const headers = new Set(ours.flatMap(({ command }) => precompiled.exec(command)?.[1] ?? []));
execFileSync("cmake", ["--build", build, "--target", ...[...headers].map((path) => relative(build, path))]);

async function work() {
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const [file, stamp] = next;
    try {
      await promisify(execFile)(tidy, ["-p", build, "--quiet", file]);
      writeFileSync(stamp, "");
    } catch (error) {
      console.error(/** @type {{ stdout?: string }} */ (error).stdout || error);
      process.exitCode = 1;
    }
  }
}
await Promise.all(Array.from({ length: availableParallelism() }, work));
