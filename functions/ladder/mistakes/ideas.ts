// The lesson's ideas, and how a right program's calls show that it lacks one.
import type { CallCounts, Idea } from "../../common/judge/setup.js";
import { CALL_PROBES, CAUSES, DEEPEST } from "./causes.js";

const { unsolvable } = CALL_PROBES;

/** A search that tries the limits in turn has a root for each. With more roots, its depth is not the count of rungs. */
const MAX_ROOTS = 4;

/** The calls of a recursion that adds one rung at each depth, the third included. */
function byRungs({ own }: CallCounts): readonly number[] | undefined {
  const calls = own(unsolvable);
  return Array.isArray(calls) && calls[0] <= MAX_ROOTS && calls.length > 3 && calls.length <= DEEPEST
    ? calls
    : undefined;
}

/** The test by which a slow program is told of the same fault. */
const asCause =
  (id: string): Idea["isLacking"] =>
  (counts) =>
    byRungs(counts) && CAUSES.find((cause) => cause.id === id)?.showsIn?.(counts.own);

export const IDEAS: readonly Idea[] = [
  {
    section: "best-so-far",
    title: { en: "Stop at the best so far", ko: "이미 찾은 답에서 멈추기" },
    detail: {
      en: "On a board that one rung solves, it still tries sets of three. Return as soon as the count reaches the best so far.",
      ko: "가로선 1개로 풀리는 사다리에서도 3개짜리까지 시도합니다. 놓은 개수가 지금까지의 최솟값에 이르면 바로 return하세요.",
    },
    isLacking: asCause("no-best-so-far"),
  },
  {
    section: "start-row",
    title: { en: "Never go back up", ko: "지나온 행은 다시 보지 않기" },
    detail: {
      en: "It meets the same three rungs in several orders. Go on from the last rung that was placed.",
      ko: "같은 가로선 3개를 순서만 바꿔 여러 번 시도합니다. 마지막에 놓은 자리부터 이어서 탐색하세요.",
    },
    isLacking: asCause("every-order"),
  },
  {
    section: "no-call-past-cap",
    title: { en: "Do not call just to return", ko: "돌아올 호출은 하지 않기" },
    detail: {
      en: "It tries a fourth rung, though no answer can have one. With three in place, return before the loop.",
      ko: "답이 될 수 없는 네 번째 가로선까지 놓아 봅니다. 3개를 놓았으면 반복문에 들어가기 전에 return하세요.",
    },
    isLacking: asCause("calls-past-cap"),
  },
  {
    section: "misplaced-tokens",
    title: { en: "Give up when it is hopeless", ko: "가망이 없으면 그만두기" },
    detail: {
      en: "On a board with no solution, it makes enough calls to try every set of three rungs. A rung brings at most two tokens home, so give up when too many are astray.",
      ko: "답이 없는 사다리에서 가로선 3개의 조합을 전부 시도할 만큼 호출합니다. 가로선 하나로는 세로선을 두 개까지만 바로잡으니, 어긋난 세로선이 너무 많으면 그만두세요.",
    },
    isLacking: (counts) => (byRungs(counts)?.[3] ?? 0) >= counts.ours(unsolvable, "strict-order")[3],
  },
  {
    section: "fast",
    title: { en: "How far it goes", ko: "더 가 보면" },
    detail: {
      en: "It already cuts the search short of every set of three rungs. The lesson's last steps go on to far larger boards.",
      ko: "이미 가로선 3개의 조합을 다 보지 않고도 답을 냅니다. 강의의 마지막 단계에서는 훨씬 큰 사다리까지 풀어 봅니다.",
    },
    isLacking: () => true,
  },
];
