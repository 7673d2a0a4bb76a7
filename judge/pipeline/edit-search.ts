// Looks for the lines where one small edit makes a wrong program right.
import type { Case } from "../../lib/diagnosis.js";
import type { RunLimits } from "../../lib/judge/protocol.js";
import { verdictOfRun } from "../../lib/judge/verdict.js";
import type { Program } from "../common/program.js";
import { spliced } from "../common/source.js";
import { type Edit, editsOf, withSwitches } from "./edits.js";
import type { Submission } from "./submission.js";

interface EditSearch {
  /** The cases that the program fails, the quickest first. */
  failed: readonly Case[];
  /** The cases that an edited program must pass as well. */
  others: readonly Case[];
  limits: RunLimits;
  /** A shorter time limit for the first failed case. Most edits fail there, and some of them never end. */
  firstLimitMs: number;
  lanes: number;
  timeLimitMs: number;
  onProgress(tried: number, total: number): void;
}

const MAX_LINES = 3;
const MAX_COMPILES = 4;
/** Once a line is found, the search for others gets this long. */
const MS_AFTER_FIRST = 8000;

/** Builds as many edits as it can into one program, leaving out the lines where the compiler wants a constant. */
async function buildTogether(
  submission: Submission,
  all: readonly Edit[],
): Promise<{ edits: Edit[]; program?: Program }> {
  const { source, language } = submission;
  if (!language.editSwitch) return { edits: [] };
  const { variable } = language.editSwitch;
  let edits = all.filter(({ isConstant }) => !isConstant);
  for (let compiles = 0; compiles < MAX_COMPILES && edits.length > 0; compiles++) {
    const { program, log } = await submission.build("edited", withSwitches(source, edits, variable));
    if (program) return { edits, program };
    const refused = language.compileErrors(log).map(({ line }) => line);
    if (!edits.some(({ line }) => refused.includes(line))) break;
    edits = edits.filter(({ line }) => !refused.includes(line));
  }
  return { edits: [] };
}

/** The lines on which an edit passes every case, the likeliest first. */
export async function linesThatEditsFix(submission: Submission, search: EditSearch): Promise<number[]> {
  const { failed, others, limits, firstLimitMs, lanes, timeLimitMs, onProgress } = search;
  let deadline = performance.now() + timeLimitMs;
  const all = editsOf(submission.source, submission.language);
  const together = await buildTogether(submission, all);
  const queue = [...together.edits, ...all.filter((edit) => !together.edits.includes(edit))];
  const fixes: Edit[] = [];
  const isOver = (): boolean => performance.now() > deadline || fixes.length >= MAX_LINES;
  const isFound = ({ line }: Edit): boolean => fixes.some((fix) => fix.line === line);

  async function passes(program: Program, lane: number, edit?: number): Promise<boolean> {
    for (const [index, { input, answer }] of [...failed, ...others].entries()) {
      if (isOver()) return false;
      const own = index === 0 ? { ...limits, ms: firstLimitMs } : limits;
      const execution = await program.run(input, { limits: own, alone: false, lane, edit });
      if (verdictOfRun(execution, answer, own) !== "accepted") return false;
    }
    return true;
  }

  async function isFix(index: number, lane: number): Promise<boolean> {
    if (together.program && index < together.edits.length) return passes(together.program, lane, index);
    const { program } = await submission.build("edited", spliced(submission.source, [queue[index]]));
    return program ? passes(program, lane).finally(() => program.close()) : false;
  }

  let tried = 0;
  async function work(lane: number): Promise<void> {
    while (tried < queue.length && !isOver()) {
      const index = tried++;
      onProgress(tried, queue.length);
      if (isFound(queue[index]) || !(await isFix(index, lane)) || isFound(queue[index])) continue;
      fixes.push(queue[index]);
      deadline = Math.min(deadline, performance.now() + MS_AFTER_FIRST);
    }
  }

  await Promise.all(Array.from({ length: lanes }, (_, lane) => work(lane)));
  return all.filter((edit) => fixes.includes(edit)).map(({ line }) => line);
}
