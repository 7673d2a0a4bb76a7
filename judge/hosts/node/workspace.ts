import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import type { Program, Toolchain } from "../../common/program.js";
import { type Launch, ProcessProgram } from "./program.js";
import { makeScratch, removeScratch } from "./scratch.js";
import type { NodeToolchain } from "./toolchain.js";

/** A temporary folder for one judging, and the programs that run in it. */
export class Workspace {
  private readonly scratch = makeScratch();
  private readonly programs: Program[] = [];

  toolchainOf(language: NodeToolchain, sourceFolder: string): Toolchain {
    const build = language(sourceFolder);
    return async (source, variant) => {
      const folder = mkdtempSync(join(this.scratch, `${variant}-`));
      const { launch, ...built } = await build(source, variant, folder);
      return { ...built, program: launch && this.programOf(launch, folder) };
    };
  }

  programOf(launch: Launch, folder = this.scratch): Program {
    const program = new ProcessProgram(launch, folder);
    this.programs.push(program);
    return program;
  }

  async close(): Promise<void> {
    await Promise.all(this.programs.map((program) => program.close()));
    removeScratch(this.scratch);
  }
}
