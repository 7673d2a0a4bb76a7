import { BACKENDS } from "../../functions/backends.js";
import { programOf, sourceOf } from "../../lib/programs.js";
import { LESSONS } from "../../scripts/lessons/index.js";
import { programsOf } from "../../scripts/lessons/programs.js";
import { SUBJECTS } from "../../scripts/puzzles/index.js";

export const backendOf = (puzzle) => BACKENDS.find(({ definition }) => definition.name === puzzle);
export const programsFor = (puzzle) => programsOf(puzzle, LESSONS[puzzle].annotations);

export function figuresOf(puzzle) {
  const { opening, sections, exercises } = LESSONS[puzzle];
  const parts = [opening, sections.map(({ setup, reveal }) => [setup, reveal]), exercises.map(Object.values)];
  return parts.flat(Infinity).filter((block) => block?.tag);
}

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
  const { facts } = LESSONS[puzzle];
  const { definition } = backendOf(puzzle);
  const { mistakeSet } = SUBJECTS.find(({ backend }) => backend.definition === definition);
  const figures = figuresOf(puzzle).filter(({ tag }) => tag === "gaji-program");
  const shown = figures.flatMap(({ attributes: { features, baseline } }) =>
    baseline ? [features, baseline] : [features],
  );
  const keys = new Set([...shown, ...facts.quotedCalls.map(({ features }) => features)].map(String));

  return [...keys].map((key) => {
    const features = key.split(",");
    const mistake = features.find((feature) => mistakeSet.mistakes.some(({ id }) => id === feature));
    const quoted = mistake
      ? facts.quotedOutputs.filter((quote) => quote.mistake === mistake)
      : facts.quotedCalls.filter((quote) => `${quote.features}` === key);
    const strategy = definition.strategies.find((name) => features.includes(name)) ?? "custom";
    const search = { strategy, rules: features.filter((feature) => definition.switches.includes(feature)) };
    const runOn = (input) =>
      mistake
        ? { input, output: facts.output(mistake, input) }
        : { input, output: facts.answer(input), calls: facts.count(search, input).nodes };
    // One sample is enough for a search that makes the same calls on all of them.
    const samples = strategy === "enumerate" ? [] : definition.samples;
    const inputs = new Set([...samples, ...quoted.map(({ input }) => input)]);
    return { key, features, runs: [...inputs].map(runOn).filter(({ calls = 0 }) => calls <= mostCalls) };
  });
}
