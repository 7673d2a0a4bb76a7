// Many of the JDK's methods come once for each primitive type. These tables let each be written once.
import { doubleText, floatText } from "./decimals.js";
import { textOf, textOfCharacters } from "./object.js";

export const PRIMITIVE_TEXTS = {
  boolean: String,
  char: (code: number) => String.fromCharCode(code),
  int: String,
  long: String,
  float: floatText,
  double: doubleText,
};

/** How `print`, `append` and their like write each type that they take. */
const TEXTS = { ...PRIMITIVE_TEXTS, "char[]": textOfCharacters, String: textOf, Object: textOf };

/** The members that `make` gives for each entry of a table, as one table. */
export function forEachType<Value, Members extends object>(
  table: Record<string, Value>,
  make: (type: string, value: Value) => Members,
): Members {
  return Object.assign({}, ...Object.entries(table).map(([type, value]) => make(type, value)));
}

export const forEachPrintable = <Members extends object>(
  make: (type: string, text: (value: never) => string) => Members,
): Members => forEachType<(value: never) => string, Members>(TEXTS, make);
