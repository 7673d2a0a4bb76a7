// What a verdict says of the runs besides its cause: which samples fail, and the notes.
import type { JudgeNote, JudgeRequest, Samples } from "../../../lib/judge/protocol.js";
import { readPrinted } from "../../../lib/judge/verdict.js";
import { counted, inOneLine, type Lang, type Prose } from "../../../lib/prose.js";
import type { PuzzleTypes } from "../../../lib/puzzle.js";
import { sampleCases } from "../diagnosis/cases.js";
import type { MistakeSet } from "../diagnosis/mistakes.js";
import { DEFAULT_SEEDED_CASES, type Plan } from "./plan.js";
import { type JudgedRun, otherCrashIn, type RunRecord } from "./record.js";
import { unseenIn } from "./steps.js";
import type { Timing } from "./time-limit.js";

const NOTES = {
  "speed-estimated": {
    en: "This ran on CPython, but the judge also offered PyPy, which is many times quicker. So its times are estimates for PyPy. The command times it for real if PyPy is installed.",
    ko: "CPython으로 실행했지만, 원래 채점에서는 훨씬 빠른 PyPy로도 낼 수 있었습니다. 그래서 시간은 PyPy 기준으로 추정한 값입니다. PyPy를 설치하고 명령으로 채점하면 실제로 잽니다.",
  },
  "large-unchecked": {
    en: "The largest boards would take minutes on CPython, so not all of them were run to the end. Smaller ones stood in for them, so a mistake that shows only on the largest can be missed.",
    ko: "가장 큰 입력들은 CPython으로 몇 분씩 걸려서 전부 끝까지 실행하지는 않았고, 대신 크기를 줄인 입력으로 채점했습니다. 가장 큰 입력에서만 드러나는 실수는 놓칠 수 있습니다.",
  },
  "no-pypy": {
    en: "This ran on CPython. The judge also offered PyPy, which is many times quicker. The command uses it if it is installed.",
    ko: "CPython으로 실행했습니다. 원래 채점에서는 훨씬 빠른 PyPy로도 낼 수 있었습니다. PyPy를 설치하고 명령으로 채점하면 그쪽을 씁니다.",
  },
  "harder-cases": {
    en: "Our slowest cases may be harder than the judge's were. A program that is near the limit here may have passed there.",
    ko: "여기서 쓰는 가장 느린 입력은 원래 채점 데이터보다 어려울 수 있습니다. 제한을 조금 넘는 정도라면 원래 채점에서는 통과했을 수도 있습니다.",
  },
  "also-slow": {
    en: "It also ran out of time on some input. Judge it again once this is mended.",
    ko: "시간 초과가 난 입력도 있습니다. 이 문제를 고친 뒤에 다시 채점해 보세요.",
  },
  "endless-output": {
    en: "It was stopped because it printed more than 64 MB, or was still printing as its time ran out.",
    ko: "출력이 64MB를 넘었거나 제한 시간이 다 되도록 계속 출력해서 중단했습니다.",
  },
  "memory-unmeasured": {
    en: "Memory was not measured.",
    ko: "메모리 사용량은 재지 못했습니다.",
  },
} satisfies Record<string, Prose>;

const fewCases = (ran: number): Prose => ({
  en: `Only ${counted(ran, "case")} ran, fewer than usual, so a rare mistake may have gone unseen.`,
  ko: `평소보다 적은 ${ran}개만 채점해서, 드물게 나타나는 실수는 놓쳤을 수 있습니다.`,
});

const constantOutput = (value: number): Prose => ({
  en: `It printed ${value} on every input that it finished, whatever the answer. Check the value that the answer starts from, and that the input is read and the search entered.`,
  ko: `정답과 상관없이 끝까지 실행된 모든 입력에서 출력이 ${value}입니다. 답의 초깃값이 맞는지, 입력을 읽고 탐색에 들어가기는 하는지 확인하세요.`,
});

/** A longer input would bury the note. */
const MAX_QUOTED_CHARACTERS = 80;

function alsoCrashes(input: string): Prose {
  const short = input.length <= MAX_QUOTED_CHARACTERS && inOneLine(input);
  return short
    ? { en: `It also crashes, on the input ${short}.`, ko: `런타임 에러가 나는 입력도 있습니다: ${short}` }
    : { en: "It also crashes on some input.", ko: "런타임 에러가 나는 입력도 있습니다." };
}

/** Fewer different answers than this could get one output by chance. */
const ANSWERS_TO_BE_CONSTANT = 3;

/** The number that a program printed on every input that it got through, if it is always the same. */
export function constantIn({ settled, verdict }: RunRecord<PuzzleTypes>): number | undefined {
  const ended = settled.filter((run) => run.verdict !== "time-limit");
  const isNumber = (run: JudgedRun<PuzzleTypes>): boolean => ["accepted", "wrong-answer"].includes(run.verdict);
  const printed = [...new Set(ended.map(({ output }) => readPrinted(output).value))];
  const isTested = new Set(ended.map(({ answer }) => answer)).size >= ANSWERS_TO_BE_CONSTANT;
  return verdict === "wrong-answer" && isTested && ended.every(isNumber) && printed.length === 1
    ? printed[0]
    : undefined;
}

export function notesOf<T extends PuzzleTypes>(
  record: RunRecord<T>,
  plan: Plan,
  { basis }: Timing,
  { count = DEFAULT_SEEDED_CASES, lang = "en", isCPython = false }: JudgeRequest,
): JudgeNote[] {
  const { verdict, settled, failures } = record;
  const isHard = (input: string): boolean => [...plan.speed, ...plan.large].some((one) => one.input === input);
  const applies: Record<keyof typeof NOTES, boolean> = {
    "speed-estimated": basis === "estimated",
    "large-unchecked": verdict === "accepted" && basis === "estimated" && plan.large.length > 0,
    "no-pypy": verdict === "time-limit" && isCPython && (basis === "given" || basis === "unmeasured"),
    "harder-cases": verdict === "time-limit" && failures.every(({ input }) => isHard(input)),
    "also-slow": verdict !== "time-limit" && settled.some((run) => run.verdict === "time-limit"),
    "endless-output": failures.some(({ stopped }) => stopped === "output"),
    "memory-unmeasured": verdict === "accepted" && settled.every(({ memoryMb }) => memoryMb === undefined),
  };
  const notes = Object.entries(NOTES).filter(([code]) => applies[code as keyof typeof NOTES]);
  const isFew = count < DEFAULT_SEEDED_CASES || unseenIn(record, [...plan.pack, ...plan.seeded]).length > 0;
  if (verdict === "accepted" && isFew) notes.push(["few-cases", fewCases(settled.length)]);
  const [constant, crash] = [constantIn(record), otherCrashIn(record)];
  if (crash) notes.unshift(["also-crashes", alsoCrashes(crash.input)]);
  if (constant !== undefined) notes.unshift(["constant-output", constantOutput(constant)]);
  return notes.map(([code, detail]) => ({ code, detail: detail[lang] }));
}

type FailedSample = Samples["failed"][number];

function samplesText(failed: readonly FailedSample[], ran: number, all: number): Prose {
  if (failed.length === 0) {
    return ran === all
      ? { en: `It passes all ${all} samples.`, ko: `예제 ${all}개는 모두 맞힙니다.` }
      : { en: `It passes the ${counted(ran, "sample")} that ran.`, ko: `실행해 본 예제 ${ran}개는 맞힙니다.` };
  }
  const listed = (word: (output: number, answer: number) => string): string =>
    failed
      .map(({ number, output, answer }) =>
        typeof output === "number" ? `${number} (${word(output, answer)})` : number,
      )
      .join(", ");
  return {
    en: `It fails sample${failed.length > 1 ? "s" : ""} ${listed((output, answer) => `${output} instead of ${answer}`)}.`,
    ko: `틀리는 예제: ${listed((output, answer) => `정답 ${answer}, 출력 ${output}`)}`,
  };
}

/** How the official samples went, if any was run. `outputOf` gives a run's output as a `Failure` has it. */
export function samplesOf<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  { settled }: RunRecord<T>,
  outputOf: (run: JudgedRun<T>) => number | string,
  lang: Lang,
): Samples | undefined {
  const inputs = sampleCases(mistakeSet).map(({ input }) => input);
  const runs = inputs.map((input) => settled.find((run) => run.input === input));
  const failed = runs.flatMap((run, index) =>
    run && run.verdict !== "accepted" ? { number: index + 1, answer: run.answer, output: outputOf(run) } : [],
  );
  const ran = runs.filter(Boolean).length;
  return ran > 0 ? { ran, failed, detail: samplesText(failed, ran, inputs.length)[lang] } : undefined;
}
