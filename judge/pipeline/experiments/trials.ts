// Runs changed copies of a wrong program, and says how far a change cures it. Its budgets are in processor time.
import type { Case } from "../../../lib/diagnosis.js";
import type { Execution, Judgement, Run } from "../../../lib/judge/protocol.js";
import { verdictOfRun } from "../../../lib/judge/verdict.js";
import { EXPERIMENT_MARK } from "../../common/experiments.js";
import type { Build, Program } from "../../common/program.js";
import { matches } from "../../common/source.js";
import type { Puzzle } from "../settings.js";
import type { Submission } from "../submission.js";

/** A run, with the right answer to its input. */
export type SolvedRun = Run & Case;

/** A submission that has its verdict. */
export interface Judged {
  submission: Submission;
  /** What the compiler said of the plain build. */
  log: string;
  puzzle: Puzzle;
  judgement: Judgement;
  runs: readonly SolvedRun[];
}

/** A changed program, with the setting of its switch if it holds many changes. */
export interface Copy {
  program: Program;
  edit?: number;
}

/** What a change did, if it did more good than luck would. */
export interface Cure {
  /** Of the failing inputs that were tried, and how many of them it turned right. */
  failures: number;
  cured: number;
  /** How many other cases it passed. */
  others: number;
  /** Whether it failed nothing at all. */
  isWhole: boolean;
}

/** What a run and a compilation cost besides the time that is reported. A stopped run needs a new runtime. */
const OVERHEAD_MS = { run: 5, stop: 500, compile: 1500 };
const MOST = { failures: 20, passes: 80, fresh: 140, varied: 30, uncured: 10 };
/** A proof ends early once it has taken this long and covers this many cases. */
const ENOUGH = [
  { ms: 4000, cases: 45 },
  { ms: 12_000, cases: 12 },
];
/** A cured program may be slower, so a few cases may run out of time. They count neither way. */
const MAX_UNFINISHED = 2;
const MIN_CASES_IF_SLOW = 20;
/** A change that cures only some failures has to cure this many, and either half of them or several different answers. */
const MIN_CURED = 4;
const MIN_ANSWERS = 3;
/** Not the seed that judging uses, so that a change is confirmed on cases that are new to it. */
const PROOF_SEED = 15684;

/** What a copy reported, as the words after each mark of this kind. */
export const reportsIn = ({ error = "" }: Execution, kind: "took" | "changed"): string[] =>
  matches(error, new RegExp(`^${EXPERIMENT_MARK} ${kind} (.*)`, "gm")).map((found) => found[1]);

const inTurn = <Item>(lists: readonly (readonly Item[])[]): Item[] =>
  Array.from({ length: Math.max(...lists.map(({ length }) => length)) }, (_, at) =>
    lists.flatMap((list) => list.slice(at, at + 1)),
  ).flat();

export class Trials {
  spentMs = 0;
  /** The runs that gave a wrong answer or crashed. The one that is shown comes first, and then the quickest. */
  readonly failed: readonly SolvedRun[];
  /** Of the quick ones, in the order run. */
  readonly passed: readonly SolvedRun[];
  /** What a usual run of the program takes. */
  readonly usualMs: number;
  private fresh: Promise<Case[]> | undefined;

  constructor(readonly judged: Judged) {
    const { runs, judgement } = judged;
    // Where the limit is an estimate for PyPy, a run may take longer than it and still count.
    const verdictOf = (run: SolvedRun): string => verdictOfRun(run, run.answer, { ...judgement.limits, ms: Infinity });
    const own = [...new Map(runs.filter(({ step }) => step !== "count").map((run) => [run.input, run])).values()];
    const isShown = ({ input }: Run): number => Number(input === judgement.failure?.input);
    const times = own.map(({ ms = 0 }) => ms).toSorted((one, other) => one - other);
    this.usualMs = times[times.length >> 1] ?? 0;
    const isSlow = ({ ms = 0 }: Run): number => Number(ms > 2 * this.usualMs + 50);
    // Shrinking comes last, so of two inputs of one length the later is the simpler.
    this.failed = own
      .toReversed()
      .filter((run) => isShown(run) || ["wrong-answer", "runtime-error"].includes(verdictOf(run)))
      .toSorted((a, b) => isShown(b) - isShown(a) || isSlow(a) - isSlow(b) || a.input.length - b.input.length);
    this.passed = own.filter((run) => verdictOf(run) === "accepted" && !isSlow(run));
  }

  build(source: string): Promise<Build> {
    const { submission } = this.judged;
    if (submission.language.editSwitch) this.spentMs += OVERHEAD_MS.compile;
    return submission.build("edited", source);
  }

  /** By default a copy has twice the program's own time limit. */
  async run({ program, edit }: Copy, { input }: Case, lane = 0, ms = 2 * this.judged.judgement.limits.ms) {
    const limits = { ms, memoryMb: this.judged.judgement.limits.memoryMb };
    const execution = await program.run(input, { limits, alone: false, lane, edit });
    const costMs = (execution.ms ?? 0) + (execution.stopped ? OVERHEAD_MS.stop : OVERHEAD_MS.run);
    this.spentMs += costMs;
    return { ...execution, costMs };
  }

  isRight(run: Execution, { answer }: Case): boolean {
    return verdictOfRun(run, answer, { ...this.judged.judgement.limits, ms: Infinity }) === "accepted";
  }

  /** Whether a copy that changes nothing does what the program did. One that leaves an array may not. */
  static isFaithful(copy: Execution, original: Execution): boolean {
    const endOf = ({ output, exitCode }: Execution): string => (exitCode ? "crash" : output.trim());
    return !copy.stopped && endOf(copy) === endOf(original);
  }

  /** Most changes fail the first failure, or never end on it, so that one gets only `firstMs`. */
  async cureBy(copy: Copy, lane = 0, firstMs?: number): Promise<Cure | undefined> {
    const { puzzle, runs } = this.judged;
    const outcomeOn = async (item: Case, ms?: number) => {
      const run = await this.run(copy, item, lane, ms);
      return { ...run, isRight: this.isRight(run, item) };
    };
    const [first, ...failures] = this.failed.slice(0, MOST.failures);
    if (!(await outcomeOn(first, firstMs)).isRight) return undefined;

    this.fresh ??= Promise.resolve(puzzle.drawCases(PROOF_SEED, MOST.fresh));
    const fresh = (await this.fresh).filter(({ input }) => !runs.some((run) => run.input === input));
    const passes: readonly Case[] = this.passed.slice(0, MOST.passes);
    const cure = { failures: 1, cured: 1, others: 0, isWhole: true };
    let [ms, unfinished] = [0, 0];
    for (const item of inTurn<Case>([failures, passes, fresh])) {
      const done = cure.failures + cure.others;
      if (ENOUGH.some((enough) => ms >= enough.ms && done >= enough.cases)) break;
      // Once the cure is only partial, a new case says nothing: the program itself may fail it too.
      if (!cure.isWhole && fresh.includes(item)) continue;
      const { isRight, stopped, costMs } = await outcomeOn(item, firstMs && Math.max(10 * firstMs, 1000));
      ms += costMs;
      if (stopped === "time") {
        if (++unfinished <= MAX_UNFINISHED) continue;
        if (done < MIN_CASES_IF_SLOW) return undefined;
        break;
      }
      if (!isRight && passes.includes(item)) return undefined;
      cure.isWhole &&= isRight;
      if ((failures as readonly Case[]).includes(item)) {
        cure.failures++;
        cure.cured += Number(isRight);
      } else cure.others += Number(isRight);
      if (cure.failures - cure.cured > (failures.length + 1) / 2) return undefined;
    }
    const isMost = cure.cured >= MIN_CURED && 2 * cure.cured >= cure.failures && cure.others >= MIN_CURED;
    return cure.isWhole || isMost ? cure : undefined;
  }

  /**
   * For a program with a second bug, which most failures may still show. A change that hit their answers by luck would
   * not hit several different ones, and leave the passes alone.
   */
  async partialCureBy(copy: Copy, endMs: number): Promise<Cure | undefined> {
    // The smallest failures are alike, so these are taken in the order run.
    const varied = this.judged.runs.filter((run) => this.failed.includes(run));
    const cured: Case[] = [];
    let failures = 0;
    for (const item of varied.slice(0, MOST.varied)) {
      if (this.spentMs > endMs || (failures >= MOST.uncured && cured.length === 0)) break;
      failures++;
      if (this.isRight(await this.run(copy, item), item)) cured.push(item);
    }
    if (cured.length < MIN_CURED || new Set(cured.map(({ answer }) => answer)).size < MIN_ANSWERS) return undefined;
    const passes = this.passed.slice(0, MOST.failures);
    let broken = 0;
    for (const item of passes) {
      broken += Number(!this.isRight(await this.run(copy, item), item));
      // Two bugs may cancel out on a case, which then fails once one is gone.
      if (broken * MIN_CURED > cured.length) return undefined;
    }
    return { failures, cured: cured.length, others: passes.length - broken, isWhole: false };
  }
}
