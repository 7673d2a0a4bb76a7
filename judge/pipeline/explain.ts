// Puts what the compiler or the runtime said into the learner's own language.
import type { Location } from "../../lib/judge/protocol.js";
import type { Prose } from "../../lib/prose.js";
import { ADD_IMPORTS, explanationOf } from "../common/messages.js";
import type { Note } from "../common/program.js";
import type { Result } from "./result.js";
import type { Submission } from "./submission.js";

const LINE_END = /\r\n?|\n/;

/** Gives each location its line's text and, for a common message, what that means. */
export function explained(locations: readonly Location[], { text, language }: Submission): Result["locations"] {
  const [lines, code] = [text, language.codeOf(text)].map((whole) => whole.split(LINE_END));
  const given = new Set<Prose | undefined>();
  return locations.map((location) => {
    const { line, message, source } = location;
    // A line that has compiled holds no prose, whatever it looks like.
    const refused = source === "compiler" ? (code[line - 1] ?? "") : "";
    const explanation = explanationOf(message, refused, language.messages);
    const isRepeat = given.has(explanation);
    given.add(explanation);
    return { ...location, text: lines[line - 1]?.trim() ?? "", explanation: isRepeat ? undefined : explanation };
  });
}

/** What a failed build, or a crash, shows to be missing from the source. */
export function notesOnLog(log: string, { text, language }: Submission): Note[] {
  const { noMain, missingImports } = language.messages;
  const lines = [...new Set(missingImports(log, language.codeOf(text)))].join("\n");
  const detail = { en: `${ADD_IMPORTS.en}\n${lines}`, ko: `${ADD_IMPORTS.ko}\n${lines}` };
  return [
    ...(lines ? [{ code: "missing-import", detail }] : []),
    ...(noMain?.pattern.test(log) ? [{ code: "missing-main", detail: noMain.explanation }] : []),
  ];
}
