// The history is a stored format. Each entry has a key of its own, so two tabs never write over each other's.
import type { CaseResult, Progress } from "../../../judge/pipeline/progress.js";
import type { Result } from "../../../judge/pipeline/result.js";
import { VERDICTS, type Verdict } from "../../../lib/judge/protocol.js";
import { type Draft, draftOf } from "./draft.js";
import { readStored, removeStored, store, storedKeys } from "./storage.js";

/** What came of a submission. It is written as the judging goes, so a reload loses none of it. */
export interface Outcome extends Partial<Pick<Progress, "early" | "withdrawn" | "total">> {
  /** The final verdict. Absent if the judging did not get that far. */
  verdict?: Verdict;
  /** The inputs that the submission before it failed, and how this one did on them. */
  retried?: CaseResult[];
  /** The inputs for the next submission to run first. */
  failed?: string[];
  /** It is dropped when storage runs out. */
  result?: Result;
}

/** A submission, or with no `outcome` a draft that was replaced. */
export interface Entry extends Draft {
  id: string;
  /** In milliseconds since 1970. */
  at: number;
  outcome?: Outcome;
}

const prefixOf = (puzzle: string): string => `gajichigi:history:1:${puzzle}:`;

const isAbsentOrList = (value: unknown): boolean => value === undefined || Array.isArray(value);

/** An outcome that has been damaged is left out, and the code is still there. */
function outcomeOf(stored: Outcome): Outcome {
  const { verdict, early, withdrawn, result, retried, failed } = Object(stored) as Outcome;
  const isSound =
    [early, withdrawn, result].every((part) => part === undefined || VERDICTS.includes(part?.verdict)) &&
    (verdict === undefined || VERDICTS.includes(verdict)) &&
    (!early || (Array.isArray(early.work) && Boolean(early.limits))) &&
    (!result || (Array.isArray(result.locations) && Array.isArray(result.notes))) &&
    [retried, failed].every(isAbsentOrList);
  return isSound ? Object(stored) : {};
}

/** The newest first. */
export function loadHistory(puzzle: string): Entry[] {
  const prefix = prefixOf(puzzle);
  const entries = storedKeys(prefix).map((key): Entry => {
    const stored = readStored(key);
    const { at, outcome } = Object(stored);
    return {
      ...draftOf(stored),
      id: key.slice(prefix.length),
      at: Number(at) || 0,
      outcome: outcome && outcomeOf(outcome),
    };
  });
  return entries.filter(({ source }) => source !== "").toSorted((one, other) => other.at - one.at);
}

export const saveEntry = (puzzle: string, { id, ...entry }: Entry): void => store(prefixOf(puzzle) + id, entry);

export const removeEntry = (puzzle: string, id: string): void => removeStored(prefixOf(puzzle) + id);
