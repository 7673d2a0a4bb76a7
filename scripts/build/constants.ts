// esbuild turns every top-level `const` and `class` into a `var`, which V8 has to load and check at each use. Turning
// them back makes the fast searches quicker: see docs/performance.md.
import ts from "typescript";

const { FirstAssignment, LastAssignment, PlusPlusToken, MinusMinusToken } = ts.SyntaxKind;

/** What a node writes to, if it is an assignment, a `++` or `--`, or the head of a `for … of` or `for … in`. */
function targetOf(node: ts.Node): ts.Node | undefined {
  if (ts.isForOfStatement(node) || ts.isForInStatement(node)) return node.initializer;
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) {
    return node.operator === PlusPlusToken || node.operator === MinusMinusToken ? node.operand : undefined;
  }
  if (!ts.isBinaryExpression(node)) return undefined;
  const { kind } = node.operatorToken;
  return kind >= FirstAssignment && kind <= LastAssignment ? node.left : undefined;
}

/** Every node from `node` down, but for those at and below one that `skips` accepts. */
function nodesIn(node: ts.Node, skips?: (node: ts.Node) => boolean, found: ts.Node[] = []): ts.Node[] {
  if (skips?.(node)) return found;
  found.push(node);
  node.forEachChild((child) => void nodesIn(child, skips, found));
  return found;
}

const namesIn = (node: ts.Node, skips: (node: ts.Node) => boolean): string[] =>
  nodesIn(node, skips)
    .filter(ts.isIdentifier)
    .map(({ text }) => text);

/** Neither `a.b = 1` nor `for (const a of …)` assigns to an outer `a`. */
const assignsNoVariable = (node: ts.Node): boolean =>
  ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node) || ts.isVariableDeclarationList(node);

/** The bundle with `const` for each top-level `var` that gets its value once, before any top-level code reads it. */
export function withConstants(code: string): string {
  const file = ts.createSourceFile("bundle.js", code, ts.ScriptTarget.Latest);
  const targets = nodesIn(file).flatMap((node) => targetOf(node) ?? []);
  const assigned = new Set(targets.flatMap((target) => namesIn(target, assignsNoVariable)));
  const declared = file.statements.filter(ts.isVariableStatement).flatMap((each) => each.declarationList.declarations);
  const names = declared.map(({ name }) => name.getText(file));

  /** The names that top-level code has used so far. An enum, for one, reads its own variable before that is set. */
  const used = new Set<string>();
  const starts: number[] = [];
  for (const statement of file.statements) {
    const [only, ...others] = ts.isVariableStatement(statement) ? statement.declarationList.declarations : [];
    const value = others.length === 0 && only && ts.isIdentifier(only.name) ? only.initializer : undefined;
    for (const name of namesIn(value ?? statement, ts.isFunctionLike)) used.add(name);
    if (!value) continue;
    const name = only.name.getText(file);
    const isSetOnce = !assigned.has(name) && names.indexOf(name) === names.lastIndexOf(name);
    const start = statement.getStart(file);
    if (isSetOnce && !used.has(name) && code.startsWith("var", start)) starts.push(start);
  }
  return starts.reduceRight((edited, at) => `${edited.slice(0, at)}const${edited.slice(at + "var".length)}`, code);
}
