import { Refusal } from "./problem.js";
import { joinProse, type Prose, quoted } from "./prose.js";
import type { MovesForm, Setup } from "./puzzle.js";

export const badMoves = (...why: readonly Prose[]): Refusal =>
  new Refusal("bad-option", joinProse({ en: "In “moves”:", ko: "“moves” 오류:" }, ...why));

/** The legal moves that `text` names, or throws a `Refusal`. */
export function readMoves<Puzzle, Move>(form: MovesForm<Puzzle, Move>, setup: Setup<Puzzle>, text: string): Move[] {
  const words = text.split(/[\s,]+/).filter(Boolean);
  const stray = words.find((word) => !/^\d{1,9}$/.test(word));
  if (stray === undefined) return form.build(setup, words.map(Number));
  throw badMoves(
    { en: `${quoted(stray)} cannot be read.`, ko: `${quoted(stray)} 부분을 읽을 수 없습니다.` },
    form.wants,
  );
}
