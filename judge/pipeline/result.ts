// What comes of judging one program, in the page and in the command.
import { detailOf, type OwnRun } from "../../lib/judge/own-run.js";
import type { Judgement, JudgeNote, JudgeRequest, Language, Location, Verdict } from "../../lib/judge/protocol.js";
import type { Lang, Prose } from "../../lib/prose.js";
import type { Note } from "../common/program.js";

export interface Result {
  /** The file's name, or the command. */
  file: string;
  /** Unknown only for a program that does not compile. */
  puzzle?: string;
  language: Language;
  tool?: string;
  verdict: Verdict;
  /** The function's answer. Absent after a compile error. */
  judgement?: Judgement;
  /** The request that got `judgement`. Sent again with another `lang`, it gets the same in that language. */
  request?: JudgeRequest;
  /** The compiler's errors, or the failed run's. */
  log?: string;
  /** The likeliest first, each with its line's text, and what its message means if that is a common one. */
  locations: (Location & { text: string; explanation?: Prose })[];
  /** What an instrumented copy showed on a failing input. */
  ownRun?: OwnRun;
  /** Those of the runner. The function's are in `judgement`. */
  notes: Note[];
}

export const lineName = (line: number): Prose => ({ en: `Line ${line}`, ko: `${line}번째 줄` });

/** The function's notes, and then the runner's. */
export const notesOf = ({ judgement, notes }: Result, lang: Lang): JudgeNote[] => [
  ...(judgement?.notes ?? []),
  ...notes.map(({ code, detail }) => ({ code, detail: detail[lang] })),
];

const NOT_RUN = { status: "done", ran: 0, maxMs: null, failure: null, diagnosis: null };

/** A result as `--json` and `gaji-judged` give it: flat, and with the same fields whatever the verdict. */
export function jsonOf(result: Result, lang: Lang): object {
  const { file, puzzle = null, language, tool, verdict, judgement, log } = result;
  const locations = result.locations.map((location) => ({ ...location, explanation: location.explanation?.[lang] }));
  const ownRun = result.ownRun ? { ...result.ownRun, detail: detailOf(result.ownRun)[lang] } : null;
  const { status: _status, ...judged } = judgement ?? NOT_RUN;
  return { file, puzzle, language, ...judged, tool, verdict, log, locations, ownRun, notes: notesOf(result, lang) };
}
