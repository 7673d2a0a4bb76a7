import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import type { Params } from "../../lib/api.js";
import { upTo } from "../../lib/numbers.js";
import type { Prose } from "../../lib/prose.js";
import type { BoardDefinition } from "../../lib/puzzle.js";
import type { Point } from "../../lib/shapes.js";
import type { YutResult } from "../../lib/yut/api.js";
import { CELL_IDS, DESTINATION } from "../../lib/yut/board.js";
import { cellName, pieceNear } from "../../lib/yut/drawing.js";
import { piecesOf, whyNot } from "../../lib/yut/moves.js";
import {
  allFinished,
  movesOf,
  type Position,
  positionAfter,
  totalOf,
  type Yut,
  type YutMove,
} from "../../lib/yut/rules.js";
import { movesMade, type YutScene, yutBoard } from "../../lib/yut/scene.js";
import { asParam } from "../elements/attributes.js";
import type { JsxAttributes } from "../elements/jsx.d.js";
import type { ModeNames } from "../elements/modes.js";
import { PuzzleElement } from "../elements/puzzle-element.js";
import { renderScene } from "../ui/board.js";
import { define } from "../ui/dom.js";
import { explainYut, judgeGame } from "./explain.js";
import { movesTableStyles, renderMovesTable, renderPiece } from "./moves-table.js";

const PIECE: Prose = { en: "Piece", ko: "말" };

const positionOf = (scene: YutScene): Position => positionAfter(scene.moves, piecesOf(scene));

/** The roll to play next, unless the game is over. */
const nextRoll = (scene: YutScene): number | undefined =>
  allFinished(positionOf(scene)) ? undefined : scene.puzzle.rolls[scene.moves.length];

/**
 * Dice yut: its board, its answer and the search's statistics.
 *
 * @tag gaji-yut
 * @csspart moves - The table of moves.
 */
export class YutElement extends PuzzleElement<Yut, YutMove, YutResult> {
  static override styles: CSSResultGroup = [
    PuzzleElement.styles,
    movesTableStyles,
    css`
      .choices {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(130px, 1fr));
        gap: 6px;
      }
    `,
  ];

  /** How many pieces play, from 1 to 4. Default: 4. */
  @property() pieces?: string | number;

  /** @internal */
  readonly definition: BoardDefinition<Yut, YutMove> = yutBoard;
  protected readonly modeNames: ModeNames = { solved: { en: "Best game", ko: "최고 점수" } };

  protected get options(): Params {
    return { pieces: asParam(this.pieces) };
  }

  protected override updated(): void {
    super.updated();
    const [table, now] = [".moves", ".now"].map((name) => this.renderRoot.querySelector<HTMLElement>(name));
    if (table && now) table.scrollLeft = now.offsetLeft - table.clientWidth / 2;
  }

  protected solution(): readonly YutMove[] {
    return this.result?.moves ?? [];
  }

  protected explain(result: YutResult): Prose {
    return explainYut(result);
  }

  protected renderStage(scene: YutScene): TemplateResult {
    const tap = (at: Point): void => this.move(scene, pieceNear(positionOf(scene), at));
    return renderScene(yutBoard, scene, this.language, this.mode === "try" ? { tap } : undefined);
  }

  protected renderBelow(scene: YutScene): TemplateResult {
    const now = this.mode === "try" ? scene.moves.length : movesMade(scene).length - 1;
    return renderMovesTable(scene, now, this.language);
  }

  protected renderTry(scene: YutScene): TemplateResult {
    const lang = this.language;
    const roll = nextRoll(scene);
    const total = totalOf(scene.moves);
    const prompt = {
      en: `Total ${total}. The roll is ${roll}: choose a piece.`,
      ko: `합계 ${total}점. 이번 눈은 ${roll}입니다. 움직일 말을 고르세요.`,
    };
    return html`<p class=${roll ? "" : "notice"} aria-live="polite">
        ${(roll ? prompt : judgeGame(total, this.withholdsVerdict ? undefined : this.result?.answer))[lang]}
      </p>
      <div class="choices">${upTo(piecesOf(scene)).map((piece) => this.renderChoice(scene, piece))}</div>`;
  }

  private renderChoice(scene: YutScene, piece: number): TemplateResult {
    const roll = nextRoll(scene);
    const to = cellName(CELL_IDS[DESTINATION[roll ?? 0][positionOf(scene)[piece - 1]]]);
    const lang = this.language;
    return html`<button aria-disabled=${!roll} @click=${() => this.move(scene, piece)}>
      <span class="unseen">${PIECE[lang]}</span> ${renderPiece(piece)} ${roll ? `→ ${to[lang]}` : ""}
    </button>`;
  }

  private move(scene: YutScene, piece: number | undefined): void {
    const roll = nextRoll(scene);
    if (!roll || !piece) return;
    this.objection = whyNot(positionOf(scene), piece, roll);
    if (this.objection) return;
    this.attempt.advance(movesOf(scene.puzzle.rolls, [...scene.moves.map((move) => move.piece), piece]));
    this.replay.glide(scene.moves.length);
  }
}

define("gaji-yut", YutElement);

declare global {
  interface HTMLElementTagNameMap {
    "gaji-yut": YutElement;
  }
  interface PuzzleTags {
    "gaji-yut": JsxAttributes<YutElement, { pieces?: string | number }>;
  }
  interface PuzzleResults {
    yut: YutResult;
  }
}
