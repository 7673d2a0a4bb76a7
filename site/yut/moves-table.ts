import { type CSSResult, css, html, type TemplateResult } from "lit";
import type { Lang, Prose } from "../../lib/prose.js";
import { totalOf } from "../../lib/yut/rules.js";
import type { YutScene } from "../../lib/yut/scene.js";

const WORDS = {
  moves: { en: "Moves", ko: "이동 기록" },
  roll: { en: "Roll", ko: "눈" },
  piece: { en: "Piece", ko: "말" },
  points: { en: "Points", ko: "점수" },
  total: { en: "Total", ko: "합계" },
} satisfies Record<string, Prose>;

export const movesTableStyles: CSSResult = css`
  .moves {
    overflow-x: auto;
    position: relative;
  }
  .moves table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.87em;
    text-align: center;
    white-space: nowrap;
  }
  .moves th {
    position: sticky;
    left: 0;
    width: 1%;
    padding: 0 4px 0 0;
    background: var(--surface);
    color: var(--muted);
    font-weight: 400;
    text-align: left;
  }
  .moves td {
    min-width: 25px;
    padding: 1px 2px;
    font-variant-numeric: tabular-nums;
  }
  .moves td:nth-child(even) {
    background: var(--sunken);
  }
  .moves tr:last-child td {
    font-size: 0.88em;
  }
  .moves tr:first-child td {
    font-weight: 700;
    border-bottom: 1px solid var(--line);
  }
  .moves tr td.now {
    background: color-mix(in srgb, var(--accent) 18%, var(--surface));
  }
  .piece {
    display: inline-block;
    width: 20px;
    border-radius: 50%;
    color: var(--surface);
    font-size: 13px;
    font-weight: 600;
    line-height: 20px;
  }
`;

export const renderPiece = (piece: number): TemplateResult =>
  html`<span class="piece" .style=${`background:var(--hue-${piece})`}>${piece}</span>`;

/** A column for each roll, filled in as far as the game goes. `now` is the index of the column to pick out. */
export function renderMovesTable({ puzzle, moves }: YutScene, now: number, lang: Lang): TemplateResult {
  const row = (name: Prose, cell: (turn: number) => unknown): TemplateResult =>
    html`<tr>
      <th scope="row">${name[lang]}</th>
      ${puzzle.rolls.map((_, turn) => html`<td class=${turn === now ? "now" : ""}>${cell(turn)}</td>`)}
    </tr>`;
  return html`<div class="moves" part="moves" role="group" tabindex="0" aria-label=${WORDS.moves[lang]}>
    <table>
      ${row(WORDS.roll, (turn) => puzzle.rolls[turn])}
      ${row(WORDS.piece, (turn) => moves[turn] && renderPiece(moves[turn].piece))}
      ${row(WORDS.points, (turn) => moves[turn]?.points)}
      ${row(WORDS.total, (turn) => moves[turn] && totalOf(moves.slice(0, turn + 1)))}
    </table>
  </div>`;
}
