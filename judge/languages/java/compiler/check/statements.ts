import { refuse } from "../errors.js";
import type * as syntax from "../syntax/tree.js";
import type { Of } from "../syntax/tree.js";
import { jdk, OBJECT } from "../types/jdk.js";
import type { Local, Type } from "../types/model.js";
import { asSuper, capture } from "../types/subtyping.js";
import { BOOLEAN, display, ERRONEOUS, VOID } from "../types/types.js";
import { constant, constantOf } from "./constants.js";
import { checkConstruct } from "./creation.js";
import { alone, assign, checkValue, checkValueAs, conditionOf, operandOf, promisedAs } from "./operands.js";
import { declareBindings } from "./operators.js";
import { checkSequence, completes, isAlways } from "./reachability.js";
import { attempt, declareLocal, type Exit, flowError, hiddenLocal, nested, type Scope } from "./scope.js";
import { checkSwitch } from "./switches.js";
import type { Expression, Statement } from "./tree.js";
import { checkThrow, checkTry } from "./tries.js";
import { declaredType } from "./type-names.js";
import { localOf } from "./variables.js";

const block = (line: number, statements: Statement[]): Statement => ({ kind: "block", line, statements });

/** A statement with an error becomes an empty one. */
export const checkStatement = (node: syntax.Statement, scope: Scope): Statement =>
  attempt(scope.unit, () => statementOf(node, scope)) ?? block(node.line, []);

const isVar = (type: syntax.TypeName): boolean => type.kind === "named" && `${type.path}` === "var" && !type.args;

/** The type that `var` stands for, which cannot be a capture (JLS 14.4.1). */
const projected = (type: Type): Type => (type.kind === "variable" && type.isCapture ? projected(type.upper) : type);

function declare({ name, type: written, modifiers, line }: syntax.Variable, scope: Scope): Local {
  const type = isVar(written) ? ERRONEOUS : declaredType(written, scope);
  return declareLocal(scope, { name, type, owner: scope.owner, isFinal: modifiers.has("final") }, line);
}

function inferredValue({ name, value: node, line }: syntax.Variable, variable: Local, scope: Scope): Expression {
  // The variable is in scope within its own initialiser, but cannot be used there.
  scope.variables.delete(name);
  const value = attempt(scope.unit, () => {
    const found = node && checkValue(node, scope);
    return found && found.type.kind !== "null" ? found : refuse(line, `cannot infer type for local variable ${name}`);
  });
  scope.variables.set(name, Object.assign(variable, { type: value ? projected(value.type) : ERRONEOUS }));
  return value ?? localOf(variable, line);
}

function checkVariable(node: syntax.Variable, scope: Scope): Statement {
  const variable = declare(node, scope);
  const { type } = variable;
  function valueFrom(written: syntax.Expression): Expression {
    if (type !== ERRONEOUS) return checkValueAs(written, type, scope);
    // The type has been reported, and the value may have an error of its own.
    return written.kind === "items" ? localOf(variable, node.line) : checkValue(written, scope);
  }
  const value = isVar(node.type)
    ? inferredValue(node, variable, scope)
    : attempt(scope.unit, () => node.value && valueFrom(node.value));
  if (variable.isFinal && value) variable.constant = constantFor(variable.type, value);
  return { kind: "declare", line: node.line, variable, value };
}

/** The value of a final variable, if that makes it a constant (JLS 4.12.4). */
export const constantFor = (type: Type, value: Expression): syntax.Constant | undefined =>
  display(type) === display(value.type) ? constantOf(value) : undefined;

/** A condition with an error counts as unknown, so that the statements under it are still checked. */
const testOf = (node: syntax.Expression, scope: Scope): Expression =>
  attempt(scope.unit, () => conditionOf(node, scope)) ?? { kind: "null", line: node.line, type: BOOLEAN };

function checkIf(node: Of<syntax.Statement, "if">, scope: Scope): Statement {
  const condition = testOf(node.condition, scope);
  const whenTrue = checkStatement(node.whenTrue, declareBindings(nested(scope), condition, true));
  const whenFalse = node.whenFalse && checkStatement(node.whenFalse, declareBindings(nested(scope), condition, false));
  // After `if (!(x instanceof Y y)) return;` there is a `y`.
  const [afterTrue, afterFalse] = [completes(whenTrue), !whenFalse || completes(whenFalse)];
  if (afterTrue !== afterFalse) declareBindings(scope, condition, afterTrue);
  return { kind: "if", line: node.line, condition, whenTrue, whenFalse };
}

const within = (scope: Scope, exit: Exit): Scope => nested(scope, { exits: [exit, ...scope.exits] });

function checkFor(node: Of<syntax.Statement, "for">, scope: Scope): Statement {
  const { line } = node;
  const header = nested(scope);
  const start = node.start.map((part) => checkStatement(part, header));
  const condition = node.condition ? testOf(node.condition, header) : constant(BOOLEAN, true, line);
  const target: Exit = { kind: "loop", statement: node };
  const inner = declareBindings(within(header, target), condition, true);
  const steps = node.steps
    .map((part) => checkStatement(part, inner))
    .flatMap((step) => (step.kind === "expression" ? step.expression : []));
  const body = checkStatement(node.body, nested(inner));
  if (isAlways(condition, false)) flowError(scope, node.body.line, "unreachable statement");
  if (!target.isLeft) declareBindings(scope, condition, false);
  return block(line, [...start, { kind: "for", line, target, condition, steps, body }]);
}

function checkDo(node: Of<syntax.Statement, "do">, scope: Scope): Statement {
  const target: Exit = { kind: "loop", statement: node };
  const body = checkStatement(node.body, within(scope, target));
  const condition = testOf(node.condition, scope);
  if (!target.isLeft) declareBindings(scope, condition, false);
  return { kind: "do", line: node.line, target, body, condition };
}

function itemTypeOf({ type, line }: Expression): Type {
  if (type.kind === "array") return type.element;
  const iterable = asSuper(type, jdk("Iterable"));
  if (!iterable)
    refuse(
      line,
      "for-each not applicable to expression type",
      "required: array or java.lang.Iterable",
      `found:    ${display(type)}`,
    );
  return (capture(iterable) as typeof iterable).args[0] ?? OBJECT;
}

function checkForEach(node: Of<syntax.Statement, "forEach">, scope: Scope): Statement {
  const { line } = node;
  const target: Exit = { kind: "loop", statement: node };
  const inner = within(scope, target);
  const source = checkValue(node.source, scope);
  const item = hiddenLocal(scope, itemTypeOf(source));
  const variable = declare(node.variable, inner);
  if (isVar(node.variable.type)) variable.type = projected(item.type);
  const taken = source.type.kind === "array" ? localOf(item, line) : promisedAs(localOf(item, line), OBJECT);
  const value = variable.type === ERRONEOUS ? taken : assign(taken, variable.type, inner);
  const body = block(line, [{ kind: "declare", line, variable, value }, checkStatement(node.body, nested(inner))]);
  return { kind: "forEach", line, target, source, item, body };
}

function checkLabelled({ label, body, line }: Of<syntax.Statement, "labelled">, scope: Scope): Statement {
  if (scope.exits.some((exit) => exit.label === label)) refuse(line, `label ${label} already in use`);
  const unlabelled = (node: syntax.Statement): syntax.Statement =>
    node.kind === "labelled" ? unlabelled(node.body) : node;
  const target: Exit = { kind: "label", label, statement: unlabelled(body) };
  return { kind: "labelled", line, target, body: checkStatement(body, within(scope, target)) };
}

function checkJump({ kind, label, line }: Of<syntax.Statement, "break" | "continue">, { exits }: Scope): Statement {
  const named = label
    ? (exits.find((exit) => exit.label === label) ?? refuse(line, `undefined label: ${label}`))
    : undefined;
  const target =
    kind === "break"
      ? (named ?? exits.find((exit) => exit.kind === "loop" || exit.kind === "switch"))
      : exits.find((exit) => exit.kind === "loop" && (!named || exit.statement === named.statement));
  if (!target && named) refuse(line, `not a loop label: ${label}`);
  if (!target) return refuse(line, kind === "break" ? "break outside switch or loop" : "continue outside of loop");
  if (exits.slice(0, exits.indexOf(target)).some((exit) => exit.kind === "switch expression")) {
    refuse(line, `attempt to ${kind} out of a switch expression`);
  }
  target[kind === "break" ? "isLeft" : "isContinued"] = true;
  return { kind, line, target };
}

function checkReturn({ value, line }: Of<syntax.Statement, "return">, scope: Scope): Statement {
  const { returns = refuse(line, "return outside method") } = scope;
  if (scope.yields) refuse(line, "attempt to return out of a switch expression");
  if (returns.type === VOID && value) refuse(line, "incompatible types: unexpected return value");
  if (returns.type !== VOID && !value) refuse(line, "incompatible types: missing return value");
  const statement: Of<Statement, "return"> = { kind: "return", line };
  if (value) returns.take(operandOf(value, scope), statement);
  return statement;
}

function statementOf(node: syntax.Statement, scope: Scope): Statement {
  const { line } = node;
  switch (node.kind) {
    case "block":
      return block(line, checkSequence(node.statements, nested(scope)));
    case "variables":
      if (node.variables.length > 1 && isVar(node.variables[0].type))
        refuse(line, "'var' is not allowed in a compound declaration");
      return block(
        line,
        node.variables.map((variable) => checkVariable(variable, scope)),
      );
    case "class":
      return { kind: "class", line, symbol: scope.unit.check.localClass(node, scope) };
    case "expression":
      return { kind: "expression", line, expression: alone(operandOf(node.expression, scope)) };
    case "if":
      return checkIf(node, scope);
    case "for":
      return checkFor(node, scope);
    case "do":
      return checkDo(node, scope);
    case "forEach":
      return checkForEach(node, scope);
    case "labelled":
      return checkLabelled(node, scope);
    case "break":
    case "continue":
      return checkJump(node, scope);
    case "return":
      return checkReturn(node, scope);
    case "yield": {
      const target =
        scope.exits.find(({ kind }) => kind === "switch expression") ??
        refuse(line, "yield outside of switch expression");
      const statement: Of<Statement, "yield"> = { kind: "yield", line, target };
      scope.yields?.take(operandOf(node.value, scope), statement);
      return statement;
    }
    case "throw":
      return checkThrow(node, scope);
    case "assert":
      return {
        kind: "assert",
        line,
        operands: [conditionOf(node.condition, scope), ...(node.detail ? [checkValue(node.detail, scope)] : [])],
      };
    case "try":
      return checkTry(node, scope);
    case "switch":
      return checkSwitch(node, scope);
    case "construct":
      return checkConstruct(node, scope);
  }
}
