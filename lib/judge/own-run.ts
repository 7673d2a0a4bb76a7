// What an instrumented copy of a learner's program showed on a failing input.
import type { Prose } from "../prose.js";

/** The program tries a move, and leaves a variable changed. Putting it back was seen to cure the failures. */
interface NotRestored {
  finding: "not-restored";
  input: string;
  /** Of the call around which the variable changes. */
  line: number;
  /** As the source spells it. */
  variable: string;
  /** Its value before the move was tried and after, as text. */
  before: string;
  after: string;
}

export type OwnRun = NotRestored;

export const detailOf = ({ line, variable, before, after }: OwnRun): Prose => ({
  en: `Your program tries a move around line ${line} and does not put ${variable} back: it is ${before} before, and ${after} after. With ${variable} put back, the failing inputs that we tried come out right.`,
  ko: `${line}번째 줄 근처에서 한 수를 시도한 뒤 ${variable} 값을 되돌리지 않습니다. 시도하기 전에는 ${before}, 시도한 뒤에는 ${after}입니다. 이 값을 되돌려 보니 틀렸던 입력에서 정답이 나왔습니다.`,
});
