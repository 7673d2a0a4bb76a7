// Counting a program's calls. Python's are counted by its prelude, which needs no change to the source.
import { sum } from "../numbers.js";
import type { SourceLanguage } from "./languages.js";
import type { Calls } from "./protocol.js";
import { closing, codeOf, insertion, matches, type Splice, spliced } from "./source.js";

/** The preludes have room for this many functions, and count deeper calls at the last depth. */
export const MAX_FUNCTIONS = 64;
export const MAX_DEPTHS = 512;

const NOT_A_FUNCTION = /^(if|for|while|switch|catch|try|synchronized|with|constructor|constexpr)$/;
const AFTER_PARAMETERS = /^\s*(?:(?:const|noexcept|mutable|throws[\w\s,.]+|->[\w\s:<>,&*]+|=>)\s*)*\{/;

/** The offset of the brace that opens each function's body. */
function bodiesIn(code: string, language: SourceLanguage): number[] {
  const types = new Set(matches(code, /\b(?:class|enum|record)\s+([\p{L}\w$]+)/gu).map((found) => found[1]));
  const named = matches(code, /(\bnew\s+[\w.]*?)?([\p{L}\w$]+|[\]=])\s*\(/gu).flatMap((found) => {
    const [opening, isNew, name] = found;
    const line = code.slice(code.lastIndexOf("\n", found.index) + 1, found.index);
    // A Java constructor may have to start with its call of `super`.
    if (isNew || NOT_A_FUNCTION.test(name) || types.has(name) || /^\s*#|\bconstexpr\b/.test(line)) return [];
    const after = closing(code, found.index + opening.length - 1) + 1;
    const rest = AFTER_PARAMETERS.exec(code.slice(after, after + 200))?.[0];
    // A word that a macro makes into a loop stands at the start of its statement, with no type before it.
    const isMacro =
      language !== "javascript" && /\w/.test(name) && /(^|[;{})]|\belse)\s*$/.test(code.slice(0, found.index));
    return rest && !isMacro ? after + rest.length - 1 : [];
  });
  const bareArrows = matches(code, /=\s*[\w$]+\s*=>\s*\{/g).map((found) => found.index + found[0].length - 1);
  return [...named, ...bareArrows].slice(0, MAX_FUNCTIONS);
}

/** The source with every function telling the language's prelude when it is entered and left. */
export function withCallCounting(source: string, language: SourceLanguage): string {
  if (language === "python") return source;
  const code = codeOf(source, language);
  const counter = language === "java" ? "gajichigi.Runner" : "gajichigiCalls";
  const splices = bodiesIn(code, language).flatMap((open, id): Splice[] => {
    if (language === "c" || language === "cpp") return [insertion(open + 1, `GAJICHIGI_COUNT(${id})`)];
    return [
      insertion(open + 1, `${counter}.enter(${id}); try {`),
      insertion(closing(code, open), `} finally { ${counter}.leave(${id}); }`),
    ];
  });
  return spliced(source, splices);
}

/**
 * Picks the search out of all the functions' calls by depth. It is the one that branches most: a recursive trace of a
 * token, or a recursive loop over limits, calls itself only once.
 */
export function searchCalls(functions: readonly (readonly number[])[]): Calls | undefined {
  const branching = (calls: readonly number[]): number => Math.max(...calls) / calls[0];
  const [search] = functions.filter((calls) => branching(calls) > 1).toSorted((a, b) => branching(b) - branching(a));
  if (search) return [...search];
  return functions.length > 0 ? Math.max(...functions.map(sum)) : undefined;
}
