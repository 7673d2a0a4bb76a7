// Builds a source into a program that runs in a worker.
import { LIMITS, type SourceLanguage } from "../../lib/judge/languages.js";
import { WARNING_FLAGS } from "../../lib/judge/locations.js";
import { readReports } from "../../lib/judge/preludes.js";
import type { Execution } from "../../lib/judge/protocol.js";
import type { WorkerName } from "../../lib/judge/runtimes.js";
import { adapt, type Habit } from "../../lib/judge/shims.js";
import type { Buildable, Built, How, Runnable, Variant } from "../../lib/judge/submission.js";
import { lacking, smallDevice } from "./obstacle.js";
import type { Sandboxes, Task } from "./sandbox.js";
import type { BuildJob, Compiled, Ran, RunJob } from "./workers/messages.js";

export type BrowserLanguage = Exclude<SourceLanguage, "java">;

/** The worker that builds each language, and so has its download. */
export const BUILDERS: Record<BrowserLanguage, WorkerName> = {
  c: "clang",
  cpp: "clang",
  python: "python",
  javascript: "javascript",
};

const COMPILER_MB = 500;
/** A browser leaves one tab far less than its device has. Only Chromium tells, in whole powers of two. */
const MIN_DEVICE_GB = 2;

const COMMON_FLAGS = ["-DONLINE_JUDGE", "-DBOJ", "-D_WASI_EMULATED_PROCESS_CLOCKS", "-fno-color-diagnostics"];
/** Clang refuses some things of which the judge's GCC only warned. */
const C_FLAGS = ["implicit-function-declaration", "implicit-int", "int-conversion", "incompatible-pointer-types"]
  .concat("return-mismatch")
  .map((name) => `-Wno-${name}`);
const CPP_FLAGS = ["-fno-exceptions", "-Wno-c++11-narrowing", "-Wno-register", "-Wno-reserved-user-defined-literal"];
/** libc++'s headers include more than GCC's do, so that a global named `visit` clashes; or with this flag, less. */
const FEWER_NAMES = "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES";

/** Each is tried in turn, while the errors are about names. */
const DIALECTS = {
  c: [["-std=gnu11", ...C_FLAGS]],
  cpp: [["-std=gnu++17", FEWER_NAMES], ["-std=gnu++17"], ["-std=gnu++14", FEWER_NAMES], ["-std=gnu++20"]].map(
    (flags) => [...flags, ...CPP_FLAGS],
  ),
};
const ABOUT_NAMES = /error: .*(undeclared|ambiguous|redefinition|no (member|template|type) named|undefined template)/;
const LACKING =
  /cannot use '(try|throw)' with exceptions disabled|'(ext\/[^']+|bits\/[^']+|\w*intrin\.h)' file not found/;

const VARIANT_FLAGS: Record<Variant, string[]> = {
  plain: ["-O2", ...WARNING_FLAGS],
  counting: ["-O2", "-w", "-include", "gajichigi.h"],
  edited: ["-O2", "-w", "-include", "gajichigi.h"],
  bounds: ["-O0", "-w", "-fsanitize=array-bounds"],
  sanitized: ["-O0", "-w", "-fsanitize=integer-divide-by-zero,null"],
};

let builds = 0;

/** A learner's source, and the copies of it that are built. */
export class Submission implements Buildable {
  readonly source: string;
  readonly habits: Habit[];
  /** Whether a run has reported reading a file with a fixed name. */
  readFile = false;
  private dialects: string[][] | undefined;
  private plain: Built | undefined;

  /** `task` is the one under way: a submission outlives it, so that an unchanged source is not built again. */
  constructor(
    readonly text: string,
    readonly language: BrowserLanguage,
    private readonly sandboxes: Sandboxes,
    public task: Task,
  ) {
    ({ source: this.source, habits: this.habits } = adapt(text, language));
  }

  /** The same text, taken for another language. */
  as(language: BrowserLanguage): Submission {
    return new Submission(this.text, language, this.sandboxes, this.task);
  }

  async download(): Promise<void> {
    const builder = BUILDERS[this.language];
    const { deviceMemory = Infinity } = navigator as { deviceMemory?: number };
    if (builder === "clang" && deviceMemory < MIN_DEVICE_GB) throw smallDevice(COMPILER_MB);
    await this.sandboxes.download(builder, this.task);
  }

  async build(variant: Variant, source = this.source): Promise<Built> {
    if (variant === "plain" && this.plain) return this.plain;
    const { language } = this;
    const built = await (language === "c" || language === "cpp"
      ? this.compile(language, variant, source)
      : this.check(language, variant, source));
    if (variant === "plain") this.plain = built;
    return built;
  }

  private async check(worker: WorkerName, variant: Variant, code: string): Promise<Built> {
    const job = { code, id: ++builds, counting: variant === "counting" };
    const checking: RunJob = { ...job, memoryMb: LIMITS[this.language].memoryMb };
    const checked =
      variant === "plain" ? await this.sandboxes.get(worker).call<Ran>(checking, this.task.signal) : undefined;
    return checked?.exitCode ? { log: checked.error ?? "" } : { log: "", program: this.programOf(worker, job) };
  }

  private async compile(language: "c" | "cpp", variant: Variant, source: string): Promise<Built> {
    const logs: string[] = [];
    for (const dialect of this.dialects ?? DIALECTS[language]) {
      const flags = [...COMMON_FLAGS, ...VARIANT_FLAGS[variant], ...dialect];
      const job: BuildJob = { source, language, flags, instrumented: variant !== "plain" };
      const { log = "", code } = (await this.sandboxes.get("clang").call<Compiled>(job, this.task.signal)) ?? {};
      if (code) {
        this.dialects = [dialect];
        return { log, program: this.programOf("wasi", { code, id: ++builds }) };
      }
      const [, keyword, header] = LACKING.exec(log) ?? [];
      if (variant === "plain" && (keyword || header)) throw lacking(keyword ?? `<${header}>`);
      logs.push(log);
      if (!ABOUT_NAMES.test(log)) break;
    }
    // The dialect that suits the program best finds only its real errors.
    const errorsIn = (log: string): number => log.split("error: ").length;
    return { log: logs.toSorted((one, other) => errorsIn(one) - errorsIn(other))[0] };
  }

  private programOf(worker: WorkerName, built: Pick<RunJob, "code" | "id" | "counting">): Runnable {
    const run = async (input: string, { limits, lane, edit }: How): Promise<Execution> => {
      const job: RunJob = { ...built, input, edit, memoryMb: limits.memoryMb };
      const ran = await this.sandboxes.get(worker, lane).call<Ran>(job, this.task.signal, limits.ms);
      if (!ran) return { output: "", stopped: "time", ms: limits.ms + 1 };
      const { spent: _spent, lacks, ...execution } = ran;
      if (lacks) throw lacking(lacks);
      const { error, readFile, calls } = readReports(execution.error ?? "");
      this.readFile ||= readFile;
      return { ...execution, error, calls };
    };
    return { run, async close() {} };
  }
}
