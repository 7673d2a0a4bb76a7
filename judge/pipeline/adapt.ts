// Builds and runs a source untouched, as the judge did, and applies only the shims that it turns out to need.
import type { RunLimits } from "../../lib/judge/protocol.js";
import type { Build, Program, Toolchain } from "../common/program.js";
import type { Need, Shim } from "../common/shims.js";
import { spliced } from "../common/source.js";

export interface Adapted {
  /** With `shims` in it. */
  source: string;
  shims: Shim[];
  build: Build;
}

/** How to find out whether a program reads and prints. */
export interface Trial {
  /** A quick input for each puzzle, the likeliest puzzle first. */
  inputs: readonly string[];
  limits: RunLimits;
}

/** Tells every run of a build to have its prelude redirect the files that it reads, if the shims call for that. */
export function withRedirection(build: Build, shims: readonly Shim[]): Build {
  const { program } = build;
  if (!program || !shims.some(({ need }) => need === "input")) return build;
  const run: Program["run"] = (input, options) => program.run(input, { ...options, redirectsInput: true });
  return { ...build, program: { hasReadStdin: false, run, close: () => program.close() } };
}

async function readsStdin(program: Program, { inputs, limits }: Trial): Promise<boolean> {
  await program.run(inputs[0], { limits, alone: true, lane: 0 });
  return program.hasReadStdin;
}

async function prints(program: Program, { inputs, limits }: Trial): Promise<boolean> {
  for (const input of inputs) {
    const { output } = await program.run(input, { limits, alone: true, lane: 0 });
    if (output.trim()) return true;
  }
  return false;
}

/** `offered` are all the shims that the language finds for the source. With none, this is one build and no run. */
export async function buildAdapted(
  untouched: string,
  offered: readonly Shim[],
  toolchain: Toolchain,
  trial: Trial,
): Promise<Adapted> {
  const forNeed = (need: Need): Shim[] => offered.filter((shim) => shim.need === need);

  async function adding(need: Need, before?: Adapted): Promise<Adapted> {
    // A later shim may replace a whole call that an earlier one only renamed, so it comes first.
    const shims = [...forNeed(need), ...(before?.shims ?? [])];
    const source = spliced(untouched, shims);
    const build = before && source === before.source ? before.build : await toolchain(source, "plain");
    return { source, shims, build: withRedirection(build, shims) };
  }

  let adapted = await adding("always");
  // If this fails too, its errors are the ones to show: they are those that the learner's own compiler gives.
  if (!adapted.build.program) adapted = await adding("build", adapted);

  const { program } = adapted.build;
  if (program && forNeed("input").length > 0 && !(await readsStdin(program, trial))) {
    const next = await adding("input", adapted);
    if (next.build.program) adapted = next;
  }
  if (adapted.build.program && forNeed("output").length > 0 && !(await prints(adapted.build.program, trial))) {
    const next = await adding("output", adapted);
    if (next.build.program && (await prints(next.build.program, trial))) adapted = next;
  }
  return adapted;
}
