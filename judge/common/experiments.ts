// What a language gives the experiments that look for a faulty line: the names in its grammar, and ways to write code.
import { insertion, type Splice } from "./source.js";
import type { Syntax } from "./syntax.js";

/**
 * Starts a line that an experiment writes to standard error. It goes on with `took N`, the first two times that the
 * branch N is taken, or with `changed SITE VARIABLE`, the value before, a tab, and the value after. A value is JSON in
 * which every item is followed by a comma.
 */
export const EXPERIMENT_MARK = "@gajichigi-experiment";

/** A copy has room for this many branches, two for each condition. */
export const MAX_BRANCHES = 2048;

export interface Variable {
  /** The identifier that declares it. */
  name: Syntax;
  /** As written, with `[]` for each dimension. Empty in a language that declares none. */
  type: string;
  /** The node in which it can be named. */
  scope: Syntax;
  /** Whether it can be named before its declaration. */
  isHoisted: boolean;
  /** The declaration, or list of parameters, that it shares with others of its kind. */
  list: Syntax;
}

/** Where moves are tried: a loop, or the statements of a block from `first` to `last`. */
export interface Site {
  first: Syntax;
  last: Syntax;
  /** Of a loop. */
  body?: Syntax;
  variables: Kept[];
}

/** A variable to watch, or to put back. */
export interface Kept extends Variable {
  /** Its bit in the mode. */
  id: number;
  /** Whether the name is given a new value there, and not only the thing that it names changed. */
  isAssigned: boolean;
}

/** Statements for one variable at one site. `check` compares it with what `save` saw, or else puts that back. */
interface Keeping {
  save: string;
  check: string;
}

export interface Experiments {
  /** The grammar's types of node. An access is a subscript or a field, and a table is a literal list. */
  types: Record<
    "functions" | "loops" | "blocks" | "calls" | "accesses" | "assignments" | "operations" | "tables",
    readonly string[]
  >;
  words: { and: string; or: string; true: string; false: string; end: string };
  /** Whether assigning an array or an object shares it, where C++ would copy it. */
  sharesObjects: boolean;
  variablesIn(root: Syntax): Variable[];
  /** The sizes that arrays are made with, by the array's name. */
  sizesIn?(root: Syntax): { array: string; size: Syntax }[];
  /** Matches the start of a statement that writes to standard output. */
  print: RegExp;

  /** An `if` around one simple statement. */
  onlyIf(condition: string, statement: string): string;
  /** Two statements in the place of the one `at`. */
  sequence(first: string, second: string, at: Syntax): string;
  /** Two `if`s as one, with an `else` between them. */
  elseIf(first: Syntax, second: Syntax): string;
  /** A condition that also reports branch `2 * id + 1` when it holds, and `2 * id` when not, as the text around it. */
  probe(id: number): [before: string, after: string];
  /** `mode` is an expression: -1 to watch every variable, or else a bit for each one to put back. */
  keep(variable: Kept, site: number, mode: string, root: Syntax): Keeping | undefined;
  /** Puts `save` before a site, and `check` after it and before each turn of its loop. */
  place(site: Site, keeping: Keeping): Splice[];
  /** The source with the code that `probe` and `keep` call. No experiment reads a line's number, so lines may move. */
  withSupport(source: string): string;
}

/** What the languages with braces share. `blocks` are their types of block. */
export const withBraces = (
  blocks: readonly string[],
): Pick<Experiments, "words" | "onlyIf" | "sequence" | "elseIf" | "place"> => ({
  words: { and: "&&", or: "||", true: "(0 == 0)", false: "(0 == 1)", end: ";" },
  onlyIf: (condition, statement) => `{ if (${condition}) ${statement} }`,
  sequence: (first, second) => `{ ${first} ${second} }`,
  elseIf: (first, second) =>
    `if ${first.field("condition")?.text} { ${first.field("consequence")?.text} } else ${second.text}`,
  place({ first, last, body }, { save, check }) {
    // A label has to stay on its loop.
    const { start } = first.parent?.is("labeled_statement") ? first.parent : first;
    const [open, close] = first.parent?.is(...blocks) ? ["", ""] : ["{", "}"];
    return [
      insertion(start, `${open} ${save} `),
      ...(body ? [insertion(body.start, `{ ${check} `), insertion(body.end, "}")] : []),
      insertion(last.end, `; ${check} ${close}`),
    ];
  },
});
