// Puts many changes, and a probe on each condition, into one source, so that a compiled language is built only once.
import { MAX_BRANCHES } from "../../common/experiments.js";
import { insertion, type Splice, spliced } from "../../common/source.js";
import type { Syntax } from "../../common/syntax.js";
import type { Outline } from "./outline.js";

/** Text to put around a stretch of the source. */
export interface Wrapping {
  start: number;
  end: number;
  before: string;
  after: string;
}

/** The stretches may lie within each other. Of two equal ones, the first is outside. */
export function wrapped(source: string, wrappings: readonly Wrapping[]): string {
  const outerFirst = wrappings.toSorted((one, other) => one.start - other.start || other.end - one.end);
  const [empty, full] = [true, false].map((is) => outerFirst.filter(({ start, end }) => (start === end) === is));
  const splices: Splice[] = [
    ...full.toReversed().map(({ end, after }) => insertion(end, after)),
    ...empty.map(({ start, before, after }) => insertion(start, before + after)),
    ...full.map(({ start, before }) => insertion(start, before)),
  ];
  return spliced(source, splices);
}

/** An `if`, a loop or a `?:`, with its test. */
export interface Branching {
  node: Syntax;
  condition: Syntax;
}

/** A constant test is left alone, since Java's flow analysis relies on it. */
export const branchingsIn = (outline: Outline): Branching[] =>
  outline.root
    .all()
    .filter((node) => !/switch|preproc|assert/.test(node.type))
    .flatMap((node) => {
      const condition = outline.conditionOf(node);
      return condition && condition.all("identifier").length > 0 ? { node, condition } : [];
    })
    .slice(0, MAX_BRANCHES / 2);

export const probesOn = ({ language }: Outline, branchings: readonly Branching[]): Wrapping[] =>
  branchings.map(({ condition: { start, end } }, id) => {
    const [before, after] = language.probe(id);
    return { start, end, before, after };
  });

/** Takes `text` in place of the stretch while `variable` is `index`. */
export function switched(
  { start, end, text, isStatement }: Splice & { isStatement?: boolean },
  variable: string,
  index: number,
): Wrapping {
  const test = `${variable} == ${index}`;
  return isStatement
    ? { start, end, before: `{ if (${test}) { ${text} } else { `, after: " } }" }
    : { start, end, before: `(${test} ? (${text}) : (`, after: "))" };
}
