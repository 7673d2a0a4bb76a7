import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { FLOOR, FLOOR_FEATURES } from "../../lib/browsers.js";
import { theme } from "../../site/ui/theme.js";
import { tooNewInCss, tooNewInScripts } from "../support/browser-features.js";

/** Features that some browser at the floor lacks, with why it does no harm there. */
const HARMLESS = {
  "<input webkitdirectory>": "Without it the button picks single files, and a touch screen hides it.",
  "cursor: pointer": "A phone has no pointer.",
  "cursor: default": "A phone has no pointer.",
  resize: "On iOS a text box keeps its size.",
  "resize: vertical": "On iOS a text box keeps its size.",
  "user-select": "Safari's prefixed property is beside it.",
  "-webkit-tap-highlight-color": "It removes a highlight that other browsers do not draw.",
  "font-family: ui-monospace": "Other families follow it.",
  "<textarea autocapitalize>": "It matters only to a phone's keyboard.",
  "<input autocapitalize>": "It matters only to a phone's keyboard.",
  "<iframe loading>": "Without it a frame loads at once.",
};

const sources = (ending) =>
  ["site", "lib", "judge"]
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .filter((file) => file.endsWith(ending) && !/\b(node|standalone)[\\/]|[\\/]node\.ts$/.test(file));

test("site/, lib/ and judge/ use nothing that a browser at the floor lacks", () => {
  const found = [
    ...tooNewInScripts(sources(".ts")),
    ...sources(".css").map((file) => [file, tooNewInCss(readFileSync(file, "utf8"))]),
    ["the colours and shapes that the theme computes", tooNewInCss(theme.cssText)],
  ];
  const harmful = (name) => !Object.hasOwn(HARMLESS, name);
  expect(found.flatMap(([file, names]) => names.filter(harmful).map((name) => `${file}: ${name}`))).toEqual([]);
});

test.each([
  ["a { --ink: light-dark(red, blue) }", ["light-dark()"]],
  ["@supports (color: light-dark(red, red)) { a { color: light-dark(red, blue); top: 1lh } }", ["lh"]],
  ["a:has(b) { field-sizing: content }", [":has", "field-sizing", "field-sizing: content"]],
  [
    "a { grid-template-rows: subgrid; & b { top: round(1px, 2px) } }",
    ["grid-template-rows: subgrid", "nesting", "round()"],
  ],
  ["@starting-style { a { height: 100dvh; color: color-mix(in srgb, red, blue) } }", ["@starting-style"]],
])("the check of %s finds %j", (text, names) => {
  expect(tooNewInCss(text)).toEqual(names);
});

test("the check finds new APIs however they are reached", () => {
  const uses = {
    any: "AbortSignal.any([]);",
    groupBy: "Object.groupBy([1], String);",
    union: "new Set().union(new Set());",
    withResolvers: "const { withResolvers } = Promise;",
    map: "new Map().keys().map(String);",
    bytes: 'fetch("").then((response) => response.bytes());',
    showPopover: 'document.querySelector("p")?.showPopover();',
    requestIdleCallback: "requestIdleCallback(() => {});",
    Segmenter: "new Intl.Segmenter();",
    "the v flag": "/a/v;",
    "<search>": "html`<search></search>`;",
    "<p popover>": "html`<p popover></p>`;",
    ":state": "css`a:state(b) {}`;",
  };
  const folder = mkdtempSync(join(tmpdir(), "gajichigi-floor-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "uses.ts");
  writeFileSync(file, `${Object.values(uses).join("\n")} [1].at(0); structuredClone(1);`);
  expect(tooNewInScripts([file])).toEqual([[file, Object.keys(uses)]]);
});

test("the page's notice and the manual keep to the same floor", () => {
  expect(readFileSync("site/page.css", "utf8").replace(/\s+/g, " ")).toContain(`@supports ${FLOOR_FEATURES} {`);
  const manual = readFileSync("docs/embedding.md", "utf8");
  for (const version of Object.values(FLOOR)) expect(manual).toContain(`| ${version} |`);
});
