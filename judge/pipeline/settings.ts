import type { Case } from "../../lib/diagnosis.js";
import type { OwnRun } from "../../lib/judge/own-run.js";
import type { JudgeReply, JudgeRequest } from "../../lib/judge/protocol.js";
import type { Lang } from "../../lib/prose.js";
import type { Activity } from "../common/program.js";
import type { Progress } from "./progress.js";
import type { Result } from "./result.js";

/** A puzzle's function. The page reaches it over HTTP, and the command calls its code. */
export interface Puzzle {
  name: string;
  ask(request: JudgeRequest): JudgeReply | Promise<JudgeReply>;
  /** Small cases, drawn from a seed. */
  drawCases(seed: number, count: number): Case[] | Promise<Case[]>;
}

/** A puzzle that a program may be for. */
export interface Candidate extends Puzzle {
  /** The official samples. */
  samples: readonly Case[];
}

export interface Settings {
  /** The program's puzzle, or the candidates if it has to be told from the program. */
  puzzle: Puzzle | Candidate[];
  lang: Lang;
  /** How many runs may go on at once. */
  lanes: number;
  /** Where links point. */
  site: string;
  /** Replaces the language's time limit. */
  limitMs?: number;
  /** How many seeded cases follow the pack. */
  count?: number;
  /** Leaves out the search by edits, which can take a minute. */
  skipsEdits?: boolean;
  /** Inputs to run first: those that the program's last version failed. */
  retry?: string[];
  /** Counts the calls of a program that passes, which takes another build. */
  comparesCalls?: boolean;
  show(activity: Activity): void;
  /** Called after every run and every answer of the function. */
  onProgress?(progress: Progress): void;
  /** Called with the result before its lines are looked for, since that can take far longer than the verdict. */
  onVerdict?(result: Result): void;
  /** For the pipeline itself, which hands the play on to `onVerdict` while the search for lines goes on. */
  onOwnRun?(ownRun: OwnRun): void;
}
