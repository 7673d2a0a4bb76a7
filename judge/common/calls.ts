// Counting a program's calls: finding its functions in a language with braces, and picking out its search.
import type { Calls } from "../../lib/judge/protocol.js";
import { sum } from "../../lib/numbers.js";
import { closing, insertion, matches, type Splice } from "./source.js";

/** The counters of C and Java have room for this many functions. */
const MAX_FUNCTIONS = 64;

const NOT_A_FUNCTION = /^(if|for|while|switch|catch|try|synchronized|with|constructor|constexpr)$/;
const AFTER_PARAMETERS = /^\s*(?:(?:const|noexcept|mutable|throws[\w\s,.]+|->[\w\s:<>,&*]+|=>)\s*)*\{/;

/** The offset of the brace that opens each function's body. */
export function functionBodies(code: string, { hasReturnTypes }: { hasReturnTypes: boolean }): number[] {
  const types = new Set(matches(code, /\b(?:class|enum|record)\s+([\p{L}\w$]+)/gu).map((found) => found[1]));
  const named = matches(code, /(\bnew\s+[\w.]*?)?([\p{L}\w$]+|[\]=])\s*\(/gu).flatMap((found) => {
    const [opening, isNew, name] = found;
    const line = code.slice(code.lastIndexOf("\n", found.index) + 1, found.index);
    // Constructors are left out, because in Java nothing may come before a call of `super`.
    if (isNew || NOT_A_FUNCTION.test(name) || types.has(name) || /^\s*#|\bconstexpr\b/.test(line)) return [];
    const after = closing(code, found.index + opening.length - 1) + 1;
    const rest = AFTER_PARAMETERS.exec(code.slice(after, after + 200))?.[0];
    // With no return type before it, `rep(i, n) {` is a macro for a loop.
    const isMacro = hasReturnTypes && /\w/.test(name) && /(^|[;{})]|\belse)\s*$/.test(code.slice(0, found.index));
    return rest && !isMacro ? after + rest.length - 1 : [];
  });
  const bareArrows = matches(code, /=\s*[\w$]+\s*=>\s*\{/g).map((found) => found.index + found[0].length - 1);
  return [...named, ...bareArrows].slice(0, MAX_FUNCTIONS);
}

/** Makes each function call `counter.enter` first and `counter.leave` last, however it returns. */
export const countingWithFinally = (code: string, bodies: readonly number[], counter: string): Splice[] =>
  bodies.flatMap((open, id) => [
    insertion(open + 1, `${counter}.enter(${id}); try {`),
    insertion(closing(code, open), `} finally { ${counter}.leave(${id}); }`),
  ]);

/**
 * Picks the search out of all the functions' calls by depth. It is the one that branches most: other recursive
 * functions, such as one that follows a token down the ladder, call themselves only once.
 */
export function searchCalls(functions: readonly (readonly number[])[]): Calls | undefined {
  const branching = (calls: readonly number[]): number => Math.max(...calls) / calls[0];
  const [search] = functions.filter((calls) => branching(calls) > 1).toSorted((a, b) => branching(b) - branching(a));
  if (search) return [...search];
  return functions.length > 0 ? Math.max(...functions.map(sum)) : undefined;
}
