import { type CSSResultGroup, css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { Params } from "../../lib/api.js";
import type { LadderResult } from "../../lib/ladder/api.js";
import { clash } from "../../lib/ladder/format.js";
import { inReadingOrder, type Ladder, obstacleTo, type Rung, sameRung } from "../../lib/ladder/rules.js";
import { type LadderScene, ladderBoard, strayTokens } from "../../lib/ladder/scene.js";
import type { Prose } from "../../lib/prose.js";
import type { BoardDefinition } from "../../lib/puzzle.js";
import { asParam } from "../elements/attributes.js";
import type { JsxAttributes } from "../elements/jsx.d.js";
import type { ModeNames } from "../elements/modes.js";
import { PuzzleElement } from "../elements/puzzle-element.js";
import { renderScene } from "../ui/board.js";
import { define } from "../ui/dom.js";
import { renderFailure } from "../ui/failure.js";
import type { Pending } from "../ui/requests.js";
import { explainLadder, judgeAttempt } from "./explain.js";
import { SlotCursor } from "./slot-cursor.js";

const WORDS = {
  edit: {
    en: "Tap between two lines to add or remove a rung.",
    ko: "세로선 사이를 누르면 가로선을 놓거나 지울 수 있습니다.",
  },
  try: { en: "Tap to add rungs, as few as you can.", ko: "눌러서 가로선을 추가하세요. 적을수록 좋습니다." },
  fixed: { en: "That rung is part of the puzzle, so it stays.", ko: "처음부터 있던 가로선은 지울 수 없습니다." },
  concede: { en: "It can't be done", ko: "불가능합니다" },
} satisfies Record<string, Prose>;

/**
 * The ladder puzzle: its board, its answer and the search's statistics.
 *
 * @tag gaji-ladder
 */
export class LadderElement extends PuzzleElement<Ladder, Rung, LadderResult> {
  static override styles: CSSResultGroup = [
    PuzzleElement.styles,
    // Room for two lines, so that the board does not move under a finger when the sentence changes.
    css`
      .top .reason {
        display: flex;
        align-items: center;
        min-height: 3em;
      }
    `,
  ];

  /** The most rungs that may be added, or `any`. Default: 3. */
  @property({ attribute: "max-added" }) maxAdded?: string | number;

  /** The line on which each token must end, comma-separated. Default: its own. */
  @property() target?: string | readonly number[];

  /** @internal */
  readonly definition: BoardDefinition<Ladder, Rung> = ladderBoard;
  protected readonly modeNames: ModeNames = {
    given: { en: "Before", ko: "추가 전" },
    solved: { en: "After", ko: "추가 후" },
  };

  /** The moves at which the user said that it cannot be done. */
  @state() private conceded?: readonly Rung[];
  private followed?: number;
  private readonly cursor = new SlotCursor(this);
  /** The same board with no cap, asked for when the cap is why there is no solution. */
  private uncapped: Pending<LadderResult> = {};

  protected get options(): Params {
    return { maxAdded: asParam(this.maxAdded), target: asParam(this.target) };
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const settings = { ...this.options, maxAdded: "any", timeLimitMs: this.settings.timeLimitMs };
    this.uncapped = this.result?.reason === "over-cap" && !this.pair ? this.inquiry.ask(settings) : {};
  }

  protected override get lastSearch(): LadderResult | undefined {
    return this.uncapped.value ?? this.result;
  }

  protected override updated(): void {
    super.updated();
    const { step, steps, playing } = this.replay;
    const board = this.renderRoot.querySelector(".board");
    // Scroll a tall board to follow the tokens, except when it first opens on the last step: then show its top.
    if (board && step !== this.followed && (playing || step < steps)) {
      board.scrollTop = (step / steps) * (board.scrollHeight - board.clientHeight);
    }
    this.followed = step;
  }

  protected solution(): readonly Rung[] {
    return this.lastSearch?.added ?? [];
  }

  protected explain(result: LadderResult): Prose | undefined {
    return explainLadder(result, this.uncapped.value);
  }

  protected renderStage(scene: LadderScene): TemplateResult {
    const lang = this.language;
    if (this.readonly) return renderScene(ladderBoard, scene, lang);
    const touch = this.cursor.touch(scene.puzzle, lang, (slot) => this.toggle(scene, slot));
    return html`${renderScene(ladderBoard, { ...scene, cursor: this.cursor.slot }, lang, touch)}
      <p class="unseen" aria-live="polite">${this.cursor.describe(scene.puzzle.rungs, scene.moves)?.[lang]}</p>`;
  }

  protected renderBelow(): unknown {
    const lang = this.language;
    const editable = !this.readonly && this.mode !== "try";
    return [
      renderFailure(this.uncapped, lang),
      editable ? html`<p class="hint quiet">${WORDS.edit[lang]}</p>` : nothing,
    ];
  }

  protected renderTry(scene: LadderScene): TemplateResult {
    const lang = this.language;
    const solved = strayTokens(scene).length === 0;
    const over = solved || this.conceded === this.attempt.moves;
    const concede = (): void => {
      this.conceded = this.attempt.moves;
    };
    const standing = ladderBoard.narrate(scene);
    const used = solved ? scene.moves.length : undefined;
    const verdict = solved && this.withholdsVerdict ? standing : judgeAttempt(used, this.result, this.uncapped.value);
    return html`<p class=${over ? "notice" : ""} aria-live="polite">
        ${over ? verdict[lang] : `${standing[lang]} ${WORDS.try[lang]}`}
      </p>
      ${solved ? nothing : html`<div class="row"><button @click=${concede}>${WORDS.concede[lang]}</button></div>`}`;
  }

  /** With `Try it` a tap changes the user's own rungs, and otherwise the puzzle's. */
  private toggle({ puzzle, moves }: LadderScene, slot: Rung): void {
    const trying = this.mode === "try";
    const own = trying ? moves : puzzle.rungs;
    const others = own.filter((rung) => !sameRung(rung, slot));
    const obstacle = obstacleTo(slot, trying ? [...puzzle.rungs, ...others] : others);
    this.objection = obstacle && (sameRung(obstacle, slot) ? WORDS.fixed : clash(slot, obstacle).detail);
    if (obstacle) return;
    const rungs = others.length < own.length ? others : [...own, slot];
    if (trying) this.attempt.advance(inReadingOrder(rungs));
    else this.editPuzzle({ ...puzzle, rungs });
  }

  protected override survivorsOf(moves: readonly Rung[], { rungs }: Ladder): readonly Rung[] {
    return moves.filter((rung) => !obstacleTo(rung, rungs));
  }
}

define("gaji-ladder", LadderElement);

declare global {
  interface HTMLElementTagNameMap {
    "gaji-ladder": LadderElement;
  }
  interface PuzzleTags {
    "gaji-ladder": JsxAttributes<LadderElement, { "max-added"?: string | number; target?: string | readonly number[] }>;
  }
  interface PuzzleResults {
    ladder: LadderResult;
  }
}
