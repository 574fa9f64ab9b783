// What the build writes only when it knows the site's address.
import assert from "node:assert/strict";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { readingFiles, sitemap } from "../../tools/site/reading.mjs";

const listed = (xml) => [...xml.matchAll(/<url><loc>(.*)<\/loc><\/url>/g)].map(([, address]) => address);

test("the sitemap gives each page's whole address, as XML", () => {
  const xml = sitemap("https://example.org/a&b c/", ["./", "read/glossary.html"]);
  assert.deepEqual(listed(xml), [
    "https://example.org/a&amp;b%20c/",
    "https://example.org/a&amp;b%20c/read/glossary.html",
  ]);
});

test("each reading page is in the sitemap, and gives its address to search engines and on paper", async () => {
  const options = { entryPoints: ["web/page/reading/site.ts"], define: { readingStyle: '""' } };
  const [writer] = buildSync({ ...options, bundle: true, write: false, format: "esm" }).outputFiles;
  const origin = "https://example.org/ringlab/";
  const addresses = { regular: "regular.ttf", bold: "bold.ttf", embed: "embed.js" };
  const files = await readingFiles(writer.text, [], { origin, addresses, script: "" });

  const pages = Object.keys(files).filter((path) => path.endsWith(".html"));
  assert.ok(pages.includes("read/consistent-hashing.html"));
  for (const path of pages) {
    assert.ok(listed(files["sitemap.xml"]).includes(origin + path), path);
    assert.ok(files[path].includes(`<link rel="canonical" href="${origin}${path}">`), path);
    assert.ok(files[path].includes(`<p class="on-paper quiet">${origin}${path}</p>`), path);
  }
});
