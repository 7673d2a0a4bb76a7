import { type Case, type Observation, type Output, type OutputKind, readOutput } from "../../../lib/diagnosis.js";
import { Refusal, type Remark } from "../../../lib/problem.js";
import { joinProse, type Prose } from "../../../lib/prose.js";
import type { PuzzleTypes } from "../../../lib/puzzle.js";
import { puzzleOf, solveWithin } from "./cases.js";
import type { Deadline } from "./deadline.js";
import type { MistakeSet, SolvedCase } from "./mistakes.js";

/** An observation, understood and solved. */
export interface Evidence<T extends PuzzleTypes> extends SolvedCase<T> {
  observation: Observation;
  kind: OutputKind;
  /** The number printed; in bad output, the last whole number. */
  value?: number;
  /** Inputs outside the judge's limits count as larger than all others. */
  size: number;
  remark?: Remark;
}

/** A run that printed one number. */
export type Printed<T extends PuzzleTypes> = Evidence<T> & { value: number };

const BEYOND_JUDGE = 1e9;

const UNSOLVED = new Refusal("stopped", {
  en: "The time ran out before its answer was known. Keep to the judge's limits, or send fewer observations.",
  ko: "정답을 구하기 전에 시간이 다 됐습니다. 원래 문제의 제한에 맞는 입력을 쓰거나 개수를 줄여 주세요.",
});

export const aboutObservation = (index: number, detail: Prose): Prose =>
  joinProse({ en: `Observation ${index + 1}:`, ko: `${index + 1}번째 실행 결과:` }, detail);

/** The refusal, naming the observation at fault. Its line moves into the message, since a request has many inputs. */
export function blame(index: number, refusal: Refusal): Refusal {
  const detail = { en: refusal.toProblem("en").detail, ko: refusal.toProblem("ko").detail };
  return new Refusal(refusal.code, aboutObservation(index, detail), { cases: refusal.particulars.cases });
}

/** Reads and solves each observation, or throws a `Refusal` that names the one at fault. */
export function evidenceOf<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  observations: readonly Observation[],
  deadline: Deadline,
): Evidence<T>[] {
  return observations.map((observation, index) => {
    try {
      const puzzle = puzzleOf(mistakeSet, observation.input);
      const limits = mistakeSet.definition.beyondJudge(puzzle);
      const solved = limits
        ? deadline.attempt(() => solveWithin(mistakeSet, puzzle, deadline.remainingMs))
        : solveWithin(mistakeSet, puzzle, Infinity);
      if (!solved) throw UNSOLVED;
      const remark: Remark | undefined = limits && {
        code: "outside-judge-limits",
        detail: aboutObservation(index, limits),
      };
      const size = mistakeSet.sizeOf(puzzle) + (limits ? BEYOND_JUDGE : 0);
      return { ...solved, ...readOutput(observation), observation, remark, size };
    } catch (error) {
      throw error instanceof Refusal ? blame(index, error) : error;
    }
  });
}

export const isRight = ({ kind, value, answer }: Output & Case): boolean => kind === "number" && value === answer;

export const isWrongNumber = (item: Output & Case): boolean => item.kind === "number" && !isRight(item);

/** The runs that printed one number. A repeat of a run is no new evidence, so it is left out. */
export function printedOf<T extends PuzzleTypes>(evidence: readonly Evidence<T>[]): Printed<T>[] {
  const printed = evidence.filter((item): item is Printed<T> => item.kind === "number");
  return [...new Map(printed.map((item) => [`${item.value} ${item.input}`, item])).values()];
}

export const smallestFirst = <Item extends { size: number }>(items: readonly Item[]): Item[] =>
  items.toSorted((one, other) => one.size - other.size);
