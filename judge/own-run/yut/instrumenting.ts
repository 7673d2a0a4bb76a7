// Puts a tracer's calls on whatever in a source might be a score. The analysis picks out what is.
import { upTo } from "../../../lib/numbers.js";
import { JUDGE } from "../../../lib/yut/rules.js";
import { Rewrite, type Syntax } from "../../common/syntax.js";
import { TRACER_ROOM, type Tracing } from "../../common/tracing.js";
import {
  ASSIGNMENTS,
  BINARIES,
  CALLS,
  effectsOf,
  isRepeatable,
  isWithin,
  MEMBERS,
  mentions,
  nameOf,
  operatorOf,
  receiverOf,
  SUBSCRIPTS,
  simpleStatementsIn,
  targetsOf,
  unbracketed,
} from "../expressions.js";
import { numbering } from "../trace.js";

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

const additionsIn = (root: Syntax): Syntax[] =>
  root
    .all(...BINARIES, ...ASSIGNMENTS)
    .filter((node) => ["+", "+="].includes(operatorOf(node)) && !isWithin(node, isIndexOrTest))
    .filter(({ parts }) => !parts.some((operand) => isCountOrText(operand) || operand.is("expression_list")));

function traceAdditions(root: Syntax, rewrite: Rewrite, { call }: Tracing): void {
  const trackOf = numbering(TRACER_ROOM.tracks);
  for (const node of additionsIn(root)) {
    const [operator, [left, right]] = [operatorOf(node), node.parts];
    const names = [totalIn(left), operator === "+" ? totalIn(right) : undefined];
    // In `score + cell.score`, the gain would spoil the total's track.
    const tracks = (names[0] && names[0] === names[1] ? [left.text, right.text] : names).map(trackOf);
    if (Math.max(...tracks) < 0) continue;
    // One operand is passed through the tracer, and the other is evaluated once more for it.
    if (isRepeatable(left)) rewrite.change(right, (text) => call("add", [node.line, ...tracks, left.text, text]));
    else if (operator === "+" && isRepeatable(right)) {
      rewrite.change(left, (text) => call("add", [node.line, ...tracks.toReversed(), right.text, text]));
    }
  }
}

/** For `score[i]` or `piece[i].score`, the sum of that over all the pieces. */
function overAllPieces(access: Syntax, firstPiece: number): string | undefined {
  const picking = access.all(...SUBSCRIPTS).find(({ start, text }) => start === access.start && !/\[\d+\]$/.test(text));
  if (!picking || !isRepeatable(access)) return undefined;
  const rest = access.source.slice(picking.end, access.end);
  return upTo(JUDGE.pieces)
    .map((piece) => `${picking.parts[0].text}[${firstPiece + piece - 1}]${rest}`)
    .join(" + ");
}

/** Where each piece has a score of its own, the running total is the sum of those. */
function tracePieceScores(root: Syntax, rewrite: Rewrite, { call }: Tracing, firstPiece: number): void {
  const trackOf = numbering(TRACER_ROOM.tracks);
  for (const node of additionsIn(root)) {
    const [left, right] = node.parts;
    if (!targetsOf(node.is(...ASSIGNMENTS) ? node : (node.parent ?? node)).some(({ text }) => text === left.text))
      continue;
    // A piece may have been given a name, as in `piece.score`. Another place then shows how to reach them all.
    const alike = left.is(...MEMBERS) ? root.all(...MEMBERS).filter((other) => nameOf(other) === nameOf(left)) : [];
    const [total] = [left, ...alike].flatMap((access) => overAllPieces(access, firstPiece) ?? []);
    if (trackOf(total) >= 0) rewrite.change(right, (text) => call("add", [node.line, trackOf(total), -1, total, text]));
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

/** The copy that reports the gains behind each best total. With `firstPiece`, each piece is taken to have a score. */
export function withScoresTraced(
  root: Syntax,
  tracing: Tracing,
  goal: readonly number[],
  firstPiece?: number,
): string | undefined {
  const rewrite = new Rewrite(root);
  if (firstPiece === undefined) traceAdditions(root, rewrite, tracing);
  else tracePieceScores(root, rewrite, tracing, firstPiece);
  if (rewrite.source === root.source) return undefined;
  const keeping = simpleStatementsIn(root).filter(keptBy).slice(0, TRACER_ROOM.sites);
  for (const [site, statement] of keeping.entries()) {
    const after = [tracing.call("keep", [site, keptBy(statement)?.text ?? ""])];
    rewrite.change(statement, (text) => tracing.between([], text, after));
  }
  return tracing.withTracer(rewrite.source, goal);
}
