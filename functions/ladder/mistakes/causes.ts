import type { Estimate } from "../../../lib/api.js";
import type { Observation } from "../../../lib/diagnosis.js";
import type { LadderTypes } from "../../../lib/ladder/api.js";
import { WORST_CASE } from "../../../lib/ladder/index.js";
import { JUDGE, type Ladder } from "../../../lib/ladder/rules.js";
import { sum } from "../../../lib/numbers.js";
import type { Prose } from "../../../lib/prose.js";
import type { Cause } from "../../common/diagnosis/mistakes.js";
import { estimate } from "../search/estimate.js";
import { taskOf } from "../search/index.js";

const CALLS: Prose = { en: "calls", ko: "호출 횟수" };

const estimated = (ladder: Ladder): Record<string, Estimate> => estimate(taskOf(ladder, JUDGE), Infinity);

/** The ways to choose up to three slots of an empty board. */
function combinations({ lines, rows }: Ladder): number {
  const slots = (lines - 1) * rows;
  return 1 + slots + (slots * (slots - 1)) / 2 + (slots * (slots - 1) * (slots - 2)) / 6;
}

/** No three rungs solve the first board, and the very first slot solves the second. */
export const CALL_PROBES = { unsolvable: "5 7 14\n3 4\n5 3\n7 1\n8 2\n9 1\n11 3\n13 2", easy: "5 1 9\n2 1" } as const;

/**
 * Calls at one depth on those boards. Only half of real programs match a model exactly, so these are thresholds: an
 * ordered search makes at most 21,455 calls at depth 3 of the first, and one in every order at least 45,516.
 */
const MIN_CALLS = { pastCap: 10_000, everyOrder: 32_000, pastBest: 1000 };
/** A recursion deeper than this takes or skips one slot a call, so its depth is not the number of rungs. */
export const DEEPEST = 6;

/** Whether there are at least `least` calls at `depth`. A total for all depths can prove only that there are fewer. */
function reaches(calls: Observation["calls"], depth: number, least: number, mostInAll = least): boolean | undefined {
  if (calls === undefined) return undefined;
  if (typeof calls !== "number" && calls.length <= DEEPEST) return (calls[depth] ?? 0) >= least;
  return sum([calls].flat()) < mostInAll ? false : undefined;
}

export const CAUSES: readonly Cause<LadderTypes>[] = [
  {
    id: "calls-past-cap",
    symptom: "timeout",
    input: WORST_CASE,
    work: { unit: CALLS, count: (ladder) => estimated(ladder).pruned.nodes ?? Infinity },
    showsIn: (callsOn) => reaches(callsOn(CALL_PROBES.unsolvable), 4, MIN_CALLS.pastCap, MIN_CALLS.everyOrder),
    title: { en: "The loop still runs after the third rung", ko: "가로선 3개를 놓고도 계속 탐색" },
    explanation: {
      en: "With three rungs in place it still tries a fourth in every slot, and each of those calls returns at once. They are over 98% of all its calls.",
      ko: "3개를 놓은 뒤에도 모든 자리에 네 번째를 놓고 호출하는데, 그 호출은 모두 들어가자마자 돌아옵니다. 전체 호출의 98% 이상이 여기서 나옵니다.",
    },
    fix: {
      en: "After checking the board, return if three rungs are in place, before the loop.",
      ko: "사다리를 검사한 다음, 3개를 놓았으면 반복문에 들어가기 전에 return하세요.",
    },
  },
  {
    id: "no-best-so-far",
    symptom: "timeout",
    input: "10 1 30\n1 1",
    // The estimate for `pruned` is its work when no solution saves it any.
    work: { unit: CALLS, count: (ladder) => estimated(ladder).pruned.nodes ?? Infinity },
    showsIn: (callsOn) => reaches(callsOn(CALL_PROBES.easy), 3, MIN_CALLS.pastBest),
    title: { en: "The search goes on past the best count", ko: "이미 찾은 답보다 깊이 탐색" },
    explanation: {
      en: "After finding that one rung works, the search still tries every two and three, none of which can be better.",
      ko: "가로선 1개로 된다는 것을 안 뒤에도, 답이 될 수 없는 2개, 3개짜리까지 모두 시도합니다.",
    },
    fix: {
      en: "Return as soon as the count reaches the best so far, or try limits 0 to 3 in turn and stop at the first success.",
      ko: "놓은 개수가 지금까지의 최솟값 이상이면 바로 return하세요. 0개부터 3개까지 차례로 해 보고 처음 성공할 때 끝내도 됩니다.",
    },
  },
  {
    id: "no-early-exit",
    symptom: "timeout",
    input: WORST_CASE,
    work: {
      unit: { en: "steps traced", ko: "사다리를 타는 칸 수" },
      count: (ladder) => (estimated(ladder).pruned.checks ?? Infinity) * ladder.lines * ladder.rows,
    },
    title: { en: "The check traces every line", ko: "틀린 세로선이 나와도 끝까지 검사" },
    explanation: {
      en: "Nearly every board fails on its first line or two, yet all ten are traced, millions of times over.",
      ko: "거의 모든 사다리는 처음 한두 세로선에서 어긋나는데도, 검사할 때마다 세로선 10개를 모두 탑니다. 이 검사를 수백만 번 합니다.",
    },
    fix: {
      en: "Return false at the first line that ends in the wrong place.",
      ko: "제자리에 오지 않는 세로선이 나오면 바로 false를 반환하세요.",
    },
  },
  {
    id: "every-order",
    symptom: "timeout",
    input: WORST_CASE,
    work: { unit: CALLS, count: (ladder) => estimated(ladder).naive.nodes ?? Infinity },
    showsIn: (callsOn) => reaches(callsOn(CALL_PROBES.unsolvable), 3, MIN_CALLS.everyOrder),
    title: { en: "The same rungs are tried in every order", ko: "같은 가로선을 순서만 바꿔 다시 시도" },
    explanation: {
      en: "Every call scans from the first row again, so three rungs are met in 6 orders, and the calls past the cap in 24.",
      ko: "호출할 때마다 첫 행부터 다시 훑습니다. 조합이 아니라 순열이 되어 가로선 3개는 6번, 한도를 넘긴 4개는 24번씩 중복해서 탐색합니다.",
    },
    fix: {
      en: "Pass on the position of the last rung and go on from there, and make no call after the third rung.",
      ko: "마지막에 놓은 위치를 넘겨 거기서부터 탐색하고, 3개를 놓았으면 더 호출하지 마세요.",
    },
  },
  {
    id: "combinations-first",
    symptom: "timeout",
    input: "10 0 30",
    work: { unit: { en: "combinations built", ko: "만드는 조합 수" }, count: combinations },
    title: { en: "All combinations are built before any is tested", ko: "조합을 모두 만든 뒤에 검사" },
    explanation: {
      en: "Millions of combinations are stored, costing time and memory, even when the very first would do.",
      ko: "첫 번째 조합이 답일 때도 수백만 개를 먼저 저장하느라 시간과 메모리를 씁니다.",
    },
    fix: {
      en: "Test each combination as it is made, the smallest first, on one board that you change and restore.",
      ko: "개수가 적은 조합부터 만들자마자 검사하세요. 사다리는 복사하지 말고 하나를 고쳤다가 되돌리세요.",
    },
  },
  {
    id: "copies-the-board",
    symptom: "timeout",
    input: WORST_CASE,
    work: { unit: { en: "copies", ko: "복사 횟수" }, count: (ladder) => estimated(ladder).pruned.checks ?? Infinity },
    title: { en: "The board is copied for each try", ko: "놓아 볼 때마다 사다리를 복사" },
    explanation: {
      en: "Copying 300 slots costs far more than adding a rung, and it is done millions of times.",
      ko: "300칸을 복사하는 비용은 가로선 하나를 놓는 것보다 훨씬 큰데, 이 복사를 수백만 번 반복합니다.",
    },
    fix: {
      en: "Keep one board: add the rung, make the call, and remove the rung.",
      ko: "사다리는 하나만 두고, 놓고 호출한 뒤에 지우세요.",
    },
  },
  {
    id: "array-transposed",
    symptom: "crash",
    input: "3 1 29\n28 1",
    control: "3 1 9\n8 1",
    strikes: ({ rows }) => rows >= JUDGE.lines,
    overruns: { least: JUDGE.lines - 1, most: JUDGE.rows + 2 },
    title: { en: "The array's two sizes are the wrong way round", ko: "배열의 행과 열 크기가 뒤바뀜" },
    explanation: {
      en: "The board is declared about 10 by 30 but indexed by row first, so every row after the tenth or so is outside it. C and C++ may then print a wrong answer rather than crash.",
      ko: "배열을 10 × 30쯤으로 선언하고 행을 첫 번째 인덱스로 써서, 10행쯤부터는 배열 밖입니다. C와 C++에서는 에러 없이 틀린 답이 나오기도 합니다.",
    },
    fix: {
      en: "Put the rows first in the declaration too: 31 by 11 at least.",
      ko: "선언할 때도 행을 앞에 두세요. 적어도 31 × 11이어야 합니다.",
    },
  },
  {
    id: "no-rungs",
    symptom: "crash",
    input: "3 0 3",
    control: "3 1 3\n1 1",
    strikes: ({ rungs }) => rungs.length === 0,
    title: { en: "An input with no rungs", ko: "가로선이 없는 입력(M = 0)" },
    explanation: {
      en: "With M = 0 the input ends after its first line. Reading one more, or taking the first of an empty list, fails.",
      ko: "M이 0이면 입력은 첫 줄에서 끝납니다. 한 줄을 더 읽거나 빈 목록의 첫 원소를 꺼내면 에러가 납니다.",
    },
    fix: {
      en: "Read exactly M lines, and size the board by N and H, never by M.",
      ko: "정확히 M줄만 읽고, 배열 크기는 M이 아니라 N과 H로 정하세요.",
    },
  },
  {
    id: "last-row-overrun",
    symptom: "crash",
    input: "3 1 30\n30 1",
    control: "3 1 29\n28 1",
    strikes: ({ rows, rungs }) => rows >= JUDGE.rows || rungs.some(([row]) => row === rows),
    overruns: { least: 1, most: JUDGE.rows + 2 },
    title: { en: "The last row is outside the array", ko: "마지막 행에서 인덱스 초과" },
    explanation: {
      en: "Rows count from 1 to H, so an array of H rows, or one sized by N or M, has no room for the last.",
      ko: "행 번호는 1부터 H까지여서, 크기가 H인 배열이나 N, M으로 잡은 배열에는 마지막 행이 없습니다.",
    },
    fix: {
      en: "Allocate H + 1 rows, or subtract 1 from each row as you read it.",
      ko: "행을 H + 1개 잡거나, 읽을 때 행 번호에서 1을 빼세요.",
    },
  },
  {
    id: "last-column-overrun",
    symptom: "crash",
    input: "10 1 5\n1 9",
    control: "9 1 5\n1 7",
    strikes: ({ lines, rungs }) => lines >= JUDGE.lines || rungs.some(([, column]) => column === lines - 1),
    // Some programs give each gap between lines a column of its own.
    overruns: { least: -1, most: 2 * JUDGE.lines + 1 },
    title: { en: "A neighbour of the last column is outside the array", ko: "마지막 열에서 인덱스 초과" },
    explanation: {
      en: "Testing a slot or tracing a line looks one column to each side, and beside the outermost lines there is none.",
      ko: "자리를 확인하거나 사다리를 탈 때 양옆 열을 보는데, 맨 끝 세로선 옆에는 열이 없습니다.",
    },
    fix: {
      en: "Allocate N + 2 columns, leaving an empty one on each side.",
      ko: "열을 N + 2개 잡아서 양쪽에 빈 열을 하나씩 두세요.",
    },
  },
];
