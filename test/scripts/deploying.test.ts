import { readdirSync, readFileSync } from "node:fs";
import { parse } from "smol-toml";
import { expect, test } from "vitest";

const { headers } = parse(readFileSync("netlify.toml", "utf8"));
const files = readdirSync("dist/site", { recursive: true }).map((name) => `/${name.replaceAll("\\", "/")}`);
const paths = files.flatMap((file) => [...new Set([file, file.replace(/index\.html$/, "")])]);
const rulesFor = (path) =>
  headers.filter((rule) => (rule.for.endsWith("*") ? path.startsWith(rule.for.slice(0, -1)) : path === rule.for));
const policiesOf = (path) => rulesFor(path).flatMap(({ values }) => values["Content-Security-Policy"] ?? []);

test("no two rules set one header on one path", () => {
  const setTwice = paths.filter((path) => {
    const names = rulesFor(path).flatMap(({ values }) => Object.keys(values));
    return new Set(names).size < names.length;
  });
  expect(setTwice).toEqual([]);
});

test("every page has the same strict policy, and every worker its own", () => {
  const pages = paths.filter((path) => /(\.html|\/)$/.test(path));
  const workers = paths.filter((path) => /^\/runtimes\/.*\.js$/.test(path));
  expect(Math.min(pages.length, workers.length)).toBeGreaterThan(3);
  expect(policiesOf("/")).toEqual([expect.stringContaining("default-src 'none'; script-src 'self';")]);
  for (const page of pages) expect(policiesOf(page), page).toEqual(policiesOf("/"));
  for (const worker of workers)
    expect(policiesOf(worker), worker).toEqual([expect.stringContaining("wasm-unsafe-eval")]);
});

test.each([
  [
    "licenses.txt",
    ["pyodide ", "Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "LLVM", "@codemirror/view ", "lit-html "],
  ],
  ["gajichigi.mjs", ["// fflate ", "// zod ", "// Permission is hereby granted"]],
])("/%s has the notices of what we hand out", (file, notices) => {
  const text = readFileSync(`dist/site/${file}`, "utf8");
  expect(notices.filter((notice) => !text.includes(notice))).toEqual([]);
});
