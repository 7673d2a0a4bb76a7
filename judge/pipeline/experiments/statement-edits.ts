// The small edits to try on statements: another jump, another order, or one statement less.
import type { Prose } from "../../../lib/prose.js";
import type { Syntax } from "../../common/syntax.js";
import { brief, changing, type Edit, replacing } from "./edits.js";
import { contains, JUMPS, type Outline } from "./outline.js";

/** How far down a test that leaves the function is moved, in statements. */
const MAX_MOVE = 3;

/** A statement that does nothing, in any language. */
const nothing = ({ language }: Outline): string => language.onlyIf(language.words.false, language.words.end || "0");

const withoutEnd = (statement: string): string => statement.replace(/\s*;$/, "");

function jumpEdits(outline: Outline): Edit[] {
  const { end } = outline.language.words;
  return outline.root.all(...JUMPS).flatMap((jump) => {
    const [loop] = outline.loopsAround(jump);
    if (!loop || outline.isEndless(loop)) return [];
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
