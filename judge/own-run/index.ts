// Recovers a wrong program's own play. docs/own-run.md explains the method, and what makes its claims safe.
import type { Case } from "../../lib/diagnosis.js";
import type { OwnPlay } from "../../lib/judge/own-play.js";
import type { Judgement, Run } from "../../lib/judge/protocol.js";
import { readPrinted } from "../../lib/judge/verdict.js";
import type { Prose } from "../../lib/prose.js";
import type { LanguageDefinition } from "../common/language.js";
import { type Build, CannotJudge, MAX_KEPT_ERRORS, type Program } from "../common/program.js";
import type { Syntax } from "../common/syntax.js";
import { isDoubted } from "./contradictions.js";
import { ladderPlayOf } from "./ladder/findings.js";
import { type Copy, eventsIn, type Printed, type Subject } from "./trace.js";
import { yutPlayOf } from "./yut/findings.js";

const ANALYSES: Record<string, (subject: Subject) => Promise<OwnPlay | undefined>> = {
  ladder: ladderPlayOf,
  yut: yutPlayOf,
};

const TRACING: Prose = { en: "Following your program's own play", ko: "내 프로그램이 움직인 과정을 따라가는 중" };

/** How long one run of a copy may take, and all of them together. */
const LIMITS_MS = { run: 20_000, all: 45_000 };

interface Judged {
  submission: {
    language: LanguageDefinition;
    syntax(): Promise<Syntax | undefined>;
    build(variant: "edited", source: string): Promise<Build>;
  };
  puzzle: { name: string };
  judgement: Judgement;
  runs: readonly (Run & Case)[];
}

function numberPrinted({ output, exitCode, stopped }: Omit<Run, "input" | "step">): number | undefined {
  const { kind, value } = readPrinted(output);
  return exitCode || stopped || kind !== "number" ? undefined : value;
}

/** One for each input on which it printed a number: the smallest failure, and then the shortest and quickest. */
function printedIn({ runs, judgement }: Judged): Printed[] {
  const sizeOf = ({ input }: Run): number => (input === judgement.failure?.input ? 0 : input.length);
  const ordered = runs.toSorted((one, other) => sizeOf(one) - sizeOf(other) || (one.ms ?? 0) - (other.ms ?? 0));
  const printed = ordered.flatMap((run) => {
    const output = numberPrinted(run);
    return output === undefined ? [] : { input: run.input, answer: run.answer, output };
  });
  return [...new Map(printed.map((one) => [one.input, one])).values()];
}

/** The copies that it builds share one budget. */
function builderFor({ submission, judgement }: Judged): Subject["build"] {
  let leftMs = LIMITS_MS.all;
  const copyOf =
    (program: Program): Copy =>
    async (input) => {
      if (leftMs <= 0) return undefined;
      const limits = { ms: Math.min(LIMITS_MS.run, leftMs), memoryMb: 2 * judgement.limits.memoryMb };
      const execution = await program.run(input, { limits, alone: false, lane: 0, keepsErrors: true });
      leftMs -= execution.ms ?? 0;
      const { error = "" } = execution;
      // The middle of a longer trace is missing.
      return { output: error.length < MAX_KEPT_ERRORS ? numberPrinted(execution) : undefined, events: eventsIn(error) };
    };
  return async (source) => {
    const { program } = await submission.build("edited", source);
    return program && copyOf(program);
  };
}

/** Gives nothing unless the play can be recovered and checked. */
export async function ownPlayOf(
  judged: Judged,
  { show }: { show(activity: { what: Prose }): void },
): Promise<OwnPlay | undefined> {
  const { submission, puzzle, judgement } = judged;
  if (judgement.verdict !== "wrong-answer" || judgement.readsCaseCount) return undefined;
  show({ what: TRACING });
  const root = await submission.syntax();
  if (!root) return undefined;
  const printed = printedIn(judged);
  try {
    const play = await ANALYSES[puzzle.name]({
      root,
      tracing: await submission.language.tracing(),
      build: builderFor(judged),
      failed: printed.filter(({ output, answer }) => output !== answer),
      passed: printed.filter(({ output, answer }) => output === answer),
    });
    return play && isDoubted(play, judgement) ? undefined : play;
  } catch (error) {
    // The verdict stands, whatever becomes of a copy.
    if (error instanceof CannotJudge) return undefined;
    throw error;
  }
}
