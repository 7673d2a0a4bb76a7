import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { upTo } from "../../lib/numbers.js";
import type { Prose } from "../../lib/prose.js";
import { HIGHEST_ROLL } from "../../lib/yut/board.js";
import { piecesOf } from "../../lib/yut/moves.js";
import { LIMITS, type Yut } from "../../lib/yut/rules.js";
import type { Editing } from "../shell/puzzle-page.js";
import { enteredIn, renderNumber, renderSelect } from "../ui/controls.js";
import "../shell/input/editor-panel.js";

const WORDS = {
  rolls: { en: "Rolls", ko: "주사위 눈" },
  count: { en: "How many rolls", ko: "던지는 횟수" },
  removed: { en: "The last rolls were removed.", ko: "뒤쪽 주사위 눈을 지웠습니다." },
  pieces: { en: "Pieces", ko: "말의 수" },
} satisfies Record<string, Prose>;

/** The controls that are folded under the page's input. */
export function renderEditor({
  puzzle,
  options,
  lang,
  edit,
  resize,
  setOptions,
  refuse,
}: Editing<Yut>): TemplateResult {
  const { rolls } = puzzle;
  const setRoll = (turn: number, face: number): void =>
    edit((game) => ({ rolls: game.rolls.map((roll, at) => (at === turn ? face : roll)) }));
  const die = (roll: number, turn: number): TemplateResult =>
    html`<select
      aria-label=${{ en: `Roll ${turn + 1}`, ko: `${turn + 1}번째 눈` }[lang]}
      @change=${(event: Event) => setRoll(turn, Number(enteredIn(event)))}
    >
      ${upTo(HIGHEST_ROLL).map((face) => html`<option .selected=${live(face === roll)}>${face}</option>`)}
    </select>`;
  // A longer game repeats the rolls that there are.
  const setLength = (length: number): void =>
    resize(
      { rolls: Array.from({ length }, (_, turn) => rolls[turn % rolls.length]) },
      length < rolls.length ? WORDS.removed : undefined,
    );
  const setPieces = (pieces: string): void => setOptions({ pieces });
  const counts = upTo(LIMITS.pieces).map((count) => [`${count}`, `${count}`] as const);
  return html`<div class="field">
      <span id="rolls">${WORDS.rolls[lang]}</span>
      <div class="rolls" role="group" aria-labelledby="rolls">${rolls.map(die)}</div>
    </div>
    <div class="fields">
      ${renderNumber(WORDS.count[lang], rolls.length, [1, LIMITS.rolls], setLength, refuse)}
      ${renderSelect(WORDS.pieces[lang], counts, options.pieces ?? `${piecesOf({ options })}`, setPieces)}
    </div>`;
}
