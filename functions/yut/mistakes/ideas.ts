// The lesson's ideas, and how a right program's calls show that it lacks one.
import { sum } from "../../../lib/numbers.js";
import { JUDGE } from "../../../lib/yut/rules.js";
import type { CallCounts, Idea } from "../../common/judge/setup.js";
import { CALL_PROBE, CAUSES } from "./causes.js";

/** The calls of a recursion that has one root, and takes one roll at each depth. */
function byRolls({ own }: CallCounts): readonly number[] | undefined {
  const calls = own(CALL_PROBE);
  return Array.isArray(calls) && calls[0] === 1 && calls.length === JUDGE.rolls + 1 ? calls : undefined;
}

export const IDEAS: readonly Idea[] = [
  {
    section: "games",
    title: { en: "Play as you go", ko: "재귀 안에서 바로 말 옮기기" },
    detail: {
      en: "It makes over a million calls on an input that has few legal games. Move a piece inside the recursion, so that an illegal move ends its whole branch.",
      ko: "규칙에 맞는 게임이 얼마 없는 입력에서도 100만 번 넘게 호출합니다. 재귀 안에서 말을 옮기면, 막힌 이동의 아래를 통째로 건너뛸 수 있습니다.",
    },
    isLacking: ({ own }) => CAUSES.find(({ id }) => id === "replays-every-game")?.showsIn?.(own),
  },
  {
    section: "symmetry",
    title: { en: "The pieces are all alike", ko: "말은 모두 똑같다" },
    detail: {
      en: "It makes more calls than a search that moves only one of the pieces at the start. They are alike, so on every turn try only the first of them.",
      ko: "시작 칸의 말을 하나만 움직여 보는 탐색보다 호출이 많습니다. 시작 칸의 말은 모두 똑같으니, 매 턴 그중 첫 번째만 시도하세요.",
    },
    isLacking(counts) {
      const calls = byRolls(counts);
      return calls && sum(calls) > sum(counts.ours(CALL_PROBE, "start-symmetry"));
    },
  },
  {
    section: "bound",
    title: { en: "How far it goes", ko: "더 가 보면" },
    detail: {
      en: "It already skips the games that only swap the pieces' names. The lesson's last step adds a bound: give up on a game that cannot beat the best.",
      ko: "말의 이름만 바뀐 게임은 이미 건너뛰고 있습니다. 강의의 마지막 단계에서는 최고 점수를 넘을 수 없는 게임을 도중에 그만둡니다.",
    },
    isLacking: () => true,
  },
];
