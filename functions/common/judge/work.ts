// A program's calls beside those of our searches, and what they show that it lacks.
import type { NextIdea, Work } from "../../../lib/judge/protocol.js";
import { pathOf } from "../../../lib/places.js";
import type { Lang, Prose } from "../../../lib/prose.js";
import type { PuzzleTypes } from "../../../lib/puzzle.js";
import { callProbeCases } from "../diagnosis/cases.js";
import { DEFAULT_LIMITS } from "../fields.js";
import type { JudgedRun } from "./record.js";
import type { CallCounts, JudgeSetup } from "./setup.js";

const UNTOLD = {
  title: { en: "The lesson, one idea at a time", ko: "차근차근 배우기" },
  detail: {
    en: "Its calls do not tell which ideas it has, because we found no recursion in it that is shaped like the lesson's.",
    ko: "강의의 풀이와 같은 모양의 재귀를 찾지 못해서, 호출 횟수만으로는 어떤 가지치기를 쓰는지 알 수 없습니다.",
  },
} satisfies Record<string, Prose>;

export function workOf<T extends PuzzleTypes>(
  { backend, mistakeSet, comparisons }: JudgeSetup<T>,
  runs: readonly JudgedRun<T>[],
  lang: Lang,
): Work[] {
  // On any other input, our slowest searches would take too long.
  const probes = callProbeCases(mistakeSet).map(({ input }) => input);
  const probed = probes.flatMap((input) => runs.findLast((run) => run.step === "count" && run.input === input) ?? []);
  return probed.map(({ input, puzzle, calls = 0 }) => {
    const question = { puzzle, options: backend.optionsFor(puzzle, {}) };
    const searches = comparisons.flatMap(({ id, title, strategy, switches = [] }) => {
      const { status, stats } = backend.search(question, strategy, switches, DEFAULT_LIMITS);
      return status === "solved" ? { id, title: title[lang], calls: stats.nodesByDepth } : [];
    });
    return { input, calls, searches };
  });
}

/** The first of the lesson's ideas that the program lacks. If its calls cannot tell of one, nothing is claimed. */
export function nextIdeaOf<T extends PuzzleTypes>(
  { mistakeSet, ideas }: JudgeSetup<T>,
  work: readonly Work[],
  lang: Lang,
  site: string,
): NextIdea {
  const on = (input: string): Work | undefined => work.find((one) => one.input === input);
  const counts: CallCounts = {
    own: (input) => on(input)?.calls,
    ours: (input, comparison) => on(input)?.searches.find(({ id }) => id === comparison)?.calls ?? [],
  };
  const first = ideas.find((idea) => idea.isLacking(counts) !== false);
  const idea = first?.isLacking(counts) ? first : undefined;
  const { title, detail } = idea ?? UNTOLD;
  const query = new URLSearchParams({ ...(idea && { section: idea.section }), lang });
  const link = `${site.replace(/\/$/, "")}${pathOf(mistakeSet.definition, "learn")}?${query}`;
  return { section: idea?.section ?? null, title: title[lang], detail: detail[lang], link };
}
