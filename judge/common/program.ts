// What the pipeline needs of a host: a toolchain that builds a source, and a program that runs on an input.
import type { Execution, RunLimits, Verdict } from "../../lib/judge/protocol.js";
import type { Prose } from "../../lib/prose.js";
import type { Adaptation } from "./shims.js";

/**
 * Which copy of a source is built. `plain` gives the verdict, `counting` counts its calls, and `edited` tries an edit.
 * `bounds` and `sanitized` add the compiler's run-time checks, for a language that lists them in its `checks`.
 * `yardstick` is a source of ours, to be built and run just as `plain` is.
 */
export type Variant = "plain" | "counting" | "edited" | "bounds" | "sanitized" | "yardstick";

export interface RunOptions {
  limits: RunLimits;
  /** Whether the run needs a new process, with no other run beside it. */
  alone: boolean;
  /** Runs go on side by side in numbered lanes, one at a time in each. */
  lane: number;
  /** In a program that was built with many edits, the index of the one to switch on. */
  edit?: number;
  /** Whether the prelude should give the program the case in place of any file that it reads. */
  redirectsInput?: boolean;
  /** Whether to keep up to `MAX_KEPT_ERRORS` of standard error, and not just its start and its end. */
  keepsErrors?: boolean;
}

export const MAX_KEPT_ERRORS = 16 * 2 ** 20;

/** A learner's source, built and ready to run. */
export interface Program {
  /** Whether any run so far that was made `alone` has read from standard input. */
  readonly hasReadStdin: boolean;
  /** `input` has no final new line. */
  run(input: string, options: RunOptions): Promise<Execution>;
  close(): Promise<void>;
}

/** A remark on a result. It keeps both languages, because the page can switch language while it shows the result. */
export interface Note {
  code: string;
  detail: Prose;
}

/** A note on how a tool differs from the original judge's. It is shown only with `verdict`. */
export interface Caveat extends Note {
  verdict: Verdict;
}

export interface Build {
  /** The compiler or interpreter, by name. */
  tool: string;
  /** What the compiler said. */
  log: string;
  /** Absent if it did not build. */
  program?: Program;
  /** What the toolchain had to adapt, besides the language's shims. */
  adaptations?: Adaptation[];
  caveats?: Caveat[];
  /** Whether it runs on CPython, so that its time on PyPy has to be estimated. */
  isCPython?: boolean;
}

/** Builds the variants of one submission. `plain` comes first, and the others keep to the tool and flags that it chose. */
export type Toolchain = (source: string, variant: Variant) => Promise<Build>;

/** What the judge is doing, and how far it has got. */
export interface Activity {
  what: Prose;
  done?: number;
  total?: number;
  unit?: "bytes";
}

/** Why a program cannot be judged: a missing compiler, say, or a broken download. It is never a verdict. */
export class CannotJudge extends Error {
  /** `suggestsCommand` is for the page: trying again there will not help, but the command will. */
  constructor(
    readonly detail: Prose,
    readonly suggestsCommand = false,
  ) {
    super(detail.en);
  }
}

/** A compiler or a runtime did not get done in the time or the memory that we give it. */
export class ToolGaveOut extends CannotJudge {
  constructor() {
    super({
      en: "The compiler or the runtime ran out of time or memory before the program was run, so there is no verdict. Close other programs, and try again.",
      ko: "프로그램을 실행하기 전에 컴파일러나 실행 환경의 시간 또는 메모리가 부족해서 채점하지 못했습니다. 다른 프로그램을 끄고 다시 시도해 주세요.",
    });
  }
}
