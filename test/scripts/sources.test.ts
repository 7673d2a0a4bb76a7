import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { BACKENDS } from "../../functions/backends.js";
import { SUBJECTS } from "../../scripts/puzzles/index.js";
import { CONTENTS } from "../../site/content/index.js";

const sourcesIn = (folder) => readdirSync(folder, { recursive: true }).filter((name) => /\.(ts|css)$/.test(name));

// The formatter leaves the inside of a template alone.
test("the site's CSS and templates keep to the width of other code", () => {
  const isProse = (line) => /^\s*(en: |ko: |const (en|ko) = )/.test(line);
  const wide = sourcesIn("site").flatMap((name) =>
    readFileSync(`site/${name}`, "utf8")
      .split("\n")
      .flatMap((line, index) => (line.length > 120 && !isProse(line) ? `site/${name}:${index + 1}` : [])),
  );
  expect(wide).toEqual([]);
});

test("a checkout keeps LF where git is set to write CRLF, as on Windows", () => {
  const cwd = mkdtempSync(join(tmpdir(), "gajichigi-checkout-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const git = (...words) => execFileSync("git", ["-c", "core.autocrlf=true", ...words], { cwd, stdio: "pipe" });
  copyFileSync(".gitattributes", join(cwd, ".gitattributes"));
  writeFileSync(join(cwd, "source.ts"), "one\ntwo\n");
  git("init");
  git("add", ".");
  git("checkout-index", "--all", "--prefix=copy/");
  expect(readFileSync(join(cwd, "copy/source.ts"), "utf8")).toBe("one\ntwo\n");
});

describe.each(BACKENDS.map((backend) => [backend.definition.name, backend]))("%s", (name, backend) => {
  test("is in every registry", () => {
    expect(SUBJECTS.map((subject) => subject.backend.definition)).toContain(backend.definition);
    expect(CONTENTS.map(({ definition }) => definition)).toContain(backend.definition);
    expect(JSON.parse(readFileSync("package.json", "utf8")).exports).toHaveProperty([`./${name}`]);
    expect(readFileSync("site/elements.ts", "utf8")).toContain(`./${name}/element.js`);
    expect(readFileSync("site/page.ts", "utf8")).toContain(`./${name}/page.js`);
  });

  test("names the same options and fields as its function takes", () => {
    expect(backend.definition.optionNames).toEqual(Object.keys(backend.optionFields));
    expect(backend.jsonFields).toEqual(Object.keys(backend.json().shape));
  });
});
