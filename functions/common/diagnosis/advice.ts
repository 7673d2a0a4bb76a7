// What to try about the failures that no mistake explains.

import { TIME_LIMITS, TIME_LIMITS_MS } from "../../../lib/diagnosis.js";
import { joinProse, type Prose } from "../../../lib/prose.js";
import type { PuzzleTypes } from "../../../lib/puzzle.js";
import { type Causes, errorKindOf, hangsOn } from "./causes.js";
import { type Evidence, isWrongNumber, printedOf, smallestFirst } from "./evidence.js";
import type { Fit } from "./fit.js";
import type { MistakeSet } from "./mistakes.js";

const WORDS = {
  noModel: {
    en: "No known mistake gives these outputs; the program may have one of its own.",
    ko: "흔한 실수 중에는 이런 출력이 나오는 경우가 없습니다. 목록에 없는 실수인 것 같습니다.",
  },
  tooFew: {
    en: "These outputs are too few to name a cause.",
    ko: "원인을 찾으려면 실행 결과가 더 필요합니다.",
  },
  unfinished: {
    en: "The known mistakes could not all be tried in time.",
    ko: "시간 안에 흔한 실수와 끝까지 대조하지 못했습니다.",
  },
  trySmaller: {
    en: "A smaller failing input will tell more.",
    ko: "더 작은 반례가 있으면 넣어 보세요.",
  },
  notNamed: {
    en: "Its outputs point to no known mistake.",
    ko: "출력만으로는 흔한 실수 중 어느 것인지 알 수 없습니다.",
  },
  silent: {
    en: "It printed no whole number. Print the answer, as one integer, on every path through the program.",
    ko: "정수를 출력하지 않았습니다. 어느 경우든 답을 정수 하나로 출력하세요.",
  },
  onlyNoise: {
    en: "It prints more than the answer. Its last integer was right each time, so remove the other prints.",
    ko: "답 외에 다른 내용도 출력됩니다. 마지막 정수는 모두 맞았으니 나머지 출력만 지우세요.",
  },
  noise: {
    en: "It prints more than the answer, and its last integer is not always the answer. Remove the other prints, and test again.",
    ko: "답 외에 다른 내용도 출력되고, 마지막 정수도 답과 다를 때가 있습니다. 나머지 출력을 지우고 다시 검사하세요.",
  },
  caseNumber: {
    en: "It prints “#1” before the answer, as Samsung's own site asks. Here the input is one case, with no count of cases before it, and the output is the answer alone.",
    ko: "삼성 SW Expert Academy 형식처럼 답 앞에 “#1”을 출력합니다. 이 문제의 입력은 테스트 케이스 개수 없이 케이스 하나뿐이고, 답만 출력해야 합니다.",
  },
  hangs: {
    en: "It timed out on an input so small that no search could be slow. Look for a loop that never ends, or a read that waits for more input.",
    ko: "어떻게 탐색해도 금방 끝날 작은 입력에서 시간 초과가 났습니다. 무한 루프나 입력을 더 기다리는 곳이 없는지 보세요.",
  },
  toCheck: {
    en: "A time-out does not show its cause: the search may be slow, or a loop may never end. The causes listed are things to check, the commonest first.",
    ko: "시간 초과만으로는 원인을 알 수 없습니다. 탐색이 느릴 수도 있고 무한 루프일 수도 있습니다. 흔한 원인부터 적었으니 하나씩 확인해 보세요.",
  },
  sound: {
    en: "Its call counts on a small input show no known cause. Check that a step copies nothing and stops as early as it can, and that no loop goes on for ever on this input.",
    ko: "작은 입력의 호출 횟수에서는 흔한 원인이 보이지 않습니다. 불필요한 복사나 일찍 끝낼 수 있는데 끝까지 도는 곳이 없는지, 이 입력에서 무한 루프에 빠지지 않는지 보세요.",
  },
  noSlowCause: {
    en: "No known cause of time-outs fits, since the program gets through their worst cases. Look for a loop that never ends on this input.",
    ko: "최악의 입력은 제시간에 풀었으니 흔한 시간 초과 원인은 아닙니다. 이 입력에서 무한 루프에 빠지지 않는지 보세요.",
  },
  crashesAlways: {
    en: "It has got through no input yet, so no edge of the input can be blamed.",
    ko: "아직 끝까지 실행된 입력이 없어서 특정 입력 탓이라고 할 수 없습니다.",
  },
  noCrashCause: {
    en: "No known cause of crashes fits.",
    ko: "흔한 런타임 에러는 아닙니다.",
  },
  readError: {
    en: "Read the line that the error names.",
    ko: "에러가 가리키는 줄을 보세요.",
  },
  debug: {
    en: "Run the failing input in a debugger, to see where it stops.",
    ko: "실패한 입력을 디버거로 실행해서 어디서 멈추는지 보세요.",
  },
} satisfies Record<string, Prose>;

/** For wrong numbers that no finding explains. It asks for other inputs only `byHand`: a judge has run all it can. */
export function wrongAnswerAdvice<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  evidence: readonly Evidence<T>[],
  { exact, complete }: Pick<Fit<T>, "exact" | "complete">,
  byHand: boolean,
): Prose | undefined {
  const [failed] = smallestFirst(printedOf(evidence).filter(isWrongNumber));
  if (!failed) return undefined;
  const { value, answer } = failed;
  const hint = mistakeSet.hintFor(value, answer);
  const facts = {
    en: `It printed ${value} where the answer is ${answer}.`,
    ko: `정답은 ${answer}, 출력은 ${value}입니다.`,
  };
  if (!byHand) return joinProse(complete ? WORDS.notNamed : WORDS.unfinished, facts, hint);
  if (complete) return joinProse(exact.length > 0 ? WORDS.tooFew : WORDS.noModel, facts, hint);
  const hasSmaller = mistakeSet.simplify(failed.puzzle).some((puzzle) => mistakeSet.sizeOf(puzzle) < failed.size);
  return joinProse(WORDS.unfinished, hasSmaller ? WORDS.trySmaller : undefined, facts, hint);
}

export function badOutputAdvice<T extends PuzzleTypes>(evidence: readonly Evidence<T>[]): Prose | undefined {
  const bad = evidence.filter(({ kind }) => kind === "bad-output");
  if (bad.length === 0) return undefined;
  if (bad.every(({ observation }) => /^\s*#1\s/.test(`${observation.output}`))) return WORDS.caseNumber;
  if (bad.every(({ value }) => value === undefined)) return WORDS.silent;
  return bad.every(({ value, answer }) => value === answer) ? WORDS.onlyNoise : WORDS.noise;
}

export function timeoutAdvice<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  evidence: readonly Evidence<T>[],
  { named, open, sound }: Causes<T> & { sound: boolean },
): Prose | undefined {
  if (!evidence.some(({ kind }) => kind === "timeout")) return nearLimitAdvice(evidence);
  if (evidence.some((item) => hangsOn(mistakeSet, item))) return WORDS.hangs;
  if (named.length > 0) return undefined;
  return sound ? WORDS.sound : open.length > 0 ? WORDS.toCheck : WORDS.noSlowCause;
}

/** A time with no limit beside it may or may not be too long, since the limit depends on the language. */
function nearLimitAdvice<T extends PuzzleTypes>(evidence: readonly Evidence<T>[]): Prose | undefined {
  const longest = Math.max(...evidence.map(({ observation: { ms = 0, limitMs } }) => (limitMs ? 0 : ms)));
  if (longest <= TIME_LIMITS_MS.shortest) return undefined;
  const seconds = (longest / 1000).toFixed(1);
  return joinProse({ en: `One run took ${seconds} s.`, ko: `${seconds}초 걸린 입력이 있습니다.` }, TIME_LIMITS);
}

const NAMES_LINE = /(Error|Exception)\b/;

export function crashAdvice<T extends PuzzleTypes>(
  evidence: readonly Evidence<T>[],
  { open }: Causes<T>,
): Prose | undefined {
  const crashes = evidence.filter(({ kind }) => kind === "crash");
  if (crashes.length === 0 || open.length > 0) return undefined;
  const told = crashes.map(errorKindOf).find(Boolean)?.advice;
  // A signal, or an exception of C++, names no line.
  const namesLine = crashes.some(({ observation }) => NAMES_LINE.test(`${observation.error} ${observation.output}`));
  const opening = crashes.length === evidence.length ? WORDS.crashesAlways : WORDS.noCrashCause;
  return told ?? joinProse(opening, namesLine ? WORDS.readError : WORDS.debug);
}
