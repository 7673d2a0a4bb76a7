// Puts a tracer's calls on whatever in a source might be a board. The analysis picks out what is.
import { Rewrite, type Syntax } from "../../common/syntax.js";
import { TRACER_ROOM, type Tracing } from "../../common/tracing.js";
import {
  ASSIGNMENTS,
  BLOCKS,
  BRANCHES,
  CALLS,
  DECLARATORS,
  effectsOf,
  isRepeatable,
  nameOf,
  receiverOf,
  SUBSCRIPTS,
  simpleStatementsIn,
  targetsOf,
} from "../expressions.js";
import { numbering } from "../trace.js";

/** The array of which an expression is an item, either as `a[i]` or under a name that was given to that before. */
function arrayAround(node: Syntax | undefined): Syntax | undefined {
  if (!node?.is("identifier")) return node?.is(...SUBSCRIPTS) ? node.parts[0] : undefined;
  for (let block = node.inside(...BLOCKS); block; block = block.inside(...BLOCKS)) {
    const before = block.parts.filter(({ end }) => end < node.start).flatMap(({ parts }) => parts);
    const naming = before.findLast(
      (part) => part.is(...ASSIGNMENTS, ...DECLARATORS) && part.parts[0].text.replace(/^[&*\s]+/, "") === node.text,
    );
    const value = naming?.parts.at(-1);
    if (value) return value.is(...SUBSCRIPTS) ? value.parts[0] : undefined;
  }
  return undefined;
}

/** The two-dimensional arrays that a statement may change: by `a[i][j] = …`, or by a method of `a[i]`. */
function gridsWrittenBy(statement: Syntax): string[] {
  const written = effectsOf(statement).flatMap((effect) =>
    effect.is(...CALLS)
      ? arrayAround(receiverOf(effect))
      : targetsOf(effect).flatMap((cell) => (cell.is(...SUBSCRIPTS) ? arrayAround(cell.parts[0]) : [])),
  );
  return [...new Set(written.flatMap((grid) => (grid && nameOf(grid) && isRepeatable(grid) ? grid.text : [])))];
}

const siblingOf = (node: Syntax, offset: number): Syntax | undefined =>
  node.parent?.parts[node.parent.parts.indexOf(node) + offset];

/** Whether a statement is where a program may act on a test that it has just made. */
function followsDecision(statement: Syntax): boolean {
  const { parent } = statement;
  const before = parent?.is(...BRANCHES) ? undefined : siblingOf(statement, -1);
  if (statement.is("return_statement") || before?.field("condition") || before?.field("body")) return true;
  return !before && Boolean((parent?.is(...BLOCKS) ? parent.parent : parent)?.is(...BRANCHES));
}

/** The copy that reports its arrays as they change, and which of its statements it reaches meanwhile. */
export function withGridsTraced(root: Syntax, tracing: Tracing): { source: string; lineOfSite: number[] } {
  const rewrite = new Rewrite(root);
  const arrayOf = numbering(TRACER_ROOM.arrays);
  const lineOfSite: number[] = [];
  for (const statement of simpleStatementsIn(root)) {
    const { line, parent } = statement;
    const isMarked = followsDecision(statement) && lineOfSite.length < TRACER_ROOM.sites;
    const before = isMarked ? [tracing.call("mark", [lineOfSite.push(line) - 1])] : [];
    // A rung may take two cells, so of several writes in a row only the last is reported.
    const next = parent?.is(...BRANCHES) ? undefined : siblingOf(statement, 1);
    const after = gridsWrittenBy(statement)
      .filter(
        (grid) => arrayOf(grid) >= 0 && !(next?.is("expression_statement") && gridsWrittenBy(next).includes(grid)),
      )
      .map((grid) => tracing.call("grid", [arrayOf(grid), line, grid]));
    if (before.length + after.length > 0) rewrite.change(statement, (text) => tracing.between(before, text, after));
  }
  return { source: tracing.withTracer(rewrite.source, []), lineOfSite };
}
