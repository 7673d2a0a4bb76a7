// Every `$name` in the ladder's lesson. Most are grouped by input: `$stairs.calls.bounded` is the number of calls that
// `bounded` makes on the stairs.

import { SAMPLES, WORST_CASE } from "../../../lib/ladder/index.js";
import { JUDGE, misplacedTokens } from "../../../lib/ladder/rules.js";
import { ladderText } from "../../../lib/ladder/text.js";
import { upTo } from "../../../lib/numbers.js";
import type { Prose } from "../../../lib/prose.js";
import { readText } from "../../../lib/reader/index.js";
import type { Approach, Chart, Facts, Variables } from "../content.js";

const SAMPLE = SAMPLES[2];
/** Small enough to draw whole, and yet every rule removes something from it. */
const SMALL = "5 4 4\n1 3\n3 2\n3 4\n4 2";
/** It has long free stretches. */
const TALL = "4 2 6\n3 1\n3 3";
/** As large as the worst case, but with so few tokens astray that no bound ends it at once. */
const STAIRS = "10 4 30\n1 1\n2 2\n3 3\n4 4";
/** Three rungs solve it, but only low down. */
const LATE = "10 3 30\n20 5\n25 7\n29 9";
const BRAID = "3 6 6\n1 1\n2 2\n3 1\n4 2\n5 1\n6 2";
const ODD_COLUMNS = "6 8 7\n1 2\n2 1\n2 4\n3 2\n4 1\n5 2\n6 1\n6 5";
const EMPTY = `${JUDGE.lines} 0 ${JUDGE.rows}`;

const withRule = (before: Approach, rule: string, name: Prose): Approach => ({
  name,
  strategy: "custom",
  rules: [...(before.rules ?? []), rule],
});

const naive: Approach = { name: { en: "Try everything (naive)", ko: "전부 해 보기 (naive)" }, strategy: "naive" };
const bestSoFar = withRule(naive, "best-so-far", { en: "+ stop at the best so far", ko: "+ 최솟값에서 멈추기" });
const pruned = withRule(bestSoFar, "start-row", {
  en: "+ never go back up (pruned)",
  ko: "+ 윗행으로 돌아가지 않기 (pruned)",
});
const noCall = withRule(pruned, "no-call-past-cap", { en: "+ no call past the cap", ko: "+ 한도에서 호출하지 않기" });
const inOrder = withRule(noCall, "strict-order", { en: "+ strict order", ko: "+ 같은 행에서도 순서대로" });
const misplaced = withRule(inOrder, "misplaced-tokens", { en: "+ count misplaced tokens", ko: "+ 어긋난 말 세기" });
const stretch = withRule(misplaced, "free-stretch", { en: "+ one slot a stretch", ko: "+ 빈 구간마다 한 자리" });
const bounded: Approach = {
  name: { en: "+ rising limits (bounded)", ko: "+ 한도를 늘려 가며 (bounded)" },
  strategy: "bounded",
};
const fast: Approach = { name: { en: "fast", ko: "fast" }, strategy: "fast" };

/** In the lesson's order. */
const APPROACHES = { naive, bestSoFar, pruned, noCall, inOrder, misplaced, stretch, bounded };

const astray = (input: string): number => misplacedTokens(readText(ladderText, input).puzzle).length;

function charts(facts: Facts): Record<string, Chart> {
  const reach = facts.count(naive, WORST_CASE).log10;
  const all = Object.values(APPROACHES);
  const inputs = [
    { name: { en: "Sample 3", ko: "예제 3" }, input: SAMPLE },
    { name: { en: "Worst case", ko: "최악의 입력" }, input: WORST_CASE },
    { name: { en: "Stairs", ko: "계단" }, input: STAIRS },
  ];
  const upToApproach = (last: Approach, firstInput: string): Chart => ({
    approaches: all.slice(0, all.indexOf(last) + 1),
    inputs,
    opening: inputs.findIndex(({ input }) => input === firstInput),
    reach,
  });
  const heights = upTo(JUDGE.rows).map((rows) => ({
    name: { en: `The worst case with H = ${rows}`, ko: `최악의 입력에서 H = ${rows}일 때` },
    input: WORST_CASE.replace(` ${JUDGE.rows}\n`, ` ${rows}\n`),
  }));
  return {
    byHeight: { approaches: [naive], inputs: heights, opening: 5, reach },
    bestSoFar: upToApproach(bestSoFar, WORST_CASE),
    pruned: upToApproach(pruned, WORST_CASE),
    inOrder: upToApproach(inOrder, WORST_CASE),
    misplaced: upToApproach(misplaced, STAIRS),
    stretch: upToApproach(stretch, STAIRS),
    bounded: upToApproach(bounded, WORST_CASE),
  };
}

function worstCase(facts: Facts): Variables {
  const calls = facts.calls(WORST_CASE, { naive, bestSoFar, pruned, noCall, inOrder, misplaced, bounded });
  const [, freeSlots, , , callsPastCap] = facts.count(pruned, WORST_CASE).nodesByDepth ?? [];
  return {
    input: WORST_CASE,
    calls,
    // Each is against the approach before it.
    timesFewer: { bestSoFar: calls.naive / calls.bestSoFar, pruned: Math.round(calls.bestSoFar / calls.pruned) },
    freeSlots,
    freeSlotsToTheFourth: freeSlots ** 4,
    percentPastCap: (100 * callsPastCap) / calls.pruned,
    astray: astray(WORST_CASE),
  };
}

export function lessonVariables(facts: Facts): Variables {
  const solved = (input: string): Variables => ({ input, answer: facts.answer(input) });
  const slotsTriedFirst = (approach: Approach, input: string): number | undefined =>
    facts.count(approach, input).nodesByDepth?.[1];
  const counterexample = (mistake: string, input = facts.witness(mistake)): Variables => ({
    ...solved(input),
    printed: facts.output(mistake, input),
  });
  return {
    ...APPROACHES,
    judge: JUDGE,
    charts: charts(facts),
    mostCallsOnASample: Math.max(...SAMPLES.map((input) => facts.calls(input, { naive }).naive)),
    sample: {
      ...solved(SAMPLE),
      calls: facts.calls(SAMPLE, { naive, bestSoFar, bounded }),
      freeSlots: slotsTriedFirst(naive, SAMPLE),
      parity: facts.answer(SAMPLE) % 2 === 0 ? "even" : "odd",
      printed: { allowsTwo: facts.output("allows-two", SAMPLE) },
    },
    worstCase: worstCase(facts),
    stairs: {
      input: STAIRS,
      calls: facts.calls(STAIRS, { inOrder, misplaced, stretch, bounded }),
      freeSlots: slotsTriedFirst(misplaced, STAIRS),
      freeStretches: slotsTriedFirst(stretch, STAIRS),
      astray: astray(STAIRS),
    },
    small: { ...solved(SMALL), astray: astray(SMALL), leastRungs: Math.ceil(astray(SMALL) / 2) },
    tall: { input: TALL },
    late: { ...solved(LATE), calls: { fast: facts.count(fast, LATE).nodes } },
    empty: { input: EMPTY, calls: facts.calls(EMPTY, { naive, pruned }) },
    braid: solved(BRAID),
    oddColumns: counterexample("odd-columns-reject", ODD_COLUMNS),
    firstFound: counterexample("first-found"),
    oneRungPerRow: counterexample("one-rung-per-row"),
    columnNotReset: counterexample("column-not-reset"),
  };
}
