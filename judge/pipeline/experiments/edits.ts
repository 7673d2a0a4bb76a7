// The small edits to try on an expression: a number, an operator or a name.
import type { Prose } from "../../../lib/prose.js";
import type { Variable } from "../../common/experiments.js";
import type { LanguageDefinition } from "../../common/language.js";
import { lineAt, matches, type Splice } from "../../common/source.js";
import type { Syntax } from "../../common/syntax.js";
import { contains, type Outline, textWith } from "./outline.js";

export interface Replacement extends Splice {
  /** Whether it stands for a statement, and not an expression. */
  isStatement?: boolean;
}

export interface Edit {
  kind: EditKind;
  replacements: Replacement[];
  /** The lines to name if it cures the program. */
  lines: number[];
  /** What it does, to begin a sentence. */
  what: Prose;
  /** How often such an edit cures a real program, roughly, from 0 to 1. */
  odds: number;
  /** Whether the compiler may need its value, so that it cannot be switched as the program runs. */
  isConstant?: boolean;
  /** Edits with one likeness are also tried all at once, since a slip is often copied from line to line. */
  likeness?: string;
}

export type EditKind =
  "number" | "table" | "operator" | "test" | "name" | "start" | "jump" | "order" | "removal" | "guard";

export const changing = (from: string, to: string): Prose => ({
  en: `Changing \`${from}\` to \`${to}\` on this line`,
  ko: `이 줄의 \`${from}\` 부분을 \`${to}\`(으)로 바꾸면`,
});

const BY_ONE: Prose = { en: "Changing a number on this line by one", ko: "이 줄의 수 하나를 1만큼 바꾸면" };
const IN_TABLE: Prose = { en: "Changing an entry on this line", ko: "이 줄의 값을 바꾸면" };

/** An integer made one larger or smaller, which also drops a `+ 1`. It needs no tree, so it reaches into macros. */
export function numberEdits(source: string, language: LanguageDefinition): Edit[] {
  const code = language.codeOf(source);
  return matches(code, /(?<![\p{L}\w$.])(0|[1-9]\d{0,3})(?![\w.])/gu).flatMap(({ index: start, 0: digits }) => {
    const before = code.slice(code.lastIndexOf("\n", start) + 1, start);
    if (language.uneditedAfter?.test(before)) return [];
    const wholeLine = before + code.slice(start).split("\n", 1)[0];
    const isTable = matches(wholeLine, /\d\s*[,:;]/g).length > 3 && !/\bfor\b/.test(wholeLine);
    const offset = /[\w$]+[)\]]*\s*[+-]\s*$/.exec(before)?.[0].replace(/\s/g, "");
    const odds = isTable ? 0.05 : offset ? 1 : /[<>=(,]\s*-?$/.test(before) ? 0.7 : 0.2;
    return [-1, 1].map((step): Edit => {
      const value = Number(digits) + step;
      return {
        kind: isTable ? "table" : "number",
        replacements: [{ start, end: start + digits.length, text: value < 0 ? "(-1)" : `${value}` }],
        lines: [lineAt(code, start)],
        what: isTable ? IN_TABLE : BY_ONE,
        odds,
        isConstant: language.editSwitch?.constantLine.test(wholeLine),
        likeness: offset && /[<>]=?\s*[\w$]+\s*[+-]\s*$/.test(before) ? `${offset}${digits} ${step}` : undefined,
      };
    });
  });
}

export const replacing = ({ start, end }: Syntax, text: string, isStatement = false): Replacement => ({
  start,
  end,
  text,
  isStatement,
});

const OTHER_OPERATORS: Record<string, Record<string, number>> = {
  "<": { "<=": 1, ">": 0.1 },
  "<=": { "<": 1 },
  ">": { ">=": 0.8, "<": 0.1 },
  ">=": { ">": 0.8 },
  "==": { ">=": 0.2, "!=": 0.15 },
  "!=": { "==": 0.15 },
  "===": { ">=": 0.2, "!==": 0.15 },
  "!==": { "===": 0.15 },
  "+": { "-": 0.15 },
  "-": { "+": 0.15 },
};

function operatorEdits({ root, types, language: { words } }: Outline): Edit[] {
  const others = { ...OTHER_OPERATORS, [words.and]: { [words.or]: 0.3 }, [words.or]: { [words.and]: 0.3 } };
  return root.all(...types.operations).flatMap((operation) =>
    operation.children.flatMap((operator, at) => {
      // In Java, `+` may be joining strings.
      const isText = operation.all().some(({ type }) => type.includes("string"));
      const choices = !isText && Object.hasOwn(others, operator.type) ? Object.entries(others[operator.type]) : [];
      // Only numbers have an order.
      const hasOrder = !operator.is("==") || /^(\d+|\p{L}|[A-Z_]+)$/u.test(operation.parts.at(-1)?.text ?? "");
      return choices
        .filter(([other]) => hasOrder || other !== ">=")
        .map(
          ([other, odds]): Edit => ({
            kind: "operator",
            replacements: [replacing(operation, textWith(operation, operator, other))],
            lines: [operator.line],
            what: changing(operator.type, other),
            odds,
            likeness: odds > 0.5 ? `${operator.type} ${operation.children[at + 1]?.text}` : undefined,
          }),
        );
    }),
  );
}

const MAX_QUOTED = 40;
export const brief = ({ text }: Syntax): string => {
  const flat = text.replace(/\s+/g, " ");
  return flat.length > MAX_QUOTED ? `${flat.slice(0, MAX_QUOTED)}…` : flat;
};

/** An `if` that is always or never taken, a test without one of its parts, and a truth value turned round. */
function testEdits(outline: Outline): Edit[] {
  const {
    root,
    types,
    language: { words },
  } = outline;
  const edit = (node: Syntax, text: string, what: Prose, odds: number): Edit => ({
    kind: "test",
    replacements: [replacing(node, text)],
    lines: [node.line],
    what,
    odds,
  });
  const whole = root.all("if_statement", "elif_clause").flatMap((node) => {
    const condition = outline.conditionOf(node);
    if (!condition) return [];
    return [
      edit(condition, words.false, { en: "Making this test always fail", ko: "이 조건을 항상 거짓으로 만들면" }, 0.4),
      edit(condition, words.true, { en: "Making this test always hold", ko: "이 조건을 항상 참으로 만들면" }, 0.25),
    ];
  });
  const parts = root
    .all(...types.operations)
    .filter(({ children }) => children[1].is(words.and, words.or))
    .flatMap((operation) =>
      operation.parts.map((gone, at) => {
        const what = {
          en: `Leaving \`${brief(gone)}\` out of this test`,
          ko: `이 조건에서 \`${brief(gone)}\` 부분을 빼면`,
        };
        return { ...edit(operation, operation.parts[1 - at].text, what, 0.25), lines: [gone.line] };
      }),
    );
  const truths = root.all("true", "false").flatMap((truth) => {
    const other = truth.text.replace(/^(t)rue|^(f)alse|^(T)rue|^False/, (_all, t, f, T) =>
      t ? "false" : f ? "true" : T ? "False" : "True",
    );
    const isReturned = truth.parent?.is("return_statement");
    return outline.conditionOf(truth.inside(...types.loops) ?? truth) === truth
      ? []
      : {
          ...edit(truth, other, changing(truth.text, other), 0.3),
          kind: isReturned ? ("jump" as const) : ("test" as const),
        };
  });
  return [...whole, ...parts, ...truths];
}

/** Whether a node is in a loop's first line, which says where it starts and ends. */
function isInHeader(outline: Outline, node: Syntax): boolean {
  const [loop] = outline.loopsAround(node);
  return loop !== undefined && !contains(loop.field("body") ?? loop, node);
}

/** Java refuses to read a local that may have no value, so one that is declared without any is left alone. */
const hasValue = (outline: Outline, { name, type, list }: Variable): boolean =>
  !type ||
  !name.inside(...outline.types.functions) ||
  list.type.includes("param") ||
  Boolean(name.parent?.field("value"));

/** A constant with a number for its value. If that is off by one, the line to look at is its own. */
const isNamedNumber = ({ name, list }: Variable): boolean =>
  /\b(const|constexpr|final)\b/.test(list.text) && /^\d+$/.test(name.parent?.field("value")?.text ?? "");

/** What a name may have been mistaken for: those declared beside it, as N is beside H, and loops' counters. */
function peersOf(outline: Outline, name: Syntax, variable: Variable, isPassed: boolean): string[] {
  const loops = outline.loopsAround(name);
  const isCounter = (one: Variable): boolean =>
    isInHeader(outline, one.name) && loops.includes(outline.loopsAround(one.name)[0]);
  return outline.variables
    .filter((other) => other.list === variable.list || (isCounter(other) && (isCounter(variable) || isPassed)))
    .filter((other) => other !== variable && other.type === variable.type && hasValue(outline, other))
    .filter((other) => outline.variableNamed(other.name.text, name) === other)
    .map((other) => other.name.text);
}

/** One number's name for another's, in a loop's bounds, a search's call, an index, a comparison or an assignment. */
function nameEdits(outline: Outline): Edit[] {
  const { root, types, searches } = outline;
  const calls = searches.flatMap((search) => search.calls);
  return root.all("identifier").flatMap((name): Edit[] => {
    const variable = outline.variableNamed(name.text, name);
    const parent = name.parent as Syntax;
    if (!variable || variable.name === name || !/^(int)?$/.test(variable.type)) return [];
    const isHolder = parent.is(...types.accesses) && parent.parts[0] === name;
    if (isHolder || /^(field|attribute|function|name)$/.test(name.role ?? "") || parent.is("pointer_expression"))
      return [];
    const [loop] = outline.loopsAround(name);
    const [inHeader, isPassed] = [isInHeader(outline, name), calls.some((call) => contains(call, name))];
    if (inHeader && contains(loop, variable.name)) return [];
    const peers = peersOf(outline, name, variable, isPassed);
    const edit = (to: string, odds: number, replacement = replacing(name, `(${to})`)): Edit => ({
      kind: "name",
      replacements: [replacement],
      lines: [name.line],
      what: changing(name.text, to),
      odds,
    });

    if (parent.is(...types.assignments) && parent.parts[0] === name) {
      const statement = parent.parent as Syntax;
      const isFree = statement.is("expression_statement") && !inHeader && hasValue(outline, variable);
      return isFree ? peers.map((to) => edit(to, 0.2, replacing(statement, textWith(statement, name, to), true))) : [];
    }
    if ((inHeader || isPassed) && isNamedNumber(variable)) {
      const what = {
        en: `Changing \`${name.text}\` by one where line ${name.line} uses it`,
        ko: `${name.line}번째 줄에서 쓰는 \`${name.text}\` 값을 1만큼 바꾸면`,
      };
      return ["+", "-"].map((sign) => ({ ...edit(`${name.text} ${sign} 1`, 0.7), lines: [variable.name.line], what }));
    }
    if (inHeader || isPassed) {
      // Starting an outer loop, or a call, from the beginning also cures an inner loop that starts too late.
      const startOdds = !inHeader ? 0.05 : loop.all(...types.loops).length > 1 ? 0.1 : 0.4;
      return [
        ...peers.map((to) => edit(to, inHeader ? 0.5 : 0.3)),
        ...["+", "-"].map((sign) => edit(`${name.text} ${sign} 1`, 0.5)),
        ...["1", "0", "3"].map((to): Edit => ({ ...edit(to, startOdds), kind: "start" })),
      ];
    }
    const isCompared = parent.is(...types.operations) && /^[<>=!]=?=?$/.test(parent.children[1].type);
    return isCompared || name.inside(...types.accesses) ? peers.map((to) => edit(to, 0.1)) : [];
  });
}

/** A loop's bound without what is added to it, and a best value that starts where nothing can beat it. */
function startEdits(outline: Outline): Edit[] {
  const { root, types } = outline;
  const edit = (node: Syntax, text: string): Edit => ({
    kind: "start",
    replacements: [replacing(node, `(${text})`)],
    lines: [node.line],
    what: changing(brief(node), text),
    odds: 0.3,
  });
  const isSum = (node: Syntax | undefined): boolean =>
    Boolean(node?.is(...types.operations) && node.children[1].is("+", "-"));
  const bounds = root
    .all(...types.operations)
    .filter((sum) => isSum(sum) && !isSum(sum.parent) && isInHeader(outline, sum) && sum.all("identifier").length > 1)
    .flatMap((sum) => {
      const { text } = sum.all().find((part) => part.start === sum.start && !isSum(part)) ?? sum;
      return [text, `${text} - 1`].map((to) => edit(sum, to));
    });
  const firsts = root
    .all()
    .filter((node) => /^(0|-1|3)$/.test(node.text) && node.isNamed && (node.role === "value" || node.role === "right"))
    .filter(({ parent }) => parent?.children.some(({ type }) => type === "=") && parent.parts[0].is("identifier"))
    .filter((node) => outline.loopsAround(node).length === 0)
    .flatMap((node) => ["0", "4"].flatMap((to) => (to === node.text ? [] : edit(node, to))));
  return [...bounds, ...firsts];
}

export const expressionEdits = (outline: Outline): Edit[] =>
  [operatorEdits, testEdits, nameEdits, startEdits].flatMap((make) => make(outline));

/** A number in a table made two larger or smaller, or swapped with one nearby. */
export function tableEdits({ root, types }: Outline): Edit[] {
  return root.all(...types.tables).flatMap(({ parts }) =>
    parts.flatMap((entry, at) => {
      if (!/^\d+$/.test(entry.text)) return [];
      const near = parts.slice(at + 1, at + 3).filter(({ text }) => /^\d+$/.test(text) && text !== entry.text);
      return [
        ...[-2, 2].map((step) => [replacing(entry, `(${Number(entry.text) + step})`)]),
        ...near.map((other) => [replacing(entry, other.text), replacing(other, entry.text)]),
      ].map((replacements): Edit => ({ kind: "table", replacements, lines: [entry.line], what: IN_TABLE, odds: 0.03 }));
    }),
  );
}
