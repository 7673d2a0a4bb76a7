import { describe, expect, test } from "vitest";
import { factsOf } from "../../scripts/build/facts.js";
import { lessonOf } from "../../site/pages/lesson.js";
import { statementOf } from "../../site/pages/statement.js";
import { contentOf, LESSONS, read } from "../support/lessons.js";

const content = { ...contentOf("ladder"), lessonVariables: () => LESSONS.ladder.variables };

/** Builds the article with one edit to one file, and says on which line that is. */
function edited(name, from, to) {
  const file = `site/content/ladder/${name}.md`;
  const text = read(file);
  expect(text).toContain(from);
  const line = text.slice(0, text.indexOf(from)).split("\n").length;
  const articleOf = name.startsWith("lesson") ? lessonOf : statementOf;
  const readEdited = (path) => (path === file ? text.replace(from, () => to) : read(path));
  return { place: `${file}:${line}: `, build: () => articleOf(content, factsOf("ladder"), readEdited) };
}

test("a sentence is mended in one file, and stays text", () => {
  const { build } = edited("lesson.en", "At most three rungs may be added, so", "Say <b> & {% $judge.rows %}.\n\nSo");
  expect(build).toThrow(/same steps and figures/);
  expect(edited("lesson.en", "At most three rungs may be added, so", "Say <b> & *x*.\n\nSo").build()).toContain(
    "<p>Say &lt;b&gt; &amp; <em>x</em>.</p><p>So the obvious plan",
  );
});

test("a file saved on Windows gives the same page", () => {
  const asOnWindows = (path) => `\uFEFF${read(path).replaceAll("\n", "\r\n")}`;
  expect(lessonOf(content, factsOf("ladder"), asOnWindows)).toBe(lessonOf(content, factsOf("ladder"), read));
});

describe("the build fails, with the file and the line, on", () => {
  test.each([
    ["an unknown tag", "lesson.en", "{% run approach", "{% race approach", "Undefined tag: 'race'"],
    ["an unknown variable", "lesson.ko", "$sample.freeSlots", "$sample.slots", "Undefined variable: '$sample.slots'"],
    ["one in a statement", "statement.en", "$judge.maxAdded", "$judge.cap", "Undefined variable: '$judge.cap'"],
    ["one in an attribute", "lesson.en", "to=$bestSoFar", "to=$best", "Undefined variable: '$best'"],
    ["one in a list", "lesson.en", '["enter"]', "[$enter]", "Undefined variable: '$enter'"],
    ["a group for a number", "lesson.en", "$sample.freeSlots", "$sample.calls", "Attribute 'content' must be"],
    ["an unknown attribute", "lesson.en", "hide-answer=true", "hidden=true", "Invalid attribute: 'hidden'"],
    ["an unknown mistake", "lesson.en", '"first-found"', '"first"', "Attribute 'mistake' must match"],
    ["a guess with no right choice", "lesson.en", "equals=$braid.answer", "equals=7", "No choice of this guess"],
    ["a step with no id", "lesson.en", " {% #naive %}", "", "A step needs an id"],
    ["bold that Markdown does not see", "lesson.ko", "**가지치기**입니다", "**‘가지치기’**입니다", "This **"],
  ])("%s", (_name, file, from, to, message) => {
    const { place, build } = edited(file, from, to);
    expect(build).toThrow(`${place}${message}`);
  });

  test.each([
    ["a step's id", "lesson.ko", "{% #estimate %}", "{% #count %}"],
    ["an added step", "lesson.ko", "## 돌리기 전에", "## 덤 {% #extra %}\n\n## 돌리기 전에"],
    ["a figure's input", "lesson.en", "approach=$naive input=$small.input", "approach=$naive input=$sample.input"],
    ["an added figure", "lesson.en", "{% run approach", "{% compare input=$small.input /%}\n{% run approach"],
    ["a choice", "lesson.ko", "{% value=600 %}", "{% value=700 %}"],
    ["a statement's picture", "statement.ko", "$pictures.given", "$pictures.solved"],
  ])("languages that differ in %s", (_name, file, from, to) => {
    const { place, build } = edited(file, from, to);
    expect(build).toThrow(/same steps and figures.*\n.*\.en\.md:\d+: .*\n.*\.ko\.md:\d+: /);
    expect(build).toThrow(place);
  });

  test("languages that quote different numbers", () => {
    const { build } = edited("lesson.ko", "{% $stairs.calls.stretch %}", "{% $stairs.calls.bounded %}");
    expect(build).toThrow(/\.en\.md:\d+: .*\$stairs\.calls\.stretch.*\n.*\.ko\.md:\d+: .*\$stairs\.calls\.bounded/);
  });
});
