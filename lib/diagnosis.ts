import type { Note } from "./api.js";
import type { Lang, Prose } from "./prose.js";

/** One run of a program. */
export interface Observation {
  input: string;
  /** The number that it printed, `"timeout"`, `"crash"`, or all that it printed, as it is. */
  output: number | string;
  /** What it wrote to standard error. */
  error?: string;
  exitCode?: number;
  /** How long it took, and how long its language is allowed. */
  ms?: number;
  limitMs?: number;
  /** The recursive function's calls by depth, from the root; without recursion, the busiest function's total. */
  calls?: readonly number[] | number;
}

export type OutputKind = "number" | "bad-output" | "crash" | "timeout";

/** What a run comes to. `value` is the number printed; in bad output, the last whole number, if there is one. */
export interface Output {
  kind: OutputKind;
  value?: number;
}

/** The judge's limit for C and C++, and the longest that it gave any language. */
export const TIME_LIMITS_MS = { shortest: 2000, longest: 8000 } as const;

export const TIME_LIMITS: Prose = {
  en: "The limit is 2 s for C and C++, 5 s for Java, and 8 s for Python and JavaScript.",
  ko: "시간 제한은 C와 C++ 2초, Java 5초, Python과 JavaScript 8초입니다.",
};

/** How an uncaught error ends up on standard error, as a warning or a debug print does not. */
const UNCAUGHT = /^Traceback |^Exception in thread |^\w*Error\b|Segmentation fault|^terminate called|core dumped/m;

export function readOutput({
  output,
  error = "",
  exitCode,
  ms = 0,
  limitMs = TIME_LIMITS_MS.longest,
}: Omit<Observation, "input">): Output {
  if (output === "timeout") return { kind: output };
  const failed = exitCode === undefined ? UNCAUGHT.test(error) : exitCode !== 0;
  if (output === "crash" || failed) return { kind: "crash" };
  if (ms > limitMs) return { kind: "timeout" };
  if (typeof output === "number") return { kind: "number", value: output };
  // Someone who copies a terminal gets both streams at once.
  if (exitCode === undefined && UNCAUGHT.test(output)) return { kind: "crash" };
  const words = output.trim().split(/\s+/);
  const last = words.filter((word) => /^[-+]?\d{1,30}$/.test(word)).pop();
  if (last === undefined) return { kind: "bad-output" };
  return { kind: words.length === 1 ? "number" : "bad-output", value: Number(last) + 0 };
}

/** An input within the judge's limits, as clean text, and its right answer. */
export interface Case {
  input: string;
  answer: number;
}

/** Something to show on the board. `Move` is an item of a result's `added` or `moves`. */
export interface Play<Move, Text = string> extends Case {
  /** What the wrong program prints. */
  output: number;
  /**
   * `illegal`: the program's own best play, which breaks a rule. `miscounted`: its own play, wrongly counted.
   * `missed`: the right solution, which it never finds.
   */
  kind: "illegal" | "miscounted" | "missed";
  moves: Move[];
  /** The index in `moves` of the move that is illegal, miscounted or out of the program's reach. */
  marked?: number;
  /** The cells that the mistake is about, by their ids. */
  cells?: readonly string[];
  /** What happens there, in a sentence or two. */
  caption: Text;
  /** In a diagnosis: the value of `mistake` that shows this very play again, in an element, a link or a picture. */
  mistake?: string;
}

export interface Explained<Text = string> {
  id: string;
  /** What the mistake leads to. */
  symptom: "wrong" | "timeout" | "crash";
  title: Text;
  /** Why it happens. */
  explanation: Text;
  fix: Text;
  /** For a cause of time-outs: its work on a worst case. */
  work?: Case & { count: number; unit: Text };
  /** For a cause of crashes: the edge case that sets it off. */
  edge?: Case;
  /** For a read past an array: the indices that it can be at. */
  indices?: { least: number; most: number };
}

export interface Suspect<Move> extends Explained {
  /** What that program does on the first failed input. */
  play?: Play<Move>;
}

/** The best explanation of a program's failures. */
export interface Explanation<Move> {
  /** `sure` only if the model gives every output, has predicted failures that it was not fitted to, and has no rival. */
  certainty: "sure" | "likely";
  /** How far the evidence goes, in a sentence or two. */
  summary: string;
  /** One to three, which the program has together. */
  mistakes: Suspect<Move>[];
  /** How many of the failed inputs it accounts for. */
  explained: number;
  failures: number;
  /** Other explanations that give the same outputs, the commonest first. At most three are listed. */
  rivals: { id: string; title: string }[][];
  /** Whether it gives every number that was printed. */
  exact: boolean;
  /** The exact forms of its mistakes, as `mistake` takes them in a link, and then those of each rival. */
  names: string[][];
}

/** What a diagnosis came to, in no language. Result links store it, so its fields must not change. */
export interface Conclusion {
  diagnosis: Pick<Explanation<unknown>, "certainty" | "exact" | "explained" | "failures" | "names"> | null;
  /** The ids of the things to check. */
  toCheck: string[];
}

/** An input to run. */
export interface Probe extends Case {
  /** Present when it tests speed: the time limits to hold the program to, in words. */
  timing?: string;
}

export interface Diagnosis<Move> {
  verdict: "right" | "wrong" | "unknown";
  /** Where the diagnosis stands, in a sentence. */
  summary: string;
  results: { answer: number; right: boolean; kind: OutputKind }[];
  diagnosis: Explanation<Move> | null;
  /** The single mistakes that give every output, and for time-outs and crashes the causes to check. */
  suspects: Suspect<Move>[];
  /** What to try about failures that nothing explains. */
  advice?: string;
  /** The optimal solution of the smallest failed input, to compare with. */
  solution?: Case & { moves: Move[] };
  /** The ids of the mistakes that no output has ruled out yet, whatever the verdict. */
  possible: string[];
  /** False when a model could not be run to the end. */
  complete: boolean;
  next: Probe | null;
  /** An input for someone who wants to go on, once `next` is null because enough inputs have been asked for. */
  further?: Probe;
  /** One for each observation that is outside the judge's limits. */
  notes?: Note[];
}

export interface CatalogueEntry<Move> extends Explained<Prose> {
  passesSamples?: boolean;
  /** For a wrong answer: a small input that shows it. */
  witness?: Play<Move, Prose>;
}

/** The static file `/mistakes/P.json`. */
export interface Catalogue<Move> {
  mistakes: CatalogueEntry<Move>[];
  /** The cases of `/packs/P.zip`, in the order of their names. */
  pack: (Case & { name: string })[];
}

export function inLanguage({ title, explanation, fix, work, ...rest }: Explained<Prose>, lang: Lang): Explained {
  const worded = { ...rest, title: title[lang], explanation: explanation[lang], fix: fix[lang] };
  return work ? { ...worded, work: { ...work, unit: work.unit[lang] } } : worded;
}

/** The suspects that the explanation leaves open: they are worth a look, but nothing shows that the program has them. */
export function thingsToCheck<Move>({ suspects, diagnosis }: Diagnosis<Move>): Suspect<Move>[] {
  const named = diagnosis?.mistakes ?? [];
  const namesWrongAnswer = named.some(({ symptom }) => symptom === "wrong");
  return suspects.filter(
    ({ id, symptom }) => !named.some((own) => own.id === id) && !(symptom === "wrong" && namesWrongAnswer),
  );
}
