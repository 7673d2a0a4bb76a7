// Which lines differ between two versions of a program.

export interface DifferingLine {
  /** `gap` stands for a stretch of lines that are the same. */
  kind: "same" | "removed" | "added" | "gap";
  text: string;
}

/** Past a table of this size, the changed parts are shown whole instead of being matched line by line. */
const MAX_CELLS = 4_000_000;
const CONTEXT_LINES = 2;

const as = (kind: DifferingLine["kind"], texts: readonly string[]): DifferingLine[] =>
  texts.map((text) => ({ kind, text }));

/** By the longest common subsequence. */
function matched(before: readonly string[], after: readonly string[]): DifferingLine[] {
  const lines: DifferingLine[] = [];
  let [from, to] = [0, 0];
  if (before.length * after.length <= MAX_CELLS) {
    const common = Array.from({ length: before.length + 1 }, () => new Uint16Array(after.length + 1));
    for (let row = before.length - 1; row >= 0; row--) {
      for (let column = after.length - 1; column >= 0; column--) {
        const skipping = Math.max(common[row + 1][column], common[row][column + 1]);
        common[row][column] = before[row] === after[column] ? common[row + 1][column + 1] + 1 : skipping;
      }
    }
    while (from < before.length && to < after.length) {
      if (before[from] === after[to]) {
        lines.push({ kind: "same", text: before[from++] });
        to++;
      } else if (common[from + 1][to] >= common[from][to + 1]) lines.push({ kind: "removed", text: before[from++] });
      else lines.push({ kind: "added", text: after[to++] });
    }
  }
  return [...lines, ...as("removed", before.slice(from)), ...as("added", after.slice(to))];
}

/** The changed lines, each with a little of what is around it. */
export function differenceOf(earlier: string, later: string): DifferingLine[] {
  const lines = matched(earlier.split("\n"), later.split("\n"));
  const isShown = lines.map((_, index) =>
    lines.slice(Math.max(0, index - CONTEXT_LINES), index + CONTEXT_LINES + 1).some(({ kind }) => kind !== "same"),
  );
  return lines.flatMap((line, index) => {
    if (isShown[index]) return line;
    return index === 0 || isShown[index - 1] ? { kind: "gap" as const, text: "⋯" } : [];
  });
}
