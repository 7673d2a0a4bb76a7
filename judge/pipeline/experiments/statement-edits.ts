// The small edits to try on statements: another jump, another order, one statement less, or one guard more.
import type { Prose } from "../../../lib/prose.js";
import type { Syntax } from "../../common/syntax.js";
import { brief, changing, type Edit, replacing } from "./edits.js";
import { contains, JUMPS, type Outline } from "./outline.js";

/** How far down a test that leaves the function is moved, in statements. */
const MAX_MOVE = 3;
const MAX_POSITIONS = 4;
const MAX_FINISHES = 6;

/** A statement that does nothing, in any language. */
const nothing = ({ language }: Outline): string => language.onlyIf(language.words.false, language.words.end || "0");

const withoutEnd = (statement: string): string => statement.replace(/\s*;$/, "");

function jumpEdits(outline: Outline): Edit[] {
  const { end } = outline.language.words;
  return outline.root.all(...JUMPS).flatMap((jump) => {
    if (outline.loopsAround(jump).length === 0) return [];
    const own = outline.functionAround(jump);
    // The function's other returns say what it gives back when it gives up.
    const returns = own
      .all("return_statement")
      .filter((other) => outline.functionAround(other) === own && other.all("identifier").length === 0);
    const others = new Set([`continue${end}`, `break${end}`, ...returns.map(({ text }) => text)]);
    return [...others]
      .filter(
        (other) =>
          withoutEnd(other) !== withoutEnd(jump.text) && !(jump.is("return_statement") && other.startsWith("return")),
      )
      .map(
        (other): Edit => ({
          kind: "jump",
          replacements: [replacing(jump, other, true)],
          lines: [jump.line],
          what: changing(withoutEnd(brief(jump)), withoutEnd(other)),
          odds: 0.4,
          likeness: `${jump.text} ${other} ${jump.inside("if_statement")?.parent?.start}`,
        }),
      );
  });
}

const ELSE_IF: Prose = { en: "Making this `if` an `else if`", ko: "이 줄의 `if`를 `else if`로 바꾸면" };

/** `else if` for `if`, and a test that leaves the function put after the statements below it. */
function orderEdits(outline: Outline): Edit[] {
  const { root, types, language } = outline;
  const isPlainIf = (node: Syntax | undefined): node is Syntax =>
    Boolean(node?.is("if_statement") && !node.field("alternative"));
  const leaves = (test: Syntax): boolean =>
    Boolean(
      outline
        .statementsIn(test.field("consequence"))
        .at(-1)
        ?.is(...JUMPS),
    );
  return root.all(...types.blocks).flatMap(({ parts }) =>
    parts.flatMap((first, at): Edit[] => {
      if (!isPlainIf(first)) return [];
      const below = parts.slice(at + 1, at + 1 + MAX_MOVE);
      if (!leaves(first)) {
        if (!below[0]?.is("if_statement")) return [];
        const replacements = [
          replacing(first, language.elseIf(first, below[0]), true),
          replacing(below[0], nothing(outline), true),
        ];
        return [{ kind: "order", replacements, lines: [below[0].line], what: ELSE_IF, odds: 0.9 }];
      }
      return below
        .filter((later) => later.is("if_statement"))
        .map((later) => ({
          kind: "order",
          replacements: [
            replacing(first, nothing(outline), true),
            replacing(later, language.sequence(later.text, first.text, later), true),
          ],
          lines: [first.line],
          what: {
            en: `Moving this test below the one on line ${later.line}`,
            ko: `이 조건문을 ${later.line}번째 줄의 조건문 아래로 옮기면`,
          },
          odds: 0.5,
        }));
    }),
  );
}

const REMOVING: Prose = { en: "Removing this statement", ko: "이 문장을 지우면" };

/** An assignment to a plain name stays, since Java refuses a variable that may have no value. */
function removalEdits(outline: Outline): Edit[] {
  const calls = outline.searches.flatMap((search) => search.calls);
  return outline.root
    .all("expression_statement", "break_statement", "continue_statement")
    .filter((statement) => statement.parts[0]?.field("left")?.is("identifier") !== true && statement.text.length > 1)
    .filter((statement) => !statement.parent?.is("for_statement") || statement.role === "body")
    .map((statement) => {
      // A call that is made for a piece that cannot move is what burns a roll.
      const kind = calls.some((call) => contains(statement, call)) ? "jump" : "removal";
      return {
        kind,
        replacements: [replacing(statement, nothing(outline), true)],
        lines: [statement.line],
        what: REMOVING,
        odds: 0.12,
      };
    });
}

export const statementEdits = (outline: Outline): Edit[] =>
  [jumpEdits, orderEdits, removalEdits].flatMap((make) => make(outline));

/** What a piece's position may be compared with to see that it has finished: the constants that tests use most. */
function finishesIn({ root, types, variables }: Outline): string[] {
  const isConstant = ({ text }: Syntax): boolean =>
    /^(-\d+|[2-9]\d|\d{3,})$/.test(text) ||
    (/^(k[A-Z]\w+|[A-Z][A-Z_\d]{2,})$/.test(text) &&
      !variables.some(({ name, type }) => name.text === text && type.includes("[")));
  const compared = root
    .all(...types.operations)
    .filter(({ children }) => /^[=!><]==?$/.test(children[1].type))
    .flatMap(({ parts }) => parts.filter(isConstant).map(({ text }) => text));
  const countOf = (constant: string): number => compared.filter((other) => other === constant).length;
  return [...new Set(compared)].toSorted((one, other) => countOf(other) - countOf(one)).slice(0, MAX_FINISHES);
}

/**
 * A guard against choosing a finished piece, put before a statement that reads something which may be its position. A
 * search goes on to the next piece. A loop that plays a listed game ends it, which no better game can come of.
 */
export function guardEdits(outline: Outline): Edit[] {
  const { root, types, language, searches, variables } = outline;
  const finishes = finishesIn(outline);
  const flags = root
    .all("if_statement")
    .flatMap((test) => outline.conditionOf(test)?.all(...types.accesses) ?? [])
    .filter(
      ({ parent, parts }) =>
        !parent?.is(...types.accesses, ...types.calls) && /fin|end|goal|arriv|done/i.test(parts.at(-1)?.text ?? ""),
    )
    .map(({ text, parts }) => text.slice(parts[0].text.length));
  const isAssigned = (name: string): boolean =>
    root
      .all(...types.assignments)
      .some((one) => one.field("left")?.is(...types.accesses) && outline.rootOf(one.field("left"))?.text === name);

  return root.all(...types.loops).flatMap((loop) => {
    const isSearch = searches.some(({ calls }) => calls.some((call) => outline.loopsAround(call)[0] === loop));
    const statements = outline.statementsIn(loop.field("body"));
    if (statements.length < 3 || !loop.field("body")?.is(...types.blocks)) return [];
    const isOwn = (name: Syntax): boolean => contains(loop, name) && !contains(loop.field("body") ?? loop, name);
    const items = loop.field("right") || loop.field("value") ? variables.filter(({ name }) => isOwn(name)) : [];
    const reads = statements.flatMap((statement) =>
      statement
        .all(...types.accesses)
        .filter(
          (access) =>
            !(access.parent?.is(...types.accesses) && access.parent.parts[0] === access) && access.role !== "function",
        )
        .filter(
          (access) =>
            isAssigned(outline.rootOf(access)?.text ?? "") || statement.all("reference_declarator").length > 0,
        )
        .filter((access) =>
          access
            .all("identifier")
            .every((name) => !contains(statement, outline.variableNamed(name.text, name)?.name ?? root)),
        )
        .map(({ text }) => ({ text, statement })),
    );
    const positions = [...items.slice(-1).map(({ name }) => ({ text: name.text, statement: statements[0] })), ...reads]
      .filter((one, at, all) => all.findIndex(({ text }) => text === one.text) === at)
      .slice(0, MAX_POSITIONS);
    return positions.flatMap(({ text, statement }, rank) =>
      [...finishes.map((finish) => `${text} == ${finish}`), ...new Set(flags.map((flag) => text + flag))].map(
        (test): Edit => {
          const guard = language.onlyIf(test, `${isSearch ? "continue" : "break"}${language.words.end}`);
          return {
            kind: "guard",
            // The statement may declare a name, so it stays where it is, and an empty one before it is replaced.
            replacements: [
              {
                start: statement.start,
                end: statement.start,
                text: language.sequence(guard, "", statement),
                isStatement: true,
              },
            ],
            lines: [statement.line],
            what: isSearch
              ? { en: `Skipping the piece here when \`${test}\``, ko: `여기서 \`${test}\`인 말을 건너뛰면` }
              : { en: `Ending the game here when \`${test}\``, ko: `여기서 \`${test}\`일 때 그 게임을 끝내면` },
            odds: 0.4 / (rank + 1),
          };
        },
      ),
    );
  });
}
