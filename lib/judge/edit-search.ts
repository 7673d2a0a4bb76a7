// Looks for the lines where one small edit makes a wrong program right.
import type { Case } from "../diagnosis.js";
import { type Edit, editsOf, withSwitches } from "./edits.js";
import { compileErrors } from "./locations.js";
import { verdictOfRun } from "./loop.js";
import type { RunLimits } from "./protocol.js";
import { spliced } from "./source.js";
import type { Buildable, Runnable } from "./submission.js";

export interface EditSearch {
  /** What the program fails, the quickest first. */
  failed: readonly Case[];
  /** What an edited program must pass as well. */
  others: readonly Case[];
  limits: RunLimits;
  /** For the first failed case, on which most edits end. */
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
  submission: Buildable,
  all: readonly Edit[],
): Promise<{ edits: Edit[]; program?: Runnable }> {
  const { source, language } = submission;
  const isCompiled = language !== "python" && language !== "javascript";
  let edits = all.filter(({ isConstant }) => isCompiled && !isConstant);
  for (let compiles = 0; compiles < MAX_COMPILES && edits.length > 0; compiles++) {
    const { program, log } = await submission.build("edited", withSwitches(source, edits, language));
    if (program) return { edits, program };
    const refused = compileErrors(log, language).map(({ line }) => line);
    if (!edits.some(({ line }) => refused.includes(line))) break;
    edits = edits.filter(({ line }) => !refused.includes(line));
  }
  return { edits: [] };
}

/** The lines on which an edit passes every case, the likeliest first. */
export async function linesThatEditsFix(submission: Buildable, search: EditSearch): Promise<number[]> {
  const { failed, others, limits, firstLimitMs, lanes, timeLimitMs, onProgress } = search;
  let deadline = performance.now() + timeLimitMs;
  const all = editsOf(submission.source, submission.language);
  const together = await buildTogether(submission, all);
  const queue = [...together.edits, ...all.filter((edit) => !together.edits.includes(edit))];
  const fixes: Edit[] = [];
  const isOver = (): boolean => performance.now() > deadline || fixes.length >= MAX_LINES;
  const isFound = ({ line }: Edit): boolean => fixes.some((fix) => fix.line === line);

  async function passes(program: Runnable, lane: number, edit?: number): Promise<boolean> {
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
