import { upTo } from "../numbers.js";
import { Refusal } from "../problem.js";
import type { Prose } from "../prose.js";
import { emptyInput, inRange, type JudgeFormat, type Token } from "../text-form.js";
import { HIGHEST_ROLL } from "./board.js";
import { LIMITS, type Yut } from "./rules.js";

export const WANTS: Prose = {
  en: "Give the rolls, each from 1 to 5, such as “5 1 2 3 4 5 5 3 2 4”.",
  ko: "주사위 눈(1~5)을 “5 1 2 3 4 5 5 3 2 4”처럼 적어 주세요.",
};

const ROLL_NAMES = upTo(LIMITS.rolls).map((turn): Prose => ({ en: `Roll ${turn}`, ko: `${turn}번째 주사위 눈` }));

function build(tokens: readonly Token[]): Yut {
  if (tokens.length === 0) throw emptyInput(WANTS);
  if (tokens.length > LIMITS.rolls) {
    const en = `There are more than ${LIMITS.rolls} rolls. Remove some.`;
    const ko = `주사위 눈이 ${LIMITS.rolls}개를 넘습니다. 개수를 줄여 주세요.`;
    throw new Refusal("out-of-range", { en, ko }, { line: tokens[LIMITS.rolls].line });
  }
  const turnOf = ({ name }: Token): number => Number(name?.match(/\d+/)?.[0]);
  const inTurn = tokens.every((token) => turnOf(token) >= 0)
    ? tokens.toSorted((a, b) => turnOf(a) - turnOf(b))
    : tokens;
  return { rolls: inTurn.map((token, index) => inRange(token, ROLL_NAMES[index], 1, HIGHEST_ROLL)) };
}

export const yutFormat: JudgeFormat<Yut> = { build, endsLine: () => false, print: ({ rolls }) => rolls.join(" ") };
