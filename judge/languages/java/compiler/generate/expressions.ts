import type { Expression } from "../check/tree.js";
import type { Of } from "../syntax/tree.js";
import type { ArrayType, ClassSymbol, Primitive, Type } from "../types/model.js";
import { CHAR, DOUBLE, erasure, FLOAT } from "../types/types.js";
import { binary, convert, primitiveConstant, textOf, unary } from "./arithmetic.js";
import { call, creation } from "./calls.js";
import { type Frame, sequence } from "./frame.js";
import { localName } from "./module.js";
import { access, assignment, enclosingThis, update } from "./places.js";

const TYPED_ARRAYS = new Map<Type, string>([
  [CHAR, "Uint16Array"],
  [FLOAT, "Float32Array"],
  [DOUBLE, "Float64Array"],
]);

export const isInstance = (code: string, symbol: ClassSymbol, { module }: Frame): string =>
  symbol.isLibrary || symbol.form === "interface"
    ? `isInstance(${code}, ${JSON.stringify(symbol.binaryName)})`
    : `(${code} instanceof ${module.className(symbol)})`;

function newArray({ type, lengths }: Of<Expression, "newArray">, frame: Frame): string {
  const innermost = lengths.reduce((array) => (array as ArrayType).element, type);
  const element = `ELEMENTS.${innermost.kind === "primitive" ? innermost.name : "reference"}`;
  return frame.operation(lengths, (...codes) =>
    codes.length > 1 ? `newArrays(${element}, [${codes}])` : `newArray(${element}, ${codes})`,
  );
}

function cast({ operand, type, test }: Of<Expression, "cast">, frame: Frame): string {
  const erased = erasure(type);
  if (test === "trusted" || (test === "generic" && !frame.module.program.mayPolluteHeap)) return frame.code(operand);
  return frame.operation([operand], (value) => {
    const passes = erased.kind === "class" ? isInstance(value, erased.symbol, frame) : `isArray(${value})`;
    return `(${value} === null || ${passes} ? ${value} : ${test === "generic" ? "badGenericCast" : "badCast"}())`;
  });
}

/** A lambda gets copies of the variables that it uses, so the method's own stay in registers. */
function lambda({ type, parameters, captures, body }: Of<Expression, "lambda">, frame: Frame): string {
  const { symbol } = erasure(type) as Of<Type, "class">;
  frame.module.lambdaTypes.add(symbol);
  const inner = frame.inner();
  const code = `(${parameters.map(localName)}) => ${inner.body(inner.statements([body]), parameters)}`;
  const copied = [...captures].filter(({ owner }) => owner === frame.owner).map(localName);
  return `new ${frame.module.partOf(symbol, "Lambda")}(((${copied}) => ${code})(${copied}))`;
}

/** The code can be an operand as it is. */
export function expression(node: Expression, frame: Frame): string {
  const { module } = frame;
  const { line, type } = node;
  switch (node.kind) {
    case "constant":
      return typeof node.value === "string" ? module.literal(node.value) : primitiveConstant(node.value);
    case "null":
      return "null";
    case "this":
      return enclosingThis(node.symbol, frame);
    case "classLiteral": {
      const { symbol } = node;
      return `classObject(${symbol.isLibrary ? `classNamed("${symbol.name}")` : `${module.className(symbol)}.prototype.runtimeClass`})`;
    }
    case "local":
    case "field":
    case "element": {
      const { steps, read } = access(node, frame);
      return sequence([...steps, read()]);
    }
    case "length":
      return frame.operation([node.array], (array) => `${array}.length`);
    case "clone":
      return frame.operation([node.array], (array) => `copyOfArray(${array})`);
    case "call":
      return call(node, frame);
    case "new":
      return creation(node, frame);
    case "newArray":
      return newArray(node, frame);
    case "items": {
      const items = `[${node.items.map((item) => frame.code(item))}]`;
      const typed = TYPED_ARRAYS.get((type as ArrayType).element);
      return typed ? `new ${typed}(${items})` : items;
    }
    case "unary":
      return unary(node, frame);
    case "binary":
      return binary(node, frame);
    case "concatenation":
      return `new JavaString(${node.parts.map((part) => textOf(part, frame)).join(" + ")})`;
    case "conditional": {
      const [condition, whenTrue, whenFalse] = [node.condition, node.whenTrue, node.whenFalse].map((part) => {
        frame.moveTo(part.line);
        return frame.code(part);
      });
      return `(${condition} ? ${whenTrue} : ${whenFalse})`;
    }
    case "assign":
      return assignment(node, frame);
    case "update":
      return update(node, frame);
    case "convert":
      return convert(frame.code(node.operand), node.operand.type, type);
    case "box":
      return `BOX.${(node.operand.type as Primitive).name}(${frame.code(node.operand)})`;
    case "unbox":
      return frame.operation([node.operand], (box) => `${box}.value`, line);
    case "cast":
      return cast(node, frame);
    case "instanceof": {
      const value = frame.code(node.operand);
      return isInstance(node.binding ? `(${frame.declare(node.binding)} = ${value})` : value, node.symbol, frame);
    }
    case "lambda":
      return lambda(node, frame);
    case "let":
      return `(${frame.declare(node.variable)} = ${frame.operation([node.value], (value) => `nonNull(${value})`)}, ${frame.code(node.body)})`;
    case "switch": {
      // No jump can leave a switch expression, so it can be a function, and `yield` its `return`.
      const inner = frame.inner();
      return `(() => ${inner.body(inner.statements([node.statement]))})()`;
    }
  }
}
