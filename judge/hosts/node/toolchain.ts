// What a language gives the command, and what helps it to find and run a compiler.
import type { RunLimits } from "../../../lib/judge/protocol.js";
import type { Prose } from "../../../lib/prose.js";
import { type Build, CannotJudge, ToolGaveOut, type Variant } from "../../common/program.js";
import type { Command } from "./process.js";
import type { Launch } from "./program.js";
import { execute } from "./supervise.js";

export interface NodeBuild extends Omit<Build, "program"> {
  /** Absent if it did not build. */
  launch?: Launch;
}

/** Makes the toolchain for one submission, whose file is in `sourceFolder`. Each build gets an empty `folder`. */
export type NodeToolchain = (
  sourceFolder: string,
) => (source: string, variant: Variant, folder: string) => Promise<NodeBuild>;

const TOOL_LIMITS: RunLimits = { ms: 120_000, memoryMb: 4096 };

/** Runs a compiler or the like, in English so that its messages can be read. Gives nothing if it is not installed. */
export async function runTool(command: Command, folder: string): Promise<{ ok: boolean; log: string } | undefined> {
  try {
    const { exitCode, output, error, stopped } = await execute(command, folder, TOOL_LIMITS, {
      env: { LANGUAGE: "en", LC_MESSAGES: "C", PYTHONIOENCODING: "utf-8" },
    });
    if (stopped === "time" || stopped === "memory") throw new ToolGaveOut();
    return { ok: exitCode === 0, log: `${output}${error}`.replaceAll("\r\n", "\n") };
  } catch (error) {
    if (["ENOENT", "EACCES"].includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
    throw error;
  }
}

/** The command that installs a tool, on each system. */
export type InstallLines = Record<"linux" | "darwin" | "win32", string>;

export function missingTool(what: Prose, lines: InstallLines): CannotJudge {
  const line = lines[process.platform as keyof InstallLines] ?? lines.linux;
  return new CannotJudge({
    en: `found no ${what.en}. Install it with this line, and then open a new terminal:\n\n  ${line}\n`,
    ko: `${what.ko}을(를) 찾지 못했습니다. 아래 명령으로 설치한 뒤 터미널을 새로 열어 주세요.\n\n  ${line}\n`,
  });
}
