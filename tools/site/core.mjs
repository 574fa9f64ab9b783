// The lesson's module under Node, so that the build can draw what a page will later bring to life.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";

/** @returns {Promise<typeof import("../../web/page/base/bridge.ts")>} */
function loadBridge() {
  const options = { entryPoints: ["web/page/base/bridge.ts"], bundle: true, write: false };
  const code = buildSync({ ...options, format: "esm" }).outputFiles?.[0]?.text ?? "";
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

export async function loadCore() {
  // Emscripten's glue names these as it starts, and uses them only for a canvas.
  Object.assign(globalThis, { document: undefined, window: undefined });
  const { default: createModule } = await import(pathToFileURL("build/wasm/ringlab-core.js").href);
  const module = new WebAssembly.Module(readFileSync("build/wasm/ringlab-core.wasm"));
  /** @type {import("../../web/page/base/load.ts").Instantiate} */
  const instantiateWasm = (imports, done) => done(new WebAssembly.Instance(module, imports), module);
  /** @type {import("../../web/page/session/protocol.ts").Exports} */
  const exports = await createModule({ instantiateWasm });

  const { callModule, valueOrThrow, writeInput } = await loadBridge();
  for (const [bold, font] of ["regular", "bold"].entries()) {
    writeInput(exports, readFileSync(`build/fonts/${font}.ttf`));
    exports._ringlab_font(bold);
  }

  /** @type {import("../../web/page/session/core.ts").Core["ask"]} */
  const ask = (verb, ...values) => valueOrThrow(callModule(exports, verb, values));
  return { ask };
}
