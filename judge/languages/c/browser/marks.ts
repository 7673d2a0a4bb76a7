// WebAssembly gives no lines for a fault, so a sanitized build notes them itself, by the marks that checks.h defines.
import { insertion, spliced } from "../../../common/source.js";
import { Tokens } from "../../../common/tokens.js";
import type { Dialect } from "../flags.js";
import { cpp } from "../index.js";

/** After these, a square bracket opens a lambda or a structured binding. */
const NOT_SUBSCRIPTED = ["auto", "return", "operator", "delete", "else"];

/** Makes `a[i]` into `a[(gajichigi_mark(__LINE__), i)]`, and the same for `a.at(i)`. */
function withSubscriptsMarked(source: string): string {
  const tokens = new Tokens(source, cpp.codeOf(source));
  const subscripts = tokens
    .find("[")
    .filter((at) => (tokens.isName(at - 1) && !tokens.is(at - 1, ...NOT_SUBSCRIPTED)) || tokens.is(at - 1, "]", ")"))
    .map((at) => tokens.groupAt(at));
  const calls = tokens.calls("at", "substr").filter(({ at }) => tokens.is(at - 1, ".", "->"));
  const marks = [...subscripts, ...calls].flatMap(({ parts: [index] }) => {
    if (!index || ["{", "[", "&", "="].includes(index[0].text)) return [];
    return [insertion(index[0].start, "(gajichigi_mark(__LINE__), "), insertion(index[index.length - 1].end, ")")];
  });
  return spliced(source, marks);
}

export function withMarks(source: string, { extension }: Dialect): string {
  const counting = cpp.withCallCounting(source, cpp.codeOf(source));
  return extension === "cpp" ? withSubscriptsMarked(counting) : counting;
}
