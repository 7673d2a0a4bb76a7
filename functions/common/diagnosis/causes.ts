// The causes of time-outs and crashes. No model predicts these, so each is named only on evidence of its own.

import type { Explained, Observation, Output } from "../../../lib/diagnosis.js";
import type { Prose } from "../../../lib/prose.js";
import type { PuzzleTypes } from "../../../lib/puzzle.js";
import { caseOf, solveInput } from "./cases.js";
import { type Evidence, isWrongNumber } from "./evidence.js";
import { type Cause, explain, type MistakeSet } from "./mistakes.js";

/** What an error message says went wrong. */
export interface ErrorKind {
  pattern: RegExp;
  /** Whether an edge case, such as a board with no rungs, can cause this kind of error. */
  atEdges: boolean;
  advice: Prose;
}

const ERROR_KINDS: readonly ErrorKind[] = [
  {
    pattern: /FileNotFound|NoSuchFile|ENOENT|No such file/,
    atEdges: false,
    advice: {
      en: "It opens a file that is not there. A judge gives the input on standard input, so remove the line that opens the file.",
      ko: "없는 파일을 열고 있습니다. 채점기는 표준 입력으로 입력을 주니, 파일을 여는 줄을 지우세요.",
    },
  },
  {
    pattern: /SyntaxError|IndentationError|TabError/,
    atEdges: false,
    advice: {
      en: "The source has a syntax error, so none of it ran. The message names the line.",
      ko: "문법 오류가 있어서 프로그램이 시작도 하지 못했습니다. 에러 메시지가 가리키는 줄을 보세요.",
    },
  },
  {
    // Python calls this an AttributeError, though no name is at fault.
    pattern: /'NoneType' object|NullPointerException|Cannot (read|set) propert.* of (undefined|null)/,
    atEdges: true,
    advice: {
      en: "It uses a value that is not there (None, null or undefined). On the line that the error names, look for a link or an entry that was never set, or a step past the last one.",
      ko: "없는 값(None, null, undefined)을 쓰고 있습니다. 에러가 가리키는 줄에서, 채우지 않은 연결이나 칸을 읽거나 마지막 칸을 지나치지 않는지 보세요.",
    },
  },
  {
    pattern:
      /NameError|UnboundLocalError|ReferenceError|AttributeError|ImportError|ModuleNotFound|NoClassDefFound|ClassNotFound/,
    atEdges: false,
    advice: {
      en: "It uses a name that does not exist there. Look for a typo, or a missing declaration, on the line that the error names.",
      ko: "정의되지 않은 이름을 쓰고 있습니다. 에러가 가리키는 줄에 오타나 빠진 선언이 없는지 보세요.",
    },
  },
  {
    pattern: /RecursionError|StackOverflow|Maximum call stack/,
    atEdges: false,
    advice: {
      en: "The recursion goes too deep. Check that it returns at its last step, and that every call makes progress.",
      ko: "재귀가 너무 깊어집니다. 종료 조건에서 return하는지, 호출할 때마다 한 단계씩 나아가는지 보세요.",
    },
  },
  {
    pattern: /MemoryError|bad_alloc|out of memory/,
    atEdges: false,
    advice: {
      en: "It runs out of memory. Test each candidate as it is made, rather than storing them all.",
      ko: "메모리가 모자랍니다. 경우를 모두 저장하지 말고 만들자마자 검사하세요.",
    },
  },
  {
    pattern: /EOFError|ValueError|NumberFormat|NoSuchElement|InputMismatch/,
    atEdges: true,
    advice: {
      en: "The error is one that reading the input often gives. Check that it reads one case, in the problem's format, and no more.",
      ko: "입력을 읽다가 흔히 나는 에러입니다. 문제의 형식대로 케이스 하나만 읽는지 보세요.",
    },
  },
];

/** A trace shows lines of source too, so only its start and its end are read: that is where the error is named. */
function messageOf({ output, error }: Observation): string {
  const text = error || `${output}`;
  return text.length > 4000 ? text.slice(0, 2000) + text.slice(-2000) : text;
}

export const errorKindOf = ({ observation }: { observation: Observation }): ErrorKind | undefined =>
  ERROR_KINDS.find(({ pattern }) => pattern.test(messageOf(observation)));

/** The cause as the catalogue shows it: with its worst case, or with the edge case that sets it off. */
export function explainCause<T extends PuzzleTypes>(mistakeSet: MistakeSet<T>, cause: Cause<T>): Explained<Prose> {
  const { symptom, input, work, overruns } = cause;
  const solved = solveInput(mistakeSet, input);
  const shown = work
    ? { work: { ...caseOf(solved), count: work.count(solved.puzzle), unit: work.unit } }
    : { edge: caseOf(solved), indices: overruns };
  return { ...explain(cause, symptom), ...shown };
}

export interface Causes<T extends PuzzleTypes> {
  /** The causes that the evidence points to. */
  named: Cause<T>[];
  /** The causes that it does not rule out, the named ones included, the commonest first. */
  open: Cause<T>[];
}

const runOn = <T extends PuzzleTypes>(evidence: readonly Evidence<T>[], { input }: Cause<T>): Evidence<T> | undefined =>
  evidence.findLast((item) => item.input === input);

const gotThrough = ({ kind }: Output): boolean => kind === "number" || kind === "bad-output";

/** A time-out on an input this small is a loop that never ends, not a slow search. */
export const hangsOn = <T extends PuzzleTypes>(mistakeSet: MistakeSet<T>, { kind, puzzle }: Evidence<T>): boolean =>
  kind === "timeout" && mistakeSet.isTiny(puzzle);

/**
 * A time-out alone says nothing of its cause, so a cause is named only from call counts. `sound` says that the counts
 * rule out every cause that counts can show, and that no answer was wrong.
 */
export function timeoutCauses<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  evidence: readonly Evidence<T>[],
): Causes<T> & { sound: boolean } {
  const isSlow = evidence.some(({ kind }) => kind === "timeout") && !evidence.some((item) => hangsOn(mistakeSet, item));
  if (!isSlow) return { named: [], open: [], sound: false };
  const callsOn = (input: string): Observation["calls"] =>
    evidence.findLast((item) => item.input === input && item.observation.calls !== undefined)?.observation.calls;
  const all = mistakeSet.causes.filter(({ symptom }) => symptom === "timeout");
  const shows = new Map(all.map((cause) => [cause, cause.showsIn?.(callsOn)]));
  const isOpen = (cause: Cause<T>): boolean => {
    const own = runOn(evidence, cause);
    return shows.get(cause) ?? !(own && gotThrough(own));
  };
  return {
    named: all.filter((cause) => shows.get(cause)),
    open: all.filter(isOpen),
    sound: !evidence.some(isWrongNumber) && all.every((cause) => !cause.showsIn || shows.get(cause) === false),
  };
}

/**
 * An edge case is suspected only if every failed input has it, and the program gets through an input that does not.
 * In C and C++ a read past an array may give a wrong number and no crash, so `unexplained` ones count as failures too.
 */
export function crashCauses<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  evidence: readonly Evidence<T>[],
  unexplained: readonly Evidence<T>[],
): Causes<T> {
  const failures = evidence.filter((item) => item.kind === "crash" || unexplained.includes(item));
  const passes = evidence.filter((item) => gotThrough(item) && !failures.includes(item));
  if (failures.length === 0 || failures.some((item) => errorKindOf(item)?.atEdges === false))
    return { named: [], open: [] };
  const open = mistakeSet.causes.filter(({ symptom, input, strikes, message, overruns }) => {
    if (symptom !== "crash" || (unexplained.length > 0 && !overruns) || passes.some((item) => item.input === input))
      return false;
    if (!strikes) return failures.every(({ observation }) => message?.test(messageOf(observation)));
    return failures.every(({ puzzle }) => strikes(puzzle)) && passes.some(({ puzzle }) => !strikes(puzzle));
  });
  const isShown = ({ input, control }: Cause<T>): boolean =>
    failures.some((item) => item.input === input) && (!control || passes.some((item) => item.input === control));
  return { named: open.length === 1 && isShown(open[0]) ? open : [], open };
}
