import { type CSSResultGroup, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { Params, Report, Solved } from "../../lib/api.js";
import { FLOOR_FEATURES, TOO_OLD } from "../../lib/browsers.js";
import { readMoves } from "../../lib/moves.js";
import { BY_HAND } from "../../lib/play.js";
import type { Prose } from "../../lib/prose.js";
import { type PuzzleDefinition, readClean, type Scene } from "../../lib/puzzle.js";
import { emit } from "../ui/dom.js";
import { renderCases, renderFailure } from "../ui/failure.js";
import { linkTo } from "../ui/links.js";
import { Replay, renderReplay } from "../ui/replay.js";
import type { Pending } from "../ui/requests.js";
import { theme } from "../ui/theme.js";
import { renderAnswer, renderCaption, renderFoot, renderOutput, WORDS } from "./answer.js";
import { Attempt } from "./attempt.js";
import { asParam, PuzzleAttributes } from "./attributes.js";
import { Inquiry } from "./inquiry.js";
import { type Mode, type ModeNames, type Modes, modesOf, renderModes, renderUndo } from "./modes.js";
import { Presence } from "./presence.js";
import { elementStyles } from "./styles.js";

/**
 * Reads a puzzle, asks its function, and frames the board that its subclass draws.
 *
 * @fires gaji-solved - The function has answered; `detail` is its response.
 * @fires gaji-error - The input was refused or the request failed; `detail` is the problem.
 * @fires gaji-change - The user has changed the puzzle; `detail` is `{ input }`.
 * @fires gaji-step - The user has left the replay at `detail.step`, which is absent at the default step.
 * @fires gaji-reveal - The user has asked for the hidden answer.
 *
 * @slot beside-answer - Shown next to the answer, unless that is hidden.
 * @csspart frame - The card around everything.
 * @csspart answer - The answer.
 * @csspart output - What the mistaken program prints.
 * @csspart caption - What goes wrong in its play.
 * @csspart reason - The sentence that explains the answer.
 * @csspart rules - The cap, target or number of pieces, where that differs from the original problem.
 * @csspart board - The scrolling box around the board.
 * @csspart replay - The replay's controls.
 * @csspart notes - Notes on the input.
 * @csspart stats - The search statistics.
 * @csspart restore - The button that undoes the user's edits.
 * @csspart link - The link to the workbench.
 * @csspart error - An error message.
 * @cssprop --gaji-surface - The card's colour.
 * @cssprop --gaji-sunken - The colour of cells and notices.
 * @cssprop --gaji-ink - The colour of text.
 * @cssprop --gaji-muted - The colour of lesser text.
 * @cssprop --gaji-line - The colour of borders and the ladder's lines.
 * @cssprop --gaji-accent - The colour of the answer, added rungs and links.
 * @cssprop --gaji-red - The colour of errors and red arrows.
 * @cssprop --gaji-blue - The colour of the focus ring and blue arrows.
 * @cssprop --gaji-hue-1 - The colour of token or piece 1; likewise up to `--gaji-hue-10`.
 * @cssprop --gaji-font - The font family.
 * @cssprop [--gaji-font-size=15px] - The size of text.
 * @cssprop [--gaji-radius=12px] - The card's corners.
 * @cssprop --gaji-board-height - The tallest that the board may be.
 */
export abstract class PuzzleElement<
  Puzzle,
  Move,
  Result extends Solved<Puzzle, object, string> & Report<Move>,
> extends PuzzleAttributes {
  static override styles: CSSResultGroup = [theme, elementStyles];

  /**
   * The paste reader would be a quarter of an embed's script, so an embed reads only clean text and leaves any other to
   * the function. A page that has the reader anyway puts it here.
   * @internal
   */
  static read: typeof readClean = readClean;

  /** @internal */
  abstract readonly definition: PuzzleDefinition<Puzzle, Move>;
  protected abstract readonly modeNames: ModeNames;

  /** `before` opens the ladder as it was given, and `try` opens on "Try it". */
  @property({ attribute: "mode" }) openingMode?: string;

  /** @internal */
  @state() chosenMode?: Mode;
  /** Why the user's last move was refused. */
  @state() protected objection?: Prose;

  /** @internal */
  readonly attempt: Attempt<Move> = new Attempt(this);
  protected readonly replay: Replay = new Replay(this, (step) => {
    if (this.mode !== "try") emit(this, "gaji-step", step === (this.markedStep ?? this.replay.steps) ? {} : { step });
  });
  private readonly presence = new Presence(this);
  protected readonly inquiry: Inquiry<Puzzle, Move, Result> = new Inquiry(this);

  /** The puzzle, options and moves that the attempt and the replay belong to. */
  private subject?: string;
  /** Set once the user has edited the puzzle: the `original` input, and the `text` that it is now. */
  private edit?: { original: string; text: string };
  private announced: Record<string, unknown> = {};

  /** The function's response for the present input, once it has come. */
  get result(): Result | undefined {
    return this.inquiry.outcome.value;
  }

  /**
   * What is on the board, as the parameters that show it again. The page's Share reads this too.
   * @internal
   */
  get shownParams(): Params {
    const { mode, replay } = this;
    const isByHand = mode === "try" || mode === "moves";
    const step = Math.ceil(replay.step);
    const isBefore = mode === "given" && this.modeNames.given;
    const isBareTry = mode === "try" && this.attempt.moves.length === 0 && !this.hideAnswer;
    return {
      input: this.inquiry.read?.clean,
      ...this.settings,
      hideAnswer: this.hideAnswer ? "true" : undefined,
      mistake: mode === "mistake" || this.hideAnswer ? asParam(this.mistake) : undefined,
      moves: isByHand ? asParam(this.definition.moves.print(this.attempt.moves)) : undefined,
      mode: isBefore ? "before" : isBareTry ? "try" : undefined,
      step: mode === "try" || step === (this.markedStep ?? replay.steps) ? undefined : `${step}`,
    };
  }

  /** The moves to show as the solution. */
  protected abstract solution(): readonly Move[];
  /** What the answer means. */
  protected abstract explain(result: Result): Prose | undefined;
  protected abstract renderStage(scene: Scene<Puzzle, Move>): TemplateResult;
  /** How the user's own try stands, and the puzzle's own controls for it. */
  protected abstract renderTry(scene: Scene<Puzzle, Move>): unknown;
  protected abstract renderBelow(scene: Scene<Puzzle, Move>): unknown;

  protected get mode(): Mode {
    const { offered, opening } = this.modes;
    return this.chosenMode && offered.includes(this.chosenMode) ? this.chosenMode : opening;
  }

  /** A finished try is compared even with a hidden answer, unless it is just the `moves` attribute, untouched. */
  protected get withholdsVerdict(): boolean {
    const { print } = this.definition.moves;
    const { moves, given } = this.attempt;
    return this.hideAnswer && given.length > 0 && print(moves) === print(given);
  }

  private get modes(): Modes {
    const { readonly, hideAnswer } = this;
    const hasMistake = Boolean(this.mistake) && !this.inquiry.play.failure;
    const hasMoves = this.attempt.given.length > 0;
    return modesOf(this.modeNames, { readonly, hideAnswer, hasMistake, hasMoves, asked: this.openingMode });
  }

  /** Where a mistake's replay opens, unless that is its end. */
  private get markedStep(): number | undefined {
    const marked = this.mode === "mistake" ? this.inquiry.play.value?.marked : undefined;
    return marked === undefined ? undefined : this.definition.stepShowing(marked);
  }

  /** What went wrong: with the input, or else with the host's moves or mistake. */
  private get trouble(): Pending<unknown> {
    const failure = this.attempt.refusal?.toProblem(this.language);
    return this.inquiry.outcome.failure ? this.inquiry.outcome : failure ? { failure } : this.inquiry.play;
  }

  protected changeInput(text: string): void {
    const original = this.edit?.original ?? this.inquiry.text ?? "";
    this.edit = text === original ? undefined : { original, text };
    this.input = text;
    emit(this, "gaji-change", { input: text });
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { inquiry, definition, mistake, options, settings, language: lang } = this;
    const played = inquiry.play.value;
    const url = this.presence.seen ? `${this.apiUrl}/${definition.name}` : undefined;
    const text = this.input ?? this.presence.text;
    inquiry.update({ url, lang, form: definition.text, read: PuzzleElement.read, text, mistake, options, settings });
    if (inquiry.text !== this.edit?.text) this.edit = undefined;

    const { puzzle, clean } = inquiry.read ?? {};
    const subject = JSON.stringify([clean, options, this.moves]);
    const isNew = subject !== this.subject;
    if (isNew) {
      this.subject = subject;
      // The `moves` attribute is for the original input, so ignore it once the user has edited the puzzle.
      const moves = `${(!this.edit && this.moves) || ""}`;
      this.attempt.begin(() => (puzzle ? readMoves(definition.moves, { puzzle, options }, moves) : []));
      this.objection = undefined;
    }
    if (["hideAnswer", "mistake", "moves", "openingMode"].some((name) => changed.has(name)))
      this.chosenMode = undefined;
    const playChanged = played !== inquiry.play.value || changed.has("hideAnswer");
    if (isNew || changed.has("step") || (playChanged && this.mode === "mistake")) {
      this.replay.place(Number.isInteger(this.step) && this.mode !== "try" ? this.step : this.markedStep);
    }
  }

  protected override updated(): void {
    const { failure, retrying } = this.trouble;
    if (!this.presence.seen) return;
    this.announce("gaji-solved", this.result, this.result);
    if (!retrying) this.announce("gaji-error", failure, failure && JSON.stringify([failure, this.inquiry.text]));
  }

  /** Fires an event once for each new value of `key`. */
  private announce(event: string, detail: unknown, key: unknown): void {
    if (key === this.announced[event]) return;
    this.announced[event] = key;
    if (key) emit(this, event, detail);
  }

  protected override render(): TemplateResult {
    const puzzle = this.inquiry.read?.puzzle;
    const lang = this.language;
    const { trouble } = this;
    const cases = renderCases(trouble.failure?.cases, lang, (text) => this.changeInput(text));
    const waiting = trouble.failure ? nothing : html`<p role="status">${WORDS.solving[lang]}</p>`;
    const parts = puzzle && [this.renderTop(), this.renderRules(puzzle), this.renderPlay(puzzle), this.renderFoot()];
    return html`<div class="natural-width"></div>
      <div class="frame" part="frame" lang=${lang}>
        ${CSS.supports(FLOOR_FEATURES) ? nothing : html`<p class="notice bad">${TOO_OLD[lang]}</p>`}
        ${renderFailure(trouble, lang, cases)} ${parts ?? waiting}
      </div>`;
  }

  private renderRules(puzzle: Puzzle): unknown {
    const changed = this.definition.changedRules({ puzzle, options: this.options }).map((rule) => rule[this.language]);
    return changed.length > 0 ? html`<p part="rules"><b>${changed.join(" · ")}</b></p>` : nothing;
  }

  /** The sentence beside the answer, which says what the board shows. */
  private get reason(): string | undefined {
    const { result, mode, language: lang } = this;
    if (mode === "mistake") return this.inquiry.play.value?.title;
    return (mode === "try" || mode === "moves" ? BY_HAND : result && this.explain(result))?.[lang];
  }

  private renderTop(): TemplateResult {
    const { hideAnswer, language: lang } = this;
    const { play, outcome } = this.inquiry;
    const reveal = (): void => {
      this.hideAnswer = false;
      emit(this, "gaji-reveal", {});
    };
    const revealer = html`<button @click=${reveal}>${WORDS.reveal[lang]}</button>`;
    return html`<div class="top">
      <p class="answer" part="answer" role="status">${renderAnswer(outcome, hideAnswer, lang)}</p>
      ${play.value && !hideAnswer ? renderOutput(play.value, lang) : nothing}
      <p class="reason" part="reason" aria-live="polite">${hideAnswer ? nothing : this.reason}</p>
      ${hideAnswer ? revealer : html`<slot name="beside-answer"></slot>`}
    </div>`;
  }

  private renderPlay(puzzle: Puzzle): TemplateResult {
    const { definition, replay, attempt, mode, language: lang } = this;
    const play = mode === "mistake" ? this.inquiry.play.value : undefined;
    const moves = mode === "try" || mode === "moves" ? attempt.moves : mode === "solved" ? this.solution() : [];
    const whole = { puzzle, options: this.options, moves, ...play };
    const scene = { ...whole, step: replay.follow(definition, whole) };
    const objection = this.objection?.[lang];
    const narration = definition.narrate(scene)[lang];
    const settle = (): void => {
      this.objection = undefined;
      replay.place(this.markedStep);
    };
    const undo = (all: boolean): void => {
      if (all) attempt.clear();
      else attempt.undo();
      settle();
    };
    const choose = (chosen: Mode): void => {
      this.chosenMode = chosen;
      settle();
      emit(this, "gaji-step", {});
    };
    return html`${this.renderStage(scene)} ${mode === "try" ? this.renderTry(scene) : play && renderCaption(play, lang)}
      <div class="message ${objection ? "notice bad" : ""}" aria-live="assertive">${objection ?? nothing}</div>
      <div class="controls">
        ${mode === "try" ? renderUndo(attempt.begun, lang, undo) : renderReplay(replay, narration, lang)}
        ${renderModes(this.modes, mode, this.modeNames, lang, choose)}
      </div>
      ${this.renderBelow(scene)}`;
  }

  private renderFoot(): TemplateResult {
    const { edit, hideAnswer, language: lang } = this;
    const page = new URL(`../${this.definition.name}/`, new URL(`${this.apiUrl}/`, location.href)).href;
    const restore = edit && ((): void => this.changeInput(edit.original));
    return renderFoot(hideAnswer ? undefined : this.result, linkTo(page, { ...this.shownParams, lang }), lang, restore);
  }
}

export type AnyPuzzleElement = PuzzleElement<unknown, unknown, Solved<unknown, object, string> & Report<unknown>>;
