// A program's functions, loops and variables, whatever its language. A name is followed by spelling and scope.
import type { Experiments, Variable } from "../../common/experiments.js";
import { type Splice, spliced } from "../../common/source.js";
import type { Syntax } from "../../common/syntax.js";

export const contains = (outer: Splice | Syntax, inner: Splice | Syntax): boolean =>
  outer.start <= inner.start && inner.end <= outer.end;

export const JUMPS = ["return_statement", "break_statement", "continue_statement"];

/** A function that calls itself. */
export interface Recursion {
  own: Syntax;
  calls: Syntax[];
}

export class Outline {
  readonly types: Experiments["types"];
  readonly variables: readonly Variable[];
  readonly functions: readonly Syntax[];

  constructor(
    readonly root: Syntax,
    readonly language: Experiments,
  ) {
    this.types = language.types;
    this.variables = language.variablesIn(root);
    this.functions = root.all(...this.types.functions);
  }

  /** A lambda goes by the name that it is assigned to. */
  private nameOf(own: Syntax): string | undefined {
    const holder =
      own.field("name") ?? (own.role === "value" || own.role === "right" ? own.parent : own.field("declarator"));
    return holder?.all("identifier", "field_identifier", "property_identifier")[0]?.text;
  }

  /** The last name before the bracket, so that of a method too. */
  calleeOf(call: Syntax): string {
    return /[\p{L}\w$]*$/u.exec((call.field("name") ?? call.field("function"))?.text ?? "")?.[0] ?? "";
  }

  /** What a method is called on. */
  receiverOf(call: Syntax): Syntax | undefined {
    const callee = call.field("function");
    return call.field("object") ?? (callee?.is(...this.types.accesses) ? callee.parts[0] : undefined);
  }

  /** The program's own functions that a call may go to. */
  targetsOf(call: Syntax): Syntax[] {
    return this.functions.filter((own) => this.nameOf(own) === this.calleeOf(call));
  }

  functionAround(node: Syntax): Syntax {
    return node.inside(...this.types.functions) ?? this.root;
  }

  /** The loops around a node within its function, the innermost first. */
  loopsAround(node: Syntax): Syntax[] {
    const loop = node.inside(...this.types.loops, ...this.types.functions);
    return loop?.is(...this.types.loops) ? [loop, ...this.loopsAround(loop)] : [];
  }

  /** The statement that a node is part of. */
  statementOf(node: Syntax): Syntax {
    const isStatement = node.parent?.is(...this.types.blocks) || node.type.endsWith("_statement");
    return isStatement || !node.parent ? node : this.statementOf(node.parent);
  }

  /** The statements of a block, or the one that stands in a block's place. */
  statementsIn(body: Syntax | undefined): Syntax[] {
    return body?.is(...this.types.blocks) ? body.parts : body ? [body] : [];
  }

  /** The name at the start of `a[i].b` or `a.get(i)`. */
  rootOf(node: Syntax | undefined): Syntax | undefined {
    if (!node || node.is("identifier")) return node;
    if (node.is(...this.types.calls)) return this.rootOf(this.receiverOf(node));
    if (node.is(...this.types.accesses) && node.parts[0].is("this")) return node.parts[1];
    const isThrough = node.is(...this.types.accesses, "parenthesized_expression", "pointer_expression");
    return isThrough ? this.rootOf(node.parts[0]) : undefined;
  }

  /** The variable that a name means at a place. */
  variableNamed(name: string, at: Syntax): Variable | undefined {
    return this.variables
      .filter((variable) => variable.name.text === name && contains(variable.scope, at))
      .filter((variable) => variable.isHoisted || variable.name.start <= at.start)
      .toSorted((one, other) => one.scope.start - other.scope.start || other.scope.end - one.scope.end)
      .at(-1);
  }

  /** The node, and every function that it leads to, without going through `barred`. */
  reachedFrom(node: Syntax, barred?: Syntax): Syntax[] {
    const reached = new Set([node]);
    for (const from of reached) {
      for (const own of from.all(...this.types.calls).flatMap((call) => this.targetsOf(call))) {
        if (own !== barred) reached.add(own);
      }
    }
    return [...reached];
  }

  /**
   * The functions that search: those that call themselves in a loop, or else those that do so twice in a row. One that
   * follows a token or a piece makes only one call at a time.
   */
  get searches(): Recursion[] {
    const all = this.functions.map((own) => ({
      own,
      calls: own.all(...this.types.calls).filter((call) => this.targetsOf(call).includes(own)),
    }));
    const looping = all.filter(({ calls }) => calls.some((call) => this.loopsAround(call).length > 0));
    const isFollowed = (call: Syntax, calls: readonly Syntax[]): boolean =>
      !call.inside("return_statement") &&
      calls.some((later) => later.start > call.end && !this.areAlternatives(call, later));
    return looping.length > 0 ? looping : all.filter(({ calls }) => calls.some((call) => isFollowed(call, calls)));
  }

  private areAlternatives(one: Syntax, other: Syntax): boolean {
    let shared = one;
    while (shared.parent && !contains(shared, other)) shared = shared.parent;
    return shared.is("if_statement") && !contains(shared.field("condition") ?? one, one);
  }

  /** Java knows that such a loop never ends, and so refuses code after it, or a new way out of it. */
  isEndless(loop: Syntax): boolean {
    return /^true$/i.test(this.conditionOf(loop)?.text ?? "");
  }

  /** The test of an `if` or a loop, without its brackets. */
  conditionOf(node: Syntax): Syntax | undefined {
    const test = node.field("condition");
    const inner = test?.is("condition_clause", "parenthesized_expression") ? test.parts.at(-1) : test;
    // JavaScript's `for` holds its semicolon there, and C++ can declare a variable there.
    return inner?.isNamed && !/statement|declaration/.test(inner.type) ? inner : undefined;
  }
}

/** A node's text with one part of it replaced. */
export const textWith = (node: Syntax, part: Syntax, text: string): string =>
  spliced(node.text, [{ start: part.start - node.start, end: part.end - node.start, text }]);
