// The edit that the commonest yut mistake suggests: a guard against choosing a piece that has finished. Which
// expression holds a position, and which value means the finish, is not known, so every likely pair is an edit.
import type { Prose } from "../../../lib/prose.js";
import type { Syntax } from "../../common/syntax.js";
import type { Edit } from "./edits.js";
import { contains, type Outline } from "./outline.js";

const MAX_POSITIONS = 4;
const MAX_FINISHES = 6;
/** A loop that moves a piece has at least this many statements. */
const MIN_STATEMENTS = 3;

/** A finish comes after some twenty cells, or is marked by a negative number, or has a name. */
const FINISH = /^(-\d+|[2-9]\d|\d{3,}|k[A-Z]\w+|[A-Z][A-Z_\d]{2,})$/;
const FINISHED_FIELD = /fin|end|goal|arriv|done/i;
const HOLDS_NUMBERS = /\b(int|long|short|char|Integer)\b/;

/** Something that a statement reads, and that may be a piece or its position. */
interface Position {
  read: Syntax;
  statement: Syntax;
}

/** The constants that the program's tests compare with, the commonest first. */
function finishesIn({ root, types }: Outline): string[] {
  const compared = root
    .all(...types.operations)
    .filter(({ children }) => /^[=!><]==?$/.test(children[1].type))
    .flatMap(({ parts }) => parts.map(({ text }) => text).filter((text) => FINISH.test(text)));
  const countOf = (constant: string): number => compared.filter((other) => other === constant).length;
  return [...new Set(compared)].toSorted((one, other) => countOf(other) - countOf(one)).slice(0, MAX_FINISHES);
}

/** The fields that the program tests and whose names say “finished”, each with its dot or arrow. */
function flagsIn(outline: Outline): string[] {
  const { root, types } = outline;
  const flags = root
    .all("if_statement")
    .flatMap((test) => outline.conditionOf(test)?.all(...types.accesses) ?? [])
    .filter(({ parent }) => !parent?.is(...types.accesses, ...types.calls))
    .map(({ text, parts }) => text.slice(parts[0].text.length))
    .filter((field) => !field.includes("[") && FINISHED_FIELD.test(field));
  return [...new Set(flags)];
}

/** The loop's own item, and the elements that it reads of arrays which the program writes to. */
function positionsIn(outline: Outline, loop: Syntax): Position[] {
  const { root, types, variables } = outline;
  const body = loop.field("body");
  if (!body?.is(...types.blocks) || body.parts.length < MIN_STATEMENTS || outline.isEndless(loop)) return [];
  const written = root
    .all(...types.assignments)
    .flatMap(
      (assignment) =>
        assignment
          .field("left")
          ?.all(...types.accesses)
          .slice(0, 1) ?? [],
    )
    .map((target) => outline.rootOf(target)?.text);
  const isWhole = (read: Syntax): boolean =>
    read.role !== "function" && !(read.parent?.is(...types.accesses) && read.parent.parts[0] === read);
  const reads = body.parts.flatMap((statement) => {
    const isDeclaredThere = (name: Syntax): boolean =>
      contains(statement, outline.variableNamed(name.text, name)?.name ?? root);
    // An array may be written to through a reference of C++ instead.
    const isReference = statement.all("reference_declarator").length > 0;
    return statement
      .all(...types.accesses)
      .filter((read) => isWhole(read) && (isReference || written.includes(outline.rootOf(read)?.text)))
      .filter((read) => !read.all("identifier").some(isDeclaredThere))
      .map((read) => ({ read, statement }));
  });
  const items = variables
    .filter(({ name }) => (loop.field("right") ?? loop.field("value")) && contains(loop, name) && !contains(body, name))
    .map(({ name }) => ({ read: name, statement: body.parts[0] }));
  return [...items.slice(-1), ...reads]
    .filter(({ read }, at, all) => all.findIndex((other) => other.read.text === read.text) === at)
    .slice(0, MAX_POSITIONS);
}

/** The declared type of the array or the field that is read. Empty if there is none. */
function typeOf(outline: Outline, read: Syntax): string {
  if (read.text.endsWith("]")) return typeOf(outline, read.parts[0]);
  const name = read.parts.at(-1) ?? read;
  return outline.variables.find((variable) => variable.name.text === name.text)?.type ?? "";
}

const skipping = (test: string): Prose => ({
  en: `Skipping the piece here when \`${test}\``,
  ko: `여기서 \`${test}\`인 말을 건너뛰면`,
});
const ending = (test: string): Prose => ({
  en: `Ending the game here when \`${test}\``,
  ko: `여기서 \`${test}\`일 때 그 게임을 끝내면`,
});

/** A search goes on to the next piece. A loop that plays a listed game ends it: a shorter game never scores more. */
export function guardEdits(outline: Outline): Edit[] {
  const { root, types, language, searches } = outline;
  const [finishes, flags] = [finishesIn(outline), flagsIn(outline)];
  return root.all(...types.loops).flatMap((loop) => {
    const isSearch = searches.some(({ calls }) => calls.some((call) => outline.loopsAround(call)[0] === loop));
    return positionsIn(outline, loop).flatMap(({ read, statement }, rank) => {
      const type = typeOf(outline, read);
      const isNumber = HOLDS_NUMBERS.test(type);
      const tests = [
        ...(isNumber || !type ? finishes.map((finish) => `${read.text} == ${finish}`) : []),
        ...(isNumber || type.startsWith("bool") ? [] : flags.map((flag) => read.text + flag)),
      ];
      return tests.map((test): Edit => {
        const guard = language.onlyIf(test, `${isSearch ? "continue" : "break"}${language.words.end}`);
        // The statement may declare a name, so it stays where it is, and an empty one before it is replaced.
        const { start, line } = statement;
        return {
          kind: "guard",
          replacements: [{ start, end: start, text: language.sequence(guard, "", statement), isStatement: true }],
          lines: [line],
          what: (isSearch ? skipping : ending)(test),
          odds: 0.4 / (rank + 1),
        };
      });
    });
  });
}
