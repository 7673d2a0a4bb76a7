import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";

const metaOf = (bundle) => JSON.parse(readFileSync(`dist/meta/${bundle}.json`, "utf8"));
const sourcesOf = (bundle) => Object.keys(metaOf(bundle).inputs);
const gzipped = (url) => gzipSync(readFileSync(`dist/site${url}`)).length;

test.each(["ladder", "yut"])(
  "the %s function holds its own solver, and nothing of another puzzle or the site",
  (puzzle) => {
    const sources = sourcesOf(puzzle).filter((file) => /^(lib|functions|site|cli|scripts)\//.test(file));
    expect(sources).toContain(`functions/${puzzle}/search/index.ts`);
    const own = new RegExp(`^functions/(${puzzle}|common)/|^lib/((${puzzle}|reader|judge)/)?[^/]+$`);
    expect(sources.filter((file) => !own.test(file))).toEqual([]);
  },
);

test.each(["ladder", "yut"])("to solve, the %s function loads nothing of the diagnosis", (puzzle) => {
  const { outputs } = metaOf(puzzle);
  const entry = `dist/functions/${puzzle}.mjs`;
  const atOnce = outputs[entry].imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => path);
  const loaded = [entry, ...atOnce].flatMap((file) => Object.keys(outputs[file].inputs));
  expect(loaded).toContain(`functions/${puzzle}/search/fast/index.ts`);
  expect(loaded.filter((file) => /^functions.*\/(diagnosis|mistakes|judge)\//.test(file))).toEqual([]);
});

test.each(["elements", "page"])("the %s script takes its rules from lib/, and no code from functions/", (bundle) => {
  expect(sourcesOf(bundle)).toContain("lib/yut/rules.ts");
  expect(sourcesOf(bundle).filter((file) => /^(functions|cli|scripts)\//.test(file))).toEqual([]);
});

test.each([
  ["ladder", [], 60_000],
  ["yut", [], 60_000],
  ["embed", ["/elements/ladder.js"], 30_000],
  ["embed", ["/elements/yut.js"], 30_000],
])("the first load of /%s/, with %j, is at most %i bytes of gzipped script", (page, later, budget) => {
  const scripts = readFileSync(`dist/site/${page}/index.html`, "utf8").match(/\/assets\/[^"]+\.js/g);
  expect([...scripts, ...later].map(gzipped).reduce((total, size) => total + size)).toBeLessThanOrEqual(budget);
});

test.each([
  ["/elements.js", 40_000],
  ["/elements/ladder.js", 30_000],
  ["/elements/yut.js", 30_000],
  ["/elements/ladder/search.js", 35_000],
  ["/elements/yut/search.js", 35_000],
])("%s is all that an embed loads, and at most %i bytes gzipped", (script, budget) => {
  expect(metaOf("elements").outputs[`dist/site${script}`].imports).toEqual([]);
  expect(gzipped(script)).toBeLessThanOrEqual(budget);
});

test.each(["/elements.js", "/elements/ladder.js", "/elements/yut.js"])("%s holds nothing of the tree", (script) => {
  const sources = Object.keys(metaOf("elements").outputs[`dist/site${script}`].inputs);
  expect(sources).toContain("site/elements/puzzle-element.ts");
  expect(sources.filter((file) => /search|lesson/.test(file))).toEqual([]);
});
