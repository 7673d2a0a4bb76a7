import type { Expression, Statement, Switch } from "../check/tree.js";
import type { Of } from "../syntax/tree.js";
import { INT } from "../types/types.js";
import { construct } from "./calls.js";
import { isInstance } from "./expressions.js";
import { type Frame, sequence } from "./frame.js";
import { environmentOf } from "./places.js";

/** An expression that is not part of another. */
const whole = (node: Expression, frame: Frame, line = node.line): string => frame.at(line, () => frame.code(node));

const braced = (node: Statement, frame: Frame): string => `{\n${frame.statements([node])}\n}`;

/** `i++` whose value nobody wants. */
const forEffect = (node: Expression): Expression => (node.kind === "update" ? { ...node, givesOld: false } : node);

function forEach({ target, source, item, body, line }: Of<Statement, "forEach">, frame: Frame): string {
  const [all, index, each] = [frame.temporary(), frame.temporary(), frame.declare(item)];
  const risky = (code: string): string => frame.at(line, () => sequence([...frame.risk(), code]));
  const start = `${all} = ${whole(source, frame, line)}`;
  const [header, next] =
    source.type.kind === "array"
      ? [`${start}, ${index} = 0; ${index} < ${risky(`${all}.length`)}; ${index}++`, `${all}[${index}]`]
      : [`${start}, ${all} = ${risky(`${all}.iterator()`)}; ${risky(`${all}.hasNext()`)};`, `${all}.next()`];
  return `${frame.label(target)}: for (${header}) {\n${each} = ${next};\n${frame.statements([body])}\n}`;
}

function switchOf({ target, selector, cases, line }: Switch, frame: Frame): string {
  const value = frame.at(line, () =>
    selector.type === INT ? frame.code(selector) : frame.operation([selector], (text) => `${text}.value`),
  );
  const clauses = cases.map(({ labels, isDefault, statements }) => {
    const heads = isDefault ? ["default:"] : labels.map((label) => `case ${JSON.stringify(label)}:`);
    return `${heads.join(" ")}\n${frame.statements(statements)}`;
  });
  return `${frame.label(target)}: switch (${value}) {\n${clauses.join("\n")}\n}`;
}

/** `finaliser` is given the name of a variable that holds the exception, or null. It is skipped if the program is ending. */
function withFinally(body: () => string, frame: Frame, finaliser: (thrown: string) => string): string {
  const thrown = frame.temporary();
  const handler = `${thrown} = undefined; throw (${thrown} = caught(error, ${frame.whereabouts()}));`;
  return `${thrown} = null;\ntry {\n${body()}\n} catch (error) { ${handler} } finally { if (${thrown} !== undefined) ${finaliser(thrown)} }`;
}

function tryOf({ body, catches, finaliser }: Of<Statement, "try">, frame: Frame): string {
  const thrown = frame.temporary();
  const guarded = (): string => {
    const code = braced(body, frame);
    const clauses = catches.map(({ classes, variable, body: handler }) => {
      const test = classes.map((symbol) => isInstance(thrown, symbol, frame)).join(" || ");
      return `if (${test}) {\n${frame.declare(variable)} = ${thrown};\n${frame.statements([handler])}\n} else `;
    });
    return clauses.length > 0
      ? `try ${code} catch (error) {\n${thrown} = caught(error, ${frame.whereabouts()});\n${clauses.join("")}throw ${thrown};\n}`
      : code;
  };
  return finaliser ? withFinally(guarded, frame, () => braced(finaliser, frame)) : guarded();
}

/** An exception from `close` gives way to one from the body (JLS 14.20.3.1). */
function using({ variable, close, body }: Of<Statement, "using">, frame: Frame): string {
  return withFinally(
    () => frame.statements([body]),
    frame,
    (thrown) => {
      const handler = `if (${thrown} === null) throw error; caught(error, ${frame.whereabouts()});`;
      return `if (${frame.declare(variable)} !== null) try { ${whole(close, frame)}; } catch (error) { ${handler} }`;
    },
  );
}

export function statement(node: Statement, frame: Frame): string {
  const { line } = node;
  switch (node.kind) {
    case "block":
      return frame.statements(node.statements);
    case "declare": {
      const name = frame.declare(node.variable);
      return node.value ? `${name} = ${whole(node.value, frame, line)};` : "";
    }
    case "class":
      return node.symbol.environment
        ? `${frame.declare(node.symbol.environment)} = ${environmentOf(node.symbol)};`
        : "";
    case "expression":
      return `${whole(forEffect(node.expression), frame, line)};`;
    case "if": {
      const start = `if (${whole(node.condition, frame, line)}) ${braced(node.whenTrue, frame)}`;
      return node.whenFalse ? `${start} else ${braced(node.whenFalse, frame)}` : start;
    }
    case "for": {
      const steps = node.steps.map((step) => whole(forEffect(step), frame));
      return `${frame.label(node.target)}: for (; ${whole(node.condition, frame, line)}; ${steps}) ${braced(node.body, frame)}`;
    }
    case "do":
      return `${frame.label(node.target)}: do ${braced(node.body, frame)} while (${whole(node.condition, frame)});`;
    case "forEach":
      return forEach(node, frame);
    case "labelled":
      return `${frame.label(node.target)}: ${braced(node.body, frame)}`;
    case "break":
    case "continue":
      return `${node.kind} ${frame.label(node.target)};`;
    case "yield":
    case "return":
      return `return ${node.value ? whole(node.value, frame, line) : frame.result};`;
    case "throw":
      return `throw ${frame.at(line, () => frame.operation([node.value], (value) => `nonNull(${value})`))};`;
    case "assert":
      return "";
    case "try":
      return tryOf(node, frame);
    case "using":
      return using(node, frame);
    case "switch":
      return switchOf(node, frame);
    case "construct": {
      const fields = node.isSuper ? `\nthis.${frame.module.partOf(frame.owner, "fields")}();` : "";
      return `${frame.at(line, () => construct("this", node.construction, frame))};${fields}`;
    }
  }
}
