// Builds Java with our own compiler, in a worker. docs/java.md says what it covers.
import { CannotJudge, type Program, type Toolchain } from "../../../common/program.js";
import { lacking } from "../../../hosts/browser/errors.js";
import { WorkerProgram } from "../../../hosts/browser/program.js";
import type { WorkerDefinition } from "../../../hosts/browser/runtimes.js";
import type { BrowserLanguage } from "../../../hosts/browser/toolchain.js";
import type { Workers } from "../../../hosts/browser/workers.js";
import type { Compilation } from "../compiler/index.js";
import type { CompileJob } from "./messages.js";

const WORKER: WorkerDefinition = {
  name: "java",
  entry: "judge/languages/java/browser/java.worker.ts",
  assets: [
    { package: "web-tree-sitter", folder: ".", files: ["web-tree-sitter.wasm"] },
    { package: "tree-sitter-java", folder: ".", files: ["tree-sitter-java.wasm"] },
  ],
};

/** A copy of ours may reach something that is not covered. That fails the copy's run, and must not cost the verdict. */
const asCopy = (program: Program): Program => ({
  hasReadStdin: false,
  close: () => program.close(),
  run: (input, options) =>
    program.run(input, options).catch((error) => {
      if (error instanceof CannotJudge && error.suggestsCommand) return { output: "", exitCode: 1 };
      throw error;
    }),
});

function toolchainFor(workers: Workers): Toolchain {
  const tool = "gajichigi-java";
  return async (text, variant) => {
    const { prepare, respelled } = await import("../prepare.js");
    const { source, className, method, adaptations } = prepare(text);
    const job: CompileJob = { source, entry: { className, method } };
    const compiled = (await workers.call<Compilation>(WORKER, job)) as Compilation;
    const isCopy = variant === "counting" || variant === "edited";
    if (compiled.outcome === "declined" && !isCopy) throw lacking(compiled.what, compiled.line);
    if (compiled.outcome !== "compiled") return { tool, log: "log" in compiled ? respelled(compiled.log) : "" };
    const program = new WorkerProgram(workers, WORKER, { code: compiled.code });
    return { tool, log: "", adaptations, program: isCopy ? asCopy(program) : program };
  };
}

export const javaInBrowser: BrowserLanguage = {
  grammar: async () => (await import("@codemirror/lang-java")).javaLanguage,
  toolchain: { workers: [WORKER], building: { en: "Compiling", ko: "컴파일 중" }, create: toolchainFor },
};
