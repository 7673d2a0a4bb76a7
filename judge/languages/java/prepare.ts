// Lets any Java source compile as `Main.java`, and finds where Runner.java is to start it.
import type { Adaptation } from "../../common/shims.js";
import { blanked, type Splice, spliced } from "../../common/source.js";
import { type Call, Tokens } from "../../common/tokens.js";
import { java } from "./index.js";
import { declaresType, startOfName } from "./shims.js";

/** A class's name becomes a file's name, and not every locale allows Korean there. */
const inAscii = (name: string): string =>
  name.replace(/\P{ASCII}/gu, (letter) => `_u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** Undoes `inAscii` in the compiler's messages. */
export const respelled = (text: string): string =>
  text.replace(/_u([a-f\d]{4})/g, (_all, hex) => String.fromCharCode(Number.parseInt(hex, 16)));

interface Prepared {
  source: string;
  className: string;
  method: string;
  adaptations: Adaptation[];
}

/** A class or the like. `at` is the index of its keyword, and `close` that of its last brace. */
interface Type {
  name: string;
  at: number;
  close: number;
}

function typesIn(tokens: Tokens): Type[] {
  const braces = tokens.find("{");
  return tokens.find("class", "interface", "enum", "record").flatMap((at) => {
    // `Main.class` declares nothing, and `record` may be an ordinary name.
    const isDeclaration = tokens.is(at, "record") ? tokens.is(at + 2, "(", "<") : !tokens.is(at - 1, ".");
    const open = braces.find((brace) => brace > at);
    if (!isDeclaration || !tokens.isName(at + 1) || !open) return [];
    return { name: tokens.at(at + 1).text, at, close: tokens.groupAt(open).close };
  });
}

/** The outermost first. */
const typesAround = (types: readonly Type[], index: number): Type[] =>
  types.filter(({ at, close }) => at < index && index < close);

function modifiersOf(tokens: Tokens, { at }: Call): string[] {
  const before = tokens.all.slice(0, at).map(({ text }) => text);
  return before.slice(before.findLastIndex((text) => [";", "{", "}"].includes(text)) + 1);
}

const takesStrings = ({ parts }: Call): boolean =>
  parts.length === 1 &&
  parts[0].some(({ text }) => text === "String") &&
  parts[0].some(({ text }) => "[.".includes(text));

/** The method to start, and the note that it earns if a judge would not start it. */
function entryOf(tokens: Tokens, types: readonly Type[]): { entry?: Call; note?: Adaptation["code"] } {
  const declared = (...names: string[]): Call[] => tokens.calls(...names).filter(({ at }) => tokens.is(at - 1, "void"));
  const isStatic = (method: Call): boolean => modifiersOf(tokens, method).includes("static");
  const ownerOf = ({ at }: Call): Type | undefined => typesAround(types, at).at(-1);
  // An interface's methods are public without saying so.
  const isPublic = (method: Call): boolean =>
    modifiersOf(tokens, method).includes("public") || tokens.is(ownerOf(method)?.at ?? -1, "interface");
  const isProper = (method: Call): boolean => isPublic(method) && isStatic(method) && takesStrings(method);
  const rankOf = (method: Call): number => 2 * Number(isProper(method)) + Number(ownerOf(method)?.name === "Main");

  const mains = declared("main").filter((method) => takesStrings(method) || method.parts.length === 0);
  const main = mains.toSorted((one, other) => rankOf(other) - rankOf(one)).at(0);
  if (main) return { entry: main, note: isProper(main) ? undefined : "main-signature" };
  const entry = declared("run", "solve", "solution").find((method) => isStatic(method) && method.parts.length === 0);
  return { entry, note: entry ? "no-main" : "missing-main" };
}

/** Calls of `System.exit` go to the runner instead, so that a warm process outlives them. It copes with any that do not. */
function exits(tokens: Tokens): Splice[] {
  if (declaresType(tokens, "System")) return [];
  const named = tokens.find("exit").filter((at) => tokens.is(at - 2, "System") && tokens.is(at - 1, ".", "::"));
  return named.flatMap((at) => {
    const first = startOfName(tokens, at - 2);
    return tokens.is(first - 1, "static") ? [] : tokens.replace(first, at - 2, "gajichigi.Runner");
  });
}

export function prepare(source: string): Prepared {
  const tokens = new Tokens(source, java.codeOf(source));
  const types = typesIn(tokens);
  const { entry, note } = entryOf(tokens, types);
  const owners = entry ? typesAround(types, entry.at) : types.slice(0, 1);
  const simpleName = owners.map(({ name }) => name).join("$") || "Main";
  const packageParts = tokens.is(0, "package") ? tokens.all.slice(1, tokens.find(";")[0]).map(({ text }) => text) : [];

  const adaptations: Adaptation[] = [];
  if (packageParts.length > 0) adaptations.push({ code: "package", line: tokens.lineOf(0) });
  if (simpleName !== "Main") adaptations.push({ code: "class-name", line: tokens.lineOf(owners[0].at) });
  if (note) adaptations.push({ code: note, line: entry && tokens.lineOf(entry.at) });

  // A public class would have to be in a file of its own name.
  const publics = tokens.find("public").filter((at) => typesAround(types, at).length === 0);
  const fileNames = tokens.find(...types.map(({ name }) => name), ...packageParts);
  const splices = [
    ...exits(tokens),
    ...publics.map((at) => tokens.replace(at, at, blanked("public"))),
    ...fileNames.map((at) => tokens.replace(at, at, inAscii(tokens.at(at).text))),
  ];
  const className = inAscii(packageParts.length > 0 ? `${packageParts.join("")}.${simpleName}` : simpleName);
  return {
    source: spliced(source, splices),
    className,
    method: entry ? tokens.at(entry.at).text : "main",
    adaptations,
  };
}
