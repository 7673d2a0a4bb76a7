// Where in the program the checker is, and what it has gathered so far.
import { AlreadyReported, CompileError, refuse } from "../errors.js";
import type * as syntax from "../syntax/tree.js";
import type { Inference } from "../types/inference.js";
import { type ClassSymbol, isStatic, type Local, type Type, type TypeVariable } from "../types/model.js";
import type { ArrayStores } from "./array-stores.js";
import type { Expression, Program, Statement, Target } from "./tree.js";

/** An expression whose type depends on where it stands (JLS 15.2): a lambda, say, or a call of a generic method. */
export interface Poly {
  kind: "poly";
  line: number;
  /** As far as it is known yet. A lambda has none. */
  type?: Type;
  /** Whether it could be given this type. It may add bounds to unknowns. */
  fits(target: Type, isLoose: boolean): boolean;
  /** Commits it to a type. The result can be called once `inference` is solved. */
  join(target: Type, inference: Inference): () => Expression;
  /** Completes it where no type is wanted. */
  alone(): Expression;
}

export type Operand = Expression | Poly;

/** Expressions, statements and classes contain each other, and reach each other's checkers through this. */
interface Checker {
  operand(node: syntax.Expression, scope: Scope): Operand;
  statement(node: syntax.Statement, scope: Scope): Statement;
  /** `parent` is what an anonymous class extends or implements. */
  localClass(node: syntax.ClassDeclaration, scope: Scope, parent?: Type): ClassSymbol;
}

/** One source file. */
export interface Unit {
  file: syntax.SourceFile;
  check: Checker;
  /** The top-level classes, and any that are imported by name. */
  classes: Map<string, ClassSymbol>;
  binaryNames: Set<string>;
  program: Program;
  errors: CompileError[];
  /** As in javac, these count only if there are no others. */
  flowErrors: CompileError[];
  /** Checks that must wait until every class is declared. */
  postponed: (() => void)[];
  /** Variables that must be effectively final, with the error to give if one is not. */
  captured: Map<Local, CompileError>;
  arrayStores: ArrayStores;
}

/** What takes the values of `return` or `yield`. */
export interface Receiver {
  type?: Type;
  take(value: Operand, into: { value?: Expression }): void;
}

/** A statement that can be left early. */
export interface Exit extends Target {
  kind: "loop" | "switch" | "label" | "switch expression";
  statement: syntax.Statement;
  label?: string;
}

export interface Thrown {
  type: Type;
  line: number;
}

/** A link in a chain that runs from a block out to the file. */
export interface Scope {
  unit: Unit;
  parent?: Scope;
  /** What begins at this link. A `prologue` is the arguments of `this(…)` or `super(…)`. */
  opens?: "class" | "static member" | "prologue" | "lambda";
  variables: Map<string, Local>;
  types: Map<string, ClassSymbol | TypeVariable>;
  /** For a link that opens a lambda: the variables that it takes from outside. */
  captures?: Set<Local>;

  owner: ClassSymbol;
  returns?: Receiver;
  yields?: Receiver;
  /** The innermost first. */
  exits: readonly Exit[];
  /** Collects the checked exceptions that the code may throw. */
  thrown: Thrown[];
  /** What each enclosing `catch` can have caught, which is all that throwing its parameter again throws (JLS 11.2.2). */
  caught?: ReadonlyMap<Local, Type[]>;
  /** Within a constructor or an initialiser. Only the latter has a position among the class's members. */
  initialising?: { isStatic: boolean; position?: number; isInLambda?: boolean };
}

export const nested = (parent: Scope, changes: Partial<Scope> = {}): Scope => ({
  ...parent,
  parent,
  opens: undefined,
  captures: undefined,
  variables: new Map(),
  types: new Map(),
  ...changes,
});

/** A link, and whether a static context lies between it and where a search began. */
interface Reach {
  link: Scope;
  isCutOff: boolean;
  /** Whether `this` is there but cannot be used yet. */
  isInPrologue: boolean;
}

export function* outwards(scope: Scope): Generator<Reach> {
  let [isCutOff, isInPrologue] = [false, false];
  for (let link: Scope | undefined = scope; link; link = link.parent) {
    yield { link, isCutOff, isInPrologue };
    isCutOff ||= link.opens === "static member" || (link.opens === "class" && isStatic(link.owner));
    isInPrologue = link.opens === "prologue" || (isInPrologue && link.opens !== "class");
  }
}

/** The instance of the class that a link opens. `what` is the member that needs it. */
export function instanceAt({ link, isCutOff, isInPrologue }: Reach, what: string, line: number): Expression {
  if (isCutOff) refuse(line, `non-static ${what} cannot be referenced from a static context`);
  if (isInPrologue) refuse(line, `cannot reference ${what.split(" ")[1]} before supertype constructor has been called`);
  const { owner } = link;
  return { kind: "this", line, type: { kind: "class", symbol: owner, args: owner.typeParameters }, symbol: owner };
}

/** Runs a check, and notes its error so that checking can go on. */
export function attempt<Result>({ errors }: Unit, check: () => Result): Result | undefined {
  try {
    return check();
  } catch (error) {
    if (error instanceof CompileError) errors.push(error);
    else if (!(error instanceof AlreadyReported)) throw error;
    return undefined;
  }
}

export function flowError({ unit }: Scope, line: number, message: string): void {
  unit.flowErrors.push(new CompileError(line, message));
}

export function declareLocal(scope: Scope, variable: Local, line: number): Local {
  for (const { link } of outwards(scope)) {
    if (link.opens === "class") break;
    if (link.variables.has(variable.name)) {
      scope.unit.errors.push(new CompileError(line, `variable ${variable.name} is already defined`));
    }
  }
  scope.variables.set(variable.name, variable);
  return variable;
}

let hiddenCount = 0;

/** A variable of the compiler's own. No Java name begins with a digit. */
export const hiddenLocal = ({ owner }: Scope, type: Type): Local => ({
  name: `${hiddenCount++}`,
  type,
  owner,
  isFinal: true,
});
