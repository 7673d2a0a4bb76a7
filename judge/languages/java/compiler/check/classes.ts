// Checks the code in a class: its methods, constructors and initialisers.
import { decline } from "../../library/runtime/declined.js";
import { refuse } from "../errors.js";
import type * as syntax from "../syntax/tree.js";
import { CONSTRUCTOR } from "../syntax/tree.js";
import { OBJECT } from "../types/jdk.js";
import {
  type ClassSymbol,
  type FieldSymbol,
  isAbstract,
  isStatic,
  type MethodSymbol,
  type Type,
} from "../types/model.js";
import { ERRONEOUS, ownType, VOID } from "../types/types.js";
import { type Declared, declareMembers, declareSupertypes, enterClass } from "./declarations.js";
import { checkDeclared, isAmong } from "./exceptions.js";
import { checkInheritance } from "./inheritance.js";
import { assign, checkValueAs } from "./operands.js";
import { allComplete, checkSequence, completes } from "./reachability.js";
import { attempt, declareLocal, flowError, hiddenLocal, nested, type Receiver, type Scope } from "./scope.js";
import { checkStatement, constantFor } from "./statements.js";
import type { Class, Expression, Method, Statement } from "./tree.js";
import { sound } from "./type-names.js";

const initialiserScope = ({ scope }: Declared, isOfClass: boolean, position: number): Scope =>
  nested(scope, {
    opens: isOfClass ? "static member" : undefined,
    thrown: [],
    initialising: { isStatic: isOfClass, position },
  });

/** An initialiser may throw only what every constructor declares (JLS 11.2.3). */
function checkThrownBy(scope: Scope): void {
  const { owner, thrown, initialising } = scope;
  const constructors = initialising?.isStatic ? [] : owner.methods.filter(({ name }) => name === CONSTRUCTOR);
  if (!owner.name && !initialising?.isStatic && thrown.length > 0)
    decline(`new ${owner.supertypes[0].symbol.name}() {…}`, thrown[0].line);
  const declared = constructors.flatMap(({ throws }) => throws);
  checkDeclared(
    scope,
    declared.filter((type) => constructors.every(({ throws }) => isAmong(type, throws))),
  );
}

/** A field's value is checked when it is first needed, which for a constant may be before its turn. */
function lazyValue(field: FieldSymbol, node: syntax.Expression, declared: Declared): () => Expression | undefined {
  let state: "waiting" | "started" = "waiting";
  let value: Expression | undefined;
  return () => {
    if (state === "started") return value;
    state = "started";
    const scope = initialiserScope(declared, isStatic(field), field.position ?? 0);
    value = attempt(scope.unit, () => {
      if (field.type === ERRONEOUS && node.kind === "new") scope.unit.check.operand(node, scope);
      return checkValueAs(node, sound(field.type), scope);
    });
    checkThrownBy(scope);
    return value;
  };
}

type Values = Map<syntax.Member, () => Expression | undefined>;

function prepareFields(declared: Declared): Values {
  const values: Values = new Map();
  for (const [position, member] of declared.node.members.entries()) {
    const field = member.kind === "field" && declared.symbol.fields.get(member.name);
    if (!field || field.position !== position || !member.value) continue;
    const valueOfField = lazyValue(field, member.value, declared);
    values.set(member, valueOfField);
    const mayBeConstant =
      field.modifiers.has("final") && !["new", "newArray", "items", "lambda", "call"].includes(member.value.kind);
    if (!mayBeConstant) continue;
    field.constant = () => {
      const value = valueOfField();
      return value && constantFor(field.type, value);
    };
  }
  return values;
}

function checkMethod({ node, symbol, scope: header }: Declared["methods"][number]): Method | undefined {
  const { owner, line, returns: type } = symbol;
  const { body } = node;

  if (isAbstract(symbol) && body)
    refuse(line, `${owner.form === "interface" ? "interface " : ""}abstract methods cannot have a body`);
  if (!isAbstract(symbol) && !body) refuse(line, "missing method body, or declare abstract");

  const isConstructor = symbol.name === CONSTRUCTOR;
  const returns: Receiver = {
    type,
    take: (value, into) => Object.assign(into, { value: assign(value, sound(type), scope) }),
  };
  const scope = nested(header, { returns, initialising: isConstructor ? { isStatic: false } : undefined });
  const parameters = node.parameters.map(({ name, modifiers, line: at }, index) =>
    declareLocal(scope, { name, type: symbol.parameters[index], owner, isFinal: modifiers.has("final") }, at),
  );
  if (!body) return undefined;
  const [first] = body.statements;
  if (first?.kind === "construct" && first.isSuper && owner.form === "enum")
    refuse(first.line, "call to super not allowed in enum constructor");
  const implied: syntax.Statement[] =
    isConstructor && first?.kind !== "construct" ? [{ kind: "construct", line, isSuper: true, args: [] }] : [];
  const statements = checkSequence([...implied, ...body.statements], scope);
  if (type !== VOID && allComplete(statements)) flowError(scope, body.endLine, "missing return statement");
  checkDeclared(scope, symbol.throws);
  return { symbol, parameters, body: statements, endLine: body.endLine };
}

function checkRecursion(methods: readonly Method[]): void {
  const delegateOf = (symbol: MethodSymbol | undefined): MethodSymbol | undefined => {
    const first = methods.find((method) => method.symbol === symbol)?.body[0];
    return first?.kind === "construct" ? first.construction.method : undefined;
  };
  for (const { symbol } of methods) {
    if (methods.reduce<MethodSymbol | undefined>(delegateOf, delegateOf(symbol)))
      refuse(symbol.line, "recursive constructor invocation");
  }
}

function checkClass(declared: Declared, values: Values): void {
  const { node, symbol, scope } = declared;
  const checked: Class = { symbol, line: node.line, initialisers: { static: [], instance: [] }, methods: [] };
  scope.unit.program.classes.push(checked);
  for (const [position, member] of node.members.entries()) {
    const { line } = member;
    const method = declared.methods.find((entry) => entry.node === member);
    const value = values.get(member)?.();
    if (method) {
      const done = attempt(scope.unit, () => checkMethod(method));
      if (done) checked.methods.push(done);
    } else if (member.kind === "field" && value) {
      const field = symbol.fields.get(member.name) as FieldSymbol;
      // A constant has its value from the start, and reading it does not initialise the class.
      if (isStatic(field) && field.constant?.() !== undefined) continue;
      const self: Expression | undefined = isStatic(field)
        ? undefined
        : { kind: "this", line, type: ownType(symbol), symbol };
      const { type } = field;
      const expression: Expression = {
        kind: "assign",
        line,
        type,
        target: { kind: "field", line, type, target: self, field },
        value,
      };
      checked.initialisers[self ? "instance" : "static"].push({ kind: "expression", line, expression });
    } else if (member.kind === "initialiser") {
      const inner = initialiserScope(declared, member.isStatic, position);
      const body: Statement = checkStatement(member.body, inner);
      if (!completes(body)) flowError(inner, line, "initializer must be able to complete normally");
      checkThrownBy(inner);
      checked.initialisers[member.isStatic ? "static" : "instance"].push(body);
    }
  }
  attempt(scope.unit, () => checkRecursion(checked.methods));
}

/** Checks classes that have been entered together, and so may refer to each other. */
export function checkClasses(all: readonly Declared[], afterMembers?: () => void): void {
  for (const declared of all) declareMembers(declared);
  afterMembers?.();
  const values = all.map(prepareFields);
  for (const [index, declared] of all.entries()) {
    checkInheritance(declared, all);
    checkClass(declared, values[index]);
  }
}

export function checkLocalClass(node: syntax.ClassDeclaration, scope: Scope, parent?: Type): ClassSymbol {
  const all = enterClass(node, scope, true);
  const [{ symbol }] = all;
  if (!isStatic(symbol)) {
    symbol.environment = { ...hiddenLocal(scope, OBJECT), captures: new Set() };
    scope.variables.set(symbol.environment.name, symbol.environment);
  }
  for (const declared of all) declareSupertypes(declared, declared === all[0] ? parent : undefined);
  checkClasses(all);
  return symbol;
}
