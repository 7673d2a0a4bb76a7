// Whether a statement can complete normally (JLS 14.22). What follows one that cannot is unreachable.
import type * as syntax from "../syntax/tree.js";
import { flowError, type Scope } from "./scope.js";
import type { Expression, Statement } from "./tree.js";

export const isAlways = (condition: Expression, value: boolean): boolean =>
  condition.kind === "constant" && condition.value === value;

export const allComplete = (statements: readonly Statement[]): boolean => statements.every(completes);

export function completes(statement: Statement): boolean {
  switch (statement.kind) {
    case "block":
      return allComplete(statement.statements);
    case "if":
      return !statement.whenFalse || completes(statement.whenTrue) || completes(statement.whenFalse);
    case "for":
      return statement.target.isLeft || !isAlways(statement.condition, true);
    case "do": {
      const { target, body, condition } = statement;
      return target.isLeft || ((target.isContinued || completes(body)) && !isAlways(condition, true));
    }
    case "labelled":
      return statement.target.isLeft || completes(statement.body);
    case "switch":
      return (
        statement.target.isLeft || !statement.isExhaustive || allComplete(statement.cases.at(-1)?.statements ?? [])
      );
    case "try": {
      const { body, catches, finaliser } = statement;
      return (
        (completes(body) || catches.some((clause) => completes(clause.body))) && (!finaliser || completes(finaliser))
      );
    }
    case "using":
      return completes(statement.body);
    case "break":
    case "continue":
    case "yield":
    case "return":
    case "throw":
      return false;
    default:
      return true;
  }
}

/** Checks statements that run one after another. */
export function checkSequence(nodes: readonly syntax.Statement[], scope: Scope): Statement[] {
  const statements = nodes.map((node) => scope.unit.check.statement(node, scope));
  const last = statements.findIndex((statement) => !completes(statement));
  if (last >= 0 && last < nodes.length - 1) flowError(scope, nodes[last + 1].line, "unreachable statement");
  return statements;
}
