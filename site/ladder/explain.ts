import type { LadderResult } from "../../lib/ladder/api.js";
import { counted, joinProse, type Prose } from "../../lib/prose.js";

const IMPOSSIBLE: Prose = {
  en: "No rungs can do it, however many are added.",
  ko: "가로선을 아무리 추가해도 만들 수 없습니다.",
};

const capped = ({ options }: LadderResult): Prose => ({
  en: `The cap of ${options.maxAdded} is not enough.`,
  ko: `${options.maxAdded}개 이하로는 안 됩니다.`,
});

/** What the answer means. `uncapped` is the same board solved with no cap, which is what explains a -1. */
export function explainLadder(result: LadderResult, uncapped: LadderResult | undefined): Prose | undefined {
  const { answer, added } = result;
  if (answer === null) {
    if (added.length === 0) return { en: "It had found no solution yet.", ko: "멈출 때까지 답을 찾지 못했습니다." };
    return { en: "The board shows the best it had found.", ko: "멈출 때까지 찾은 가장 좋은 방법입니다." };
  }
  if (answer === 0) return { en: "It works as it is: no rung is needed.", ko: "가로선을 추가하지 않아도 됩니다." };
  if (answer > 0) {
    return { en: `Add ${counted(answer, "rung")}, marked +.`, ko: `+ 표시한 가로선 ${answer}개를 추가하면 됩니다.` };
  }
  if (result.reason === "impossible" || uncapped?.reason === "impossible") return IMPOSSIBLE;
  return joinProse(capped(result), uncapped && needs(uncapped));
}

function needs({ answer, bounds }: LadderResult): Prose {
  if (answer !== null) {
    return {
      en: `This needs ${answer}, and here they are.`,
      ko: `${answer}개가 필요하고, + 표시한 자리에 놓으면 됩니다.`,
    };
  }
  const { atLeast, atMost } = bounds ?? {};
  return atMost
    ? {
        en: `It needs at least ${atLeast}, and here is a way with ${atMost}.`,
        ko: `적어도 ${atLeast}개가 필요하고, ${atMost}개로는 이렇게 만들 수 있습니다.`,
      }
    : {
        en: `It needs at least ${atLeast}, if it can be done at all.`,
        ko: `가능하더라도 ${atLeast}개 이상 필요합니다.`,
      };
}

/**
 * The user's result beside the answer, and past the cap beside the true minimum, which `uncapped` has.
 * `used` is absent when they say that it cannot be done.
 */
export function judgeAttempt(used: number | undefined, result?: LadderResult, uncapped?: LadderResult): Prose {
  const cap = Number(result?.options.maxAdded);
  const own =
    used === undefined
      ? undefined
      : used > cap
        ? { en: `That takes ${used}, over the cap.`, ko: `${used}개는 한도를 넘습니다.` }
        : { en: `Solved with ${counted(used, "rung")}.`, ko: `가로선 ${used}개로 성공했습니다.` };
  if (!own && result?.answer === -1) {
    return joinProse({ en: "Right.", ko: "맞습니다." }, result.reason === "impossible" ? IMPOSSIBLE : capped(result));
  }
  const least = result?.answer === -1 ? uncapped?.answer : result?.answer;
  if (typeof least !== "number")
    return joinProse(own, { en: "The optimum is not known yet.", ko: "최소 개수는 아직 모릅니다." });
  if (least === used) return joinProse(own, { en: "That is the optimum!", ko: "최소 개수입니다!" });
  return joinProse(own, { en: `It can be done with ${least}.`, ko: `${least}개로 만들 수 있습니다.` });
}
