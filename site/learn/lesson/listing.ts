// Chooses the lines of a program that a step shows.

import type { ProgramLine } from "../../../lib/programs.js";
import type { SourceLine } from "../../elements/search/source.js";

/** Unchanged lines shown on each side of a change. */
const CONTEXT = 2;
const GAP: SourceLine = { text: "⋯" };

/** Whether the line at `index` is in a run of lines, between blank ones, that holds one of `markers`. */
function isInParagraph(lines: readonly ProgramLine[], index: number, markers: readonly string[]): boolean {
  const from = lines.findLastIndex(({ code }, at) => at <= index && code === "");
  const to = lines.findIndex(({ code }, at) => at >= index && code === "");
  const paragraph = lines.slice(from + 1, to < 0 ? undefined : to);
  return paragraph.some((line) => markers.some((marker) => line.markers.includes(marker)));
}

/** The lines that `isShown`, with a mark for each gap between them. */
function abridged<Line>(lines: readonly Line[], isShown: (index: number) => boolean): (Line | undefined)[] {
  const indexes = lines.flatMap((_, index) => (isShown(index) ? index : []));
  return indexes.flatMap((index, at) => (index > indexes[at - 1] + 1 ? [undefined, lines[index]] : [lines[index]]));
}

/** A line as text, with its comment. */
export type Write = (line: ProgramLine) => string[];

export function excerptOf(lines: readonly ProgramLine[], markers: readonly string[], write: Write): SourceLine[] {
  const shown = abridged(lines, (index) => isInParagraph(lines, index, markers));
  return shown.flatMap((line) => (line ? write(line).map((text) => ({ text })) : GAP));
}

/** A diff of two programs. Both are selections from one template, so lines are compared by identity, not by text. */
export function differenceOf(
  template: readonly ProgramLine[],
  before: readonly ProgramLine[],
  now: readonly ProgramLine[],
  write: Write,
): SourceLine[] {
  const markOf = (line: ProgramLine): SourceLine["mark"] =>
    !now.includes(line) ? "removed" : before.includes(line) ? undefined : "added";
  const both = template.filter((line) => line.code !== "" && (now.includes(line) || before.includes(line)));
  const shown = abridged(both, (index) => both.slice(Math.max(0, index - CONTEXT), index + CONTEXT + 1).some(markOf));
  // A comment that both versions have would only distract.
  const isOld = ({ comment }: ProgramLine): boolean =>
    [before, now].every((lines) => lines.some((line) => line.comment?.en === comment?.en));
  const lines = shown.flatMap((line) =>
    line ? (isOld(line) ? [line.code] : write(line)).map((text) => ({ text, mark: markOf(line) })) : GAP,
  );
  // Within one change, removed lines come before added ones.
  const order = (line: SourceLine, index: number): number =>
    2 * lines.findLastIndex(({ mark }, at) => at <= index && !mark) + (line.mark === "added" ? 1 : 0);
  return lines
    .map((line, index) => ({ line, rank: order(line, index) }))
    .sort((one, other) => one.rank - other.rank)
    .map(({ line }) => line);
}
