// What a puzzle's folder supplies besides its Markdown, and what the build gives it to work with.

import type { Count } from "../../lib/api.js";
import type { Programs } from "../../lib/programs.js";
import type { Prose } from "../../lib/prose.js";
import type { PuzzleDefinition } from "../../lib/puzzle.js";
import type { Drawing } from "../../lib/shapes.js";

/** One way to search: a strategy, or `custom` with these rules. */
export interface Approach {
  name: Prose;
  strategy: string;
  rules?: readonly string[];
}

/** The features that select this approach's program from a template. */
export const featuresOf = ({ strategy, rules = [] }: Approach): readonly string[] =>
  strategy === "custom" ? rules : [strategy];

/** What `{% counts %}` draws: the calls of each approach, on an input that the reader chooses. */
export interface Chart {
  approaches: readonly Approach[];
  inputs: readonly { name: Prose; input: string }[];
  /** The index of the input that is shown first. */
  opening: number;
  /** The axis goes up to at least 10 to this power. */
  reach: number;
}

/** What `{% picture %}` draws. */
export interface Picture {
  drawing: Drawing | Record<keyof Prose, Drawing>;
  description: Prose;
}

/** What the functions say about a puzzle. The build supplies it, because the site may not import them. */
export interface Facts {
  /** The ids of the known mistakes. */
  readonly mistakes: readonly string[];
  count(approach: Approach, input: string, options?: object): Count;
  /** The calls of each approach, under its own key. The tests run the lesson's programs to confirm these. */
  calls<Key extends string>(input: string, approaches: Record<Key, Approach>): Record<Key, number>;
  answer(input: string): number;
  /** What a program with this mistake prints. The tests confirm these too. */
  output(mistake: string, input: string): number;
  /** The input that the catalogue shows this mistake on. */
  witness(mistake: string): string;
}

/** The values that Markdown names as `$name.name`. An `{ en, ko }` pair, at any depth, gives the file's language. */
export type Variables = Record<string, unknown>;

/** What a puzzle adds to its programs' templates. A line gets the comment of its last marker that has one. */
export interface Annotations extends Omit<Programs, "templates"> {
  comments: Readonly<Record<string, Prose>>;
}

/** A line of an outline. */
export const outlined = (en: string, ko: string, ...markers: string[]): Programs["outline"][number] => ({
  text: { en, ko },
  markers,
});

export interface Content {
  definition: PuzzleDefinition;
  statementVariables: Variables;
  lessonVariables(facts: Facts): Variables;
  /** The custom elements, defined by `site/P/lesson.ts`, that the lesson may name in `{% element %}`. */
  elements: readonly string[];
  annotations: Annotations;
}
