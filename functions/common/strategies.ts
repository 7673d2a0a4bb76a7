// `/strategies`: one input under every strategy, counted cheaply enough to go with each answer.
import type { Compared, Count, Settings } from "../../lib/api.js";
import type { Glossary } from "../../lib/glossary.js";
import type { Lang } from "../../lib/prose.js";
import type { PuzzleTypes } from "../../lib/puzzle.js";
import type { Backend } from "./backend.js";
import type { Unchecked } from "./fields.js";
import { type Endpoint, jsonReply } from "./http/response.js";
import { notesOf, readQuestion } from "./solving.js";

/** Half of what a solve may take, since a page asks for these counts with every answer. */
const DEFAULT_TOTAL_MS = 1000;

type CompareSettings<T extends PuzzleTypes> = Pick<
  Settings<T["strategy"], T["switch"]>,
  "input" | "rules" | "timeLimitMs" | "lang"
>;

function mapValues<From, To>(record: Readonly<Record<string, From>>, map: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]));
}

const glossaryIn = ({ strategies, rules, checks, depth }: Glossary, lang: Lang): Compared["glossary"] => ({
  strategies: mapValues(strategies, ({ idea }) => idea[lang]),
  rules: mapValues(rules, ({ name, why }) => ({ name: name[lang], why: why[lang] })),
  checks: checks[lang],
  depth: depth[lang],
});

export function strategiesEndpoint<T extends PuzzleTypes>(backend: Backend<T>, glossary: Glossary): Endpoint {
  const { input, rules, timeLimitMs, lang } = backend.settingsFields;
  const fields = {
    input,
    rules: { ...rules, about: "Also count `custom`, with these rules." },
    timeLimitMs: { ...timeLimitMs, about: `The milliseconds for all counts. Default: ${DEFAULT_TOTAL_MS}.` },
    lang,
  };

  function compare(request: Unchecked): Compared {
    const start = performance.now();
    const { puzzle, options, settings, remarks } = readQuestion<T, CompareSettings<T>>(backend, fields, request);
    const { rules, timeLimitMs = DEFAULT_TOTAL_MS, lang = "en" } = settings;
    const names = backend.definition.strategies.filter((name) => rules || name !== "custom");
    const counts = names.map((name, index): [string, Count] => {
      // An equal share of the time that is left, so that one slow count cannot starve the rest.
      const share = Math.max(1, (start + timeLimitMs - performance.now()) / (names.length - index));
      return [name, backend.count({ puzzle, options }, name, rules ?? [], share)];
    });
    const notes = notesOf(remarks, lang);
    return { puzzle, options, strategies: Object.fromEntries(counts), glossary: glossaryIn(glossary, lang), notes };
  }

  return {
    path: "/strategies",
    methods: ["GET", "POST"],
    summary: "The nodes of every strategy, counted quickly, and what the names of strategies and rules mean",
    fields: { ...backend.optionFields, ...fields },
    answer(request) {
      const compared = compare(request);
      const cutShort = Object.values(compared.strategies).some(({ stoppedBy }) => stoppedBy === "time");
      return jsonReply(compared, !cutShort);
    },
  };
}
