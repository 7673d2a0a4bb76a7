// The program once it is checked, and all that the generator needs. Every name is resolved and every expression has its
// type. What Java leaves implicit is spelt out: conversions, boxing, `this`, and the array behind variable arguments.
import type { Constant, EnumConstant } from "../syntax/tree.js";
import type { ClassSymbol, FieldSymbol, Local, MethodSymbol, Type } from "../types/model.js";

export type Expression = { type: Type; line: number } & (
  | { kind: "constant"; value: Constant }
  | { kind: "null" }
  /** The instance of `symbol`, which is this class or one around it. */
  | { kind: "this"; symbol: ClassSymbol }
  | { kind: "classLiteral"; symbol: ClassSymbol }
  | { kind: "local"; variable: Local }
  | { kind: "field"; target?: Expression; field: FieldSymbol }
  | { kind: "element"; array: Expression; index: Expression }
  | { kind: "length"; array: Expression }
  | { kind: "clone"; array: Expression }
  | { kind: "call"; target?: Expression; method: MethodSymbol; args: Expression[]; isSuper?: boolean }
  | { kind: "new"; construction: Construction; constant?: EnumConstant }
  | { kind: "newArray"; lengths: Expression[] }
  | { kind: "items"; items: Expression[] }
  | { kind: "unary"; operator: string; operand: Expression }
  /** Both operands have one type, except in a shift, whose distance is an `int`. */
  | { kind: "binary"; operator: string; left: Expression; right: Expression }
  | { kind: "concatenation"; parts: Expression[] }
  | { kind: "conditional"; condition: Expression; whenTrue: Expression; whenFalse: Expression }
  | { kind: "assign"; target: Place; value: Expression }
  /** `+=`, `++` and their like. In `value`, `old` stands for what the target held. */
  | { kind: "update"; target: Place; old: Local; value: Expression; givesOld: boolean }
  /** From one primitive type to another. */
  | { kind: "convert"; operand: Expression }
  | { kind: "box"; operand: Expression }
  | { kind: "unbox"; operand: Expression }
  /** `trusted` needs no test, and `generic` needs one only if an unchecked conversion may have broken the promise. */
  | { kind: "cast"; operand: Expression; test: "checked" | "trusted" | "generic" }
  | { kind: "instanceof"; operand: Expression; symbol: ClassSymbol; binding?: Local }
  | { kind: "lambda"; method: MethodSymbol; parameters: Local[]; captures: Set<Local>; body: Statement }
  /** Evaluates `value`, which must not be null, before `body`. */
  | { kind: "let"; variable: Local; value: Expression; body: Expression }
  | { kind: "switch"; statement: Switch }
);

export type Place = Extract<Expression, { kind: "local" | "field" | "element" }>;

/** A call of a constructor. */
export interface Construction {
  method: MethodSymbol;
  args: Expression[];
  outer?: Expression;
}

/** What a `break`, `continue` or `yield` refers to. */
export interface Target {
  isLeft?: boolean;
  isContinued?: boolean;
}

export interface Switch {
  kind: "switch";
  line: number;
  target: Target;
  /** An `int` or a `String`. An enum's constant is replaced by its ordinal. */
  selector: Expression;
  cases: { labels: Constant[]; isDefault: boolean; statements: Statement[] }[];
  isExhaustive: boolean;
}

export interface Catch {
  classes: ClassSymbol[];
  variable: Local;
  body: Statement;
}

export type Statement = { line: number } & (
  | { kind: "block"; statements: Statement[] }
  | { kind: "declare"; variable: Local; value?: Expression }
  /** Where a local class is declared, and takes the variables that it uses. */
  | { kind: "class"; symbol: ClassSymbol }
  | { kind: "expression"; expression: Expression }
  | { kind: "if"; condition: Expression; whenTrue: Statement; whenFalse?: Statement }
  | { kind: "for"; target: Target; condition: Expression; steps: Expression[]; body: Statement }
  | { kind: "do"; target: Target; body: Statement; condition: Expression }
  /** `item` holds each item as it comes, and `body` begins by declaring the loop's variable from it. */
  | { kind: "forEach"; target: Target; source: Expression; item: Local; body: Statement }
  | { kind: "labelled"; target: Target; body: Statement }
  | { kind: "break"; target: Target }
  | { kind: "continue"; target: Target }
  | { kind: "yield"; target: Target; value?: Expression }
  | { kind: "return"; value?: Expression }
  | { kind: "throw"; value: Expression }
  /** Never run, because a judge does not enable assertions. */
  | { kind: "assert"; operands: Expression[] }
  | { kind: "try"; body: Statement; catches: Catch[]; finaliser?: Statement }
  /** Runs `close` after `body`, as `try` does for a resource. */
  | { kind: "using"; variable: Local; close: Expression; body: Statement }
  | { kind: "construct"; isSuper: boolean; construction: Construction }
  | Switch
);

export interface Method {
  symbol: MethodSymbol;
  parameters: Local[];
  /** A constructor's begins with a `construct`. */
  body: Statement[];
  endLine: number;
}

export interface Class {
  symbol: ClassSymbol;
  line: number;
  /** The initialisers of its fields and its initialiser blocks, in order. */
  initialisers: { static: Statement[]; instance: Statement[] };
  methods: Method[];
}

export interface Program {
  classes: Class[];
  /** Whether an unchecked conversion may have put a value of the wrong type in a generic object (JLS 4.12.2). */
  mayPolluteHeap: boolean;
}
