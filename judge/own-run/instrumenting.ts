// Puts the calls of a tracer into a copy of a source. It knows nothing of what the program means, so it reports on
// whatever might be a score or a board, and the analysis picks out what is.
import { Rewrite, type Syntax } from "../common/syntax.js";
import { TRACER_ROOM, type Tracing } from "../common/tracing.js";
import {
  ASSIGNMENTS,
  BINARIES,
  BLOCKS,
  BRANCHES,
  CALLS,
  DECLARATORS,
  effectsOf,
  isRepeatable,
  isWithin,
  mentions,
  nameOf,
  operatorOf,
  receiverOf,
  SUBSCRIPTS,
  simpleStatementsIn,
  targetsOf,
  unbracketed,
} from "./expressions.js";

/** Numbers names in the order met. It gives -1 for no name, and once the tracer has no more room. */
function numbering(room: number): (name: string | undefined) => number {
  const names: string[] = [];
  return (name) => {
    if (name !== undefined && !names.includes(name) && names.length < room) names.push(name);
    return names.indexOf(name as string);
  };
}

/** Where an addition is no score, and may have to be a constant. */
const isIndexOrTest = ({ role, parent, type }: Syntax): boolean =>
  ["condition", "index", "subscript", "indices", "size"].includes(role ?? "") ||
  ["dimensions_expr", "template_argument_list", "switch_label"].includes(type) ||
  (role === "value" && parent?.type === "case_statement");

const isCountOrText = ({ text }: Syntax): boolean => text === "1" || /^["'`]/.test(text);

/** The name of an operand that may be a running total. Additions to totals of one name make one track. */
function totalIn(operand: Syntax): string | undefined {
  const name = nameOf(operand);
  return name && /^[A-Z_\d]{2,}$/.test(name) ? undefined : name;
}

function traceAdditions(root: Syntax, rewrite: Rewrite, { call }: Tracing): void {
  const trackOf = numbering(TRACER_ROOM.tracks);
  for (const node of root.all(...BINARIES, ...ASSIGNMENTS)) {
    const operator = operatorOf(node);
    if ((operator !== "+" && operator !== "+=") || isWithin(node, isIndexOrTest)) continue;
    const [left, right] = node.parts;
    if (isCountOrText(left) || isCountOrText(right) || right.is("expression_list")) continue;
    const tracks = [trackOf(totalIn(left)), operator === "+" ? trackOf(totalIn(right)) : -1];
    if (Math.max(...tracks) < 0) continue;
    // One operand is passed through the tracer, and the other is evaluated once more for it.
    if (isRepeatable(left)) rewrite.change(right, (text) => call("add", [node.line, ...tracks, left.text, text]));
    else if (operator === "+" && isRepeatable(right)) {
      rewrite.change(left, (text) => call("add", [node.line, ...tracks.toReversed(), right.text, text]));
    }
  }
}

const COLLECTING = ["append", "add", "push", "push_back", "insert"];

/** The value that a statement keeps: as in `best = max(best, x)`, `if (x > best) best = x` or `totals.append(x)`. */
function keptBy(statement: Syntax): Syntax | undefined {
  const [effect] = effectsOf(statement);
  if (effect?.is(...CALLS)) {
    const [only, ...others] = effect.field("arguments")?.parts ?? [];
    const isCollected = COLLECTING.includes(nameOf(effect) ?? "") && receiverOf(effect) && others.length === 0;
    return isCollected && only?.is("identifier") ? only : undefined;
  }
  if (!effect?.is(...ASSIGNMENTS) || operatorOf(effect) !== "=") return undefined;
  const [target, value] = effect.parts;
  const isChoice = !unbracketed(value).is(...BINARIES) && mentions(value, target);
  const isGuarded = mentions(statement.inside("if_statement", "elif_clause")?.field("condition"), target);
  return (isChoice || isGuarded) && isRepeatable(target) ? target : undefined;
}

/** The copy that reports the gains behind each best total. */
export function withScoresTraced(root: Syntax, tracing: Tracing, goal: readonly number[]): string {
  const rewrite = new Rewrite(root);
  traceAdditions(root, rewrite, tracing);
  const keeping = simpleStatementsIn(root).filter(keptBy).slice(0, TRACER_ROOM.sites);
  for (const [site, statement] of keeping.entries()) {
    const after = [tracing.call("keep", [site, keptBy(statement)?.text ?? ""])];
    rewrite.change(statement, (text) => tracing.between([], text, after));
  }
  return tracing.withTracer(rewrite.source, goal);
}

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
