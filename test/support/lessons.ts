import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { BACKENDS } from "../../functions/backends.js";
import { randomLadder } from "../../lib/ladder/rules.js";
import { seededRandom } from "../../lib/numbers.js";
import { PROGRAM_LANGUAGES, programOf, sourceOf } from "../../lib/programs.js";
import { randomYut } from "../../lib/yut/rules.js";
import { factsOf } from "../../scripts/build/facts.js";
import { featuresOf } from "../../site/content/content.js";
import { CONTENTS } from "../../site/content/index.js";
import { readLesson } from "../../site/pages/lesson.js";
import { splitSections, textOf } from "../../site/pages/markdown.js";
import { programsOf } from "../../site/pages/programs.js";

export const read = (path) => readFileSync(path, "utf8");
export const backendOf = (puzzle) => BACKENDS.find(({ definition }) => definition.name === puzzle);
export const contentOf = (puzzle) => CONTENTS.find(({ definition }) => definition.name === puzzle);
const programsFor = (puzzle) => programsOf(contentOf(puzzle), read);

const tagsNamed = (name, nodes) =>
  nodes.flatMap((node) => (node.name === name ? node : tagsNamed(name, node.children ?? [])));

/** A lesson as the build reads it. `sections` leaves out the exercises and the closing words. */
function lessonOf(content) {
  const facts = factsOf(content.definition.name);
  const variables = content.lessonVariables(facts);
  const blocks = readLesson({ ...content, lessonVariables: () => variables }, facts, read);
  const [en, ko] = [blocks.en, blocks.ko].map((all) => splitSections(all).sections.slice(0, -2));
  const sections = en.map(({ heading, body }, index) => {
    const choices = tagsNamed("button", body);
    const right = choices.findIndex(({ attributes }) => attributes.class === "correct");
    return {
      id: heading.attributes.id,
      title: { en: textOf(heading), ko: textOf(ko[index].heading) },
      guess: choices.length > 0 ? { choices: choices.map(textOf), right } : undefined,
    };
  });
  return { facts, variables, sections, listings: tagsNamed("gaji-program", blocks.en) };
}

export const LESSONS = Object.fromEntries(CONTENTS.map((content) => [content.definition.name, lessonOf(content)]));

export const sourceFor = (puzzle, language, features, lang = "ko") =>
  sourceOf(programOf(programsFor(puzzle), language, features), language, lang);

/** For each language: a counter, the line that adds to it, and a way to print it after the answer. */
const COUNTING = {
  python: ["calls = [0]", "    calls[0] += 1", (text) => `${text}print(calls[0])\n`],
  javascript: ["let calls = 0;", "calls++;", (text) => `${text}console.log(calls);\n`],
  cpp: ["long long calls;", "calls++;", (text) => text.replace(/}\n$/, "cout << calls;}")],
  java: ["", "calls++;", (text) => text.replace(/}\n}\n$/, "System.out.println(calls);} static long calls;}")],
};

/** The program as the page shows it, made to print its calls too. */
export function countingSource(puzzle, language, features) {
  const [counter, increment, ending] = COUNTING[language];
  const lines = programOf(programsFor(puzzle), language, features).flatMap((line) =>
    line.markers.includes("enter") ? [line, { code: increment }] : line,
  );
  return ending(`${counter}\n${sourceOf(lines, language, "ko")}`);
}

/**
 * Every program that the lesson shows or quotes, with the runs that hold it to the page: the samples, and whatever is
 * quoted of it. A run that is known to take more than `mostCalls` is left out.
 */
export function shownPrograms(puzzle, mostCalls) {
  const { facts, listings } = LESSONS[puzzle];
  const { definition } = backendOf(puzzle);
  const shown = listings.flatMap(({ attributes: { features, baseline } }) =>
    (baseline ? [features, baseline] : [features]).map((list) => JSON.parse(list)),
  );
  const keys = new Set([...shown, ...facts.quotedCalls.map(({ features }) => features)].map(String));

  return [...keys].map((key) => {
    const features = key.split(",");
    const mistake = features.find((feature) => facts.mistakes.includes(feature));
    const quoted = mistake
      ? facts.quotedOutputs.filter((quote) => quote.mistake === mistake)
      : facts.quotedCalls.filter((quote) => `${quote.features}` === key);
    const strategy = definition.strategies.find((name) => features.includes(name)) ?? "custom";
    const approach = { strategy, rules: features.filter((feature) => definition.switches.includes(feature)) };
    const runOn = (input) =>
      mistake
        ? { input, output: facts.output(mistake, input) }
        : { input, output: facts.answer(input), calls: facts.count(approach, input).nodes };
    // One sample is enough for a search that makes the same calls on all of them.
    const samples = strategy === "enumerate" ? [] : definition.samples;
    const inputs = new Set([...samples, ...quoted.map(({ input }) => input)]);
    return { key, features, runs: [...inputs].map(runOn).filter(({ calls = 0 }) => calls <= mostCalls) };
  });
}

/** Runs the JavaScript program, and gives its output and its calls. */
function runnerOf(puzzle, features) {
  const program = new Function("require", "console", countingSource(puzzle, "javascript", features));
  return (input) => {
    const printed = [];
    program(() => ({ readFileSync: () => input }), { log: (value) => printed.push(value) });
    return { input, output: printed[0], calls: printed[1] };
  };
}

/** Checks one of `shownPrograms` in JavaScript. */
export function expectQuotedRuns(puzzle, { features, runs }) {
  expect(runs.length).toBeGreaterThan(0);
  expect(runs.map(({ input }) => runnerOf(puzzle, features)(input))).toMatchObject(runs);
}

const QUESTIONS = {
  ladder: (random) => ({
    puzzle: randomLadder(random, random(2, 6), random(1, 4), random(0, 6)),
    options: { maxAdded: 3 },
  }),
  yut: (random) => ({ puzzle: randomYut(random, 10), options: { pieces: 4 } }),
};

/** On seeded inputs, the approach's program makes the calls that the function does, and has one line for each kind. */
export function expectProgramMakesTree(puzzle, approach, rounds) {
  const { strategy, rules = [] } = approach;
  const [backend, features] = [backendOf(puzzle), featuresOf(approach)];
  const [random, run] = [seededRandom(1), runnerOf(puzzle, features)];
  const needed = new Set();
  for (let round = 0; round < rounds; round++) {
    const question = QUESTIONS[puzzle](random);
    const limits = { timeLimitMs: Infinity, maxNodes: Infinity, trace: 5000 };
    const { answer, reason, stats, trace } = backend.search(question, strategy, rules, limits);
    const { output, calls } = run(backend.definition.text.print(question.puzzle));
    expect(output, `${features}`).toBe(answer);
    // Our `bounded` also leaves out its last round once it has proved a board impossible.
    if (strategy !== "bounded" || reason !== "impossible") expect(calls, `${features}`).toBe(stats.nodes);
    for (const { rule, outcome } of trace) needed.add(rule ?? outcome);
  }
  const programs = programsFor(puzzle);
  for (const language of PROGRAM_LANGUAGES) {
    const markers = programOf(programs, language, features).flatMap((line) => line.markers);
    for (const marker of needed) {
      expect(
        markers.filter((one) => one === marker),
        `${language} ${features}`,
      ).toEqual([marker]);
    }
  }
}
