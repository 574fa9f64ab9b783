// The files in lab/: the workers that run a learner's code, Python itself, and the programs to start from.
import { readdirSync, readFileSync } from "node:fs";
import { buildSync } from "esbuild";

/** @param {string} language */
const worker = (language) =>
  Buffer.from(
    buildSync({
      entryPoints: [`web/page/lab/workers/${language}.ts`],
      bundle: true,
      minify: true,
      write: false,
      format: "iife",
      loader: { ".py": "text" },
      // Pyodide has code for Node too, which a worker never comes to.
      external: ["node:*", "ws"],
      define: { "import.meta.url": '"file:///"' },
      // A frame with no origin can start only a classic worker. Pyodide refuses one, which it detects by `importScripts`.
      banner: { js: "importScripts = undefined;" },
      logOverride: { "direct-eval": "silent" },
    }).outputFiles[0]?.text ?? "",
  );

/** @param {string} folder */
const programsIn = (folder) =>
  Object.fromEntries(
    readdirSync(`lessons/lab/${folder}`, { withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ name }) => [`lab/${folder}/${name}`, readFileSync(`lessons/lab/${folder}/${name}`)]),
  );

export function labFiles() {
  const python = {
    "python.js": worker("python"),
    "pyodide.asm.wasm": readFileSync("node_modules/pyodide/pyodide.asm.wasm"),
    "python_stdlib.zip": readFileSync("node_modules/pyodide/python_stdlib.zip"),
  };
  return {
    /** The single file holds these too. */
    small: {
      "lab/sandbox.html": readFileSync("web/page/lab/sandbox.html"),
      "lab/javascript.js": worker("javascript"),
      ...programsIn("starters"),
    },
    large: Object.fromEntries(Object.entries(python).map(([name, bytes]) => [`lab/${name}`, bytes])),
    pythonSizes: Object.fromEntries(Object.entries(python).map(([name, bytes]) => [name, bytes.length])),
    solutions: programsIn("solutions"),
  };
}
