// Which branches a program's failing runs take, and its passing runs do not.
import type { Splice } from "../../common/source.js";
import type { Syntax } from "../../common/syntax.js";
import { contains, JUMPS, type Outline } from "./outline.js";
import type { Branching } from "./switches.js";
import { type Copy, reportsIn, type SolvedRun, type Trials } from "./trials.js";

const MOST = { failures: 10, passes: 20 };
/** A test may well hold throughout one or two small inputs. */
const MIN_RUNS_FOR_BARRIER = 5;

export class Coverage {
  /** For each run, the branches that it took. The first is that of the failure shown. */
  private readonly failing: Set<number>[] = [];
  private readonly passing: Set<number>[] = [];

  private constructor(private readonly branchings: readonly Branching[]) {}

  /** Runs the probed copy on some cases of each kind, as far as `budgetMs` goes. */
  static async of(probed: Copy, branchings: readonly Branching[], trials: Trials, budgetMs: number): Promise<Coverage> {
    const coverage = new Coverage(branchings);
    const endMs = trials.spentMs + budgetMs;
    const add = async (to: Set<number>[], run: SolvedRun | undefined): Promise<void> => {
      const execution = run && (await trials.run(probed, run));
      if (execution) to.push(new Set(reportsIn(execution, "took").map(Number)));
    };
    for (let at = 0; at < MOST.passes && (at === 0 || trials.spentMs < endMs); at++) {
      await add(coverage.failing, at < MOST.failures ? trials.failed[at] : undefined);
      await add(coverage.passing, trials.passed[at]);
    }
    return coverage;
  }

  private ochiai(branch: number): number {
    const { failing, passing } = this;
    const [failed, passed] = [failing, passing].map((runs) => runs.filter((taken) => taken.has(branch)).length);
    return failing[0].has(branch) ? failed / Math.sqrt(failing.length * (failed + passed)) : 0;
  }

  /** Ochiai's measure: 0 where the failure shown never goes, and 1 where all failures go and no pass does. */
  suspicionOf(code: Splice): number {
    const { failing, passing, branchings } = this;
    const everywhere = Math.sqrt(failing.length / (failing.length + passing.length));
    // The innermost branching that decides whether this code runs, or whose test it is part of.
    const id = branchings.findLastIndex(({ node }) => contains(node, code));
    if (id < 0 || failing[0].size === 0) return everywhere;
    const { node } = branchings[id];
    const [otherwise, holds] = [this.ochiai(2 * id), this.ochiai(2 * id + 1)];
    const isIn = (role: string): boolean => node.children.some((part) => part.role === role && contains(part, code));
    if (isIn("consequence") || (isIn("body") && !node.is("do_statement"))) return holds;
    if (isIn("alternative")) return otherwise;
    // A loop's start runs before its test has, and a `do` loop may be left before that.
    return Math.max(otherwise, holds, node.is("if_statement") ? 0 : everywhere / 2);
  }

  /** The tests at which a search turns back every time, before it has made any call. */
  barriersIn(outline: Outline): Syntax[] {
    const { failing, branchings } = this;
    const isBefore = (node: Syntax): boolean =>
      outline.searches.some(({ own, calls }) => node.parent === own.field("body") && node.end < calls[0].start);
    return branchings.flatMap(({ node }, id) => {
      const leaves = outline
        .statementsIn(node.field("consequence"))
        .at(-1)
        ?.is(...JUMPS);
      const alwaysHolds = failing.every((taken) => taken.has(2 * id + 1) && !taken.has(2 * id));
      return leaves && alwaysHolds && failing.length >= MIN_RUNS_FOR_BARRIER && isBefore(node) ? node : [];
    });
  }
}
