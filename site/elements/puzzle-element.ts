import { type CSSResultGroup, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { DEFAULT_TIME_LIMIT_MS, type Params, type Report, type Solved } from "../../lib/api.js";
import { FLOOR_FEATURES, TOO_OLD } from "../../lib/browsers.js";
import { readMoves } from "../../lib/moves.js";
import { BY_HAND } from "../../lib/play.js";
import { Refusal } from "../../lib/problem.js";
import { inOneLine, type Prose } from "../../lib/prose.js";
import { type BoardDefinition, type Read, readClean, type Scene } from "../../lib/puzzle.js";
import { emit, offerToOpen } from "../ui/dom.js";
import { renderCases, renderFailure } from "../ui/failure.js";
import { linkTo } from "../ui/links.js";
import { Replay, renderReplay } from "../ui/replay.js";
import type { Pending } from "../ui/requests.js";
import { theme } from "../ui/theme.js";
import { renderAnswer, renderCaption, renderFoot, renderNotes, renderOutput, renderStopped, WORDS } from "./answer.js";
import { Attempt } from "./attempt.js";
import { asParam, PuzzleAttributes } from "./attributes.js";
import { Inquiry } from "./inquiry.js";
import { type Mode, type ModeNames, type Modes, modesOf, renderModes, renderUndo } from "./modes.js";
import { Presence } from "./presence.js";
import { renderStatistics, renderTotals, renderVersus, statisticsStyles } from "./statistics.js";
import { elementStyles } from "./styles.js";

const TAKEN_BACK: Prose = {
  en: "Moves of your try that no longer fit were taken back.",
  ko: "직접 둔 수 가운데 이제 맞지 않는 것은 되돌렸습니다.",
};

function badPair({ strategies }: Pick<BoardDefinition, "strategies">): Refusal {
  const names = strategies.join(", ");
  return new Refusal("bad-option", {
    en: `“versus” takes two of ${names}.`,
    ko: `“versus”에는 ${names} 중 둘을 적습니다.`,
  });
}

/**
 * Reads a puzzle, asks its function, and frames the board that its subclass draws.
 *
 * @fires gaji-solved - The function has answered; `detail` is its response.
 * @fires gaji-error - The input was refused or the request failed; `detail` is the problem.
 * @fires gaji-change - The user has changed the puzzle; `detail` is `{ input }`.
 * @fires gaji-step - The user has left the replay at `detail.step`, which is absent at the default step.
 * @fires gaji-reveal - The user has asked for the hidden answer.
 * @fires gaji-search - The user has chosen another strategy or limit; `detail` holds the properties that changed.
 * @fires gaji-open - The user has followed the link to the search tree; `detail` holds the link's parameters. Cancel
 * it to stay on your page.
 *
 * @slot beside-answer - Shown next to the answer, unless that is hidden.
 * @csspart frame - The card around everything.
 * @csspart answer - The answer.
 * @csspart output - What the mistaken program prints.
 * @csspart caption - What goes wrong in its play.
 * @csspart reason - The sentence that explains the answer.
 * @csspart rules - The cap, target or number of pieces, where that differs from the original problem.
 * @csspart play - The board with its controls. It has no box unless you give it a `display`.
 * @csspart board - The scrolling box around the board.
 * @csspart replay - The replay's controls.
 * @csspart notes - What makes the answer doubtful, such as skipped text.
 * @csspart stopped - Which limit stopped the search, and the buttons that go further.
 * @csspart stats - The line of the strategy, its nodes, its checks and its time.
 * @csspart statistics - The whole panel of `stats` or `versus`.
 * @csspart strategies - Its chart of the strategies.
 * @csspart depths - Its chart of the nodes by depth.
 * @csspart cuts - Its list of what each rule cut.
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
  static override styles: CSSResultGroup = [theme, elementStyles, statisticsStyles];

  /**
   * The paste reader would be a quarter of an embed's script, so an embed reads only clean text and leaves any other to
   * the function. A page that has the reader anyway puts it here.
   * @internal
   */
  static read = <Puzzle>(
    board: Pick<BoardDefinition<Puzzle>, "name" | "text">,
    text: string,
  ): Read<Puzzle> | undefined => readClean(board.text, text);

  /** @internal */
  abstract readonly definition: BoardDefinition<Puzzle, Move>;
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
  /** The clean input on which the user's try goes on. Any other starts a new one. */
  private triedOn?: string;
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
    return this.hideAnswer && this.attempt.given.length > 0 && !this.attempt.isOwn;
  }

  /** The last search that the answer and its explanation needed. */
  protected get lastSearch(): Result | undefined {
    return this.result;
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

  /** What went wrong: with the input, or else with `versus`, `moves` or `mistake`. */
  private get trouble(): Pending<unknown> {
    const { pair, definition } = this;
    const isBadPair = pair && (pair.length !== 2 || pair.some((name) => !definition.strategies.includes(name)));
    const failure = (isBadPair ? badPair(definition) : this.attempt.refusal)?.toProblem(this.language);
    return this.inquiry.outcome.failure ? this.inquiry.outcome : failure ? { failure } : this.inquiry.play;
  }

  protected changeInput(text: string): void {
    const original = this.edit?.original ?? this.inquiry.text ?? "";
    this.edit = text === original ? undefined : { original, text };
    this.input = text;
    emit(this, "gaji-change", { input: text });
  }

  /** Changes the puzzle under the user's try, which goes on. */
  protected editPuzzle(puzzle: Puzzle): void {
    this.triedOn = this.definition.text.print(puzzle);
    this.changeInput(this.triedOn);
  }

  /** The moves of a try that can stay on an edited puzzle. Override it where one move does not depend on another. */
  protected survivorsOf(moves: readonly Move[], _puzzle: Puzzle): readonly Move[] {
    return moves;
  }

  private readonly changeSettings = (settings: Params): void => {
    Object.assign(this, settings);
    emit(this, "gaji-search", settings);
  };

  /** The strategies in the panel of statistics, unless there is no panel. */
  private get charted(): readonly string[] | undefined {
    const { stats, settings, rules, definition, hideAnswer } = this;
    const hasCustom = rules || settings.strategy === "custom";
    const all = definition.strategies.filter((name) => hasCustom || name !== "custom");
    // The depth of a search gives its answer away.
    return hideAnswer ? undefined : (this.pair ?? (stats ? all : undefined));
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { inquiry, definition, mistake, options, settings, language: lang } = this;
    const played = inquiry.play.value;
    const url = this.presence.seen ? `${this.apiUrl}/${definition.name}` : undefined;
    const text = this.input ?? this.presence.text;
    const { charted } = this;
    const comparing = charted && { rules: charted.includes("custom") ? (this.rules ?? "") : undefined };
    const reading = { form: definition.text, read: (given: string) => PuzzleElement.read(definition, given), text };
    inquiry.update({ url, lang, ...reading, mistake, options, settings, comparing });
    if (inquiry.text !== this.edit?.text) this.edit = undefined;

    const subject = JSON.stringify([inquiry.read?.clean, options, this.moves]);
    const isNew = subject !== this.subject;
    this.subject = subject;
    if (isNew) this.renewAttempt(changed.has("moves") && !!this.moves);
    if (["hideAnswer", "mistake", "moves", "openingMode"].some((name) => changed.has(name)))
      this.chosenMode = undefined;
    const playChanged = played !== inquiry.play.value || changed.has("hideAnswer");
    if (isNew || changed.has("step") || (playChanged && this.mode === "mistake")) {
      this.replay.place(Number.isInteger(this.step) && this.mode !== "try" ? this.step : this.markedStep);
    }
  }

  /** After a change of the puzzle or its options, keeps what it can of the user's own try, or else starts again. */
  private renewAttempt(hasNewMoves: boolean): void {
    const { attempt, options } = this;
    const { puzzle, clean } = this.inquiry.read ?? {};
    const form = this.definition.moves;
    const read = (moves: string): Move[] => (puzzle ? readMoves(form, { puzzle, options }, moves) : []);
    const before = attempt.moves;
    const goesOn = attempt.isOwn && clean === this.triedOn && !hasNewMoves;
    this.triedOn = clean;
    if (goesOn && puzzle) attempt.carryOver((moves) => read(form.print(this.survivorsOf(moves, puzzle))));
    // The `moves` attribute is for the original input, so ignore it once the user has edited the puzzle.
    else attempt.begin(() => read(`${(!this.edit && this.moves) || ""}`));
    this.objection = goesOn && attempt.moves.length < before.length ? TAKEN_BACK : undefined;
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
    const parts = puzzle && [
      this.renderTop(),
      this.renderRules(puzzle),
      this.pair ? nothing : this.renderPlay(puzzle),
      this.renderStatistics(),
      this.renderFoot(),
    ];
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

  /** The sentence beside the answer, which says what the board shows. With no board it is the input. */
  private get reason(): string | undefined {
    const { result, mode, language: lang } = this;
    if (this.pair) return inOneLine(this.inquiry.read?.clean ?? "") || undefined;
    if (mode === "mistake") return this.inquiry.play.value?.title;
    return (mode === "try" || mode === "moves" ? BY_HAND : result && this.explain(result))?.[lang];
  }

  private renderTop(): TemplateResult {
    const { hideAnswer, lastSearch, language: lang } = this;
    const { play, outcome } = this.inquiry;
    const reveal = (): void => {
      this.hideAnswer = false;
      emit(this, "gaji-reveal", {});
    };
    const revealer = html`<button @click=${reveal}>${WORDS.reveal[lang]}</button>`;
    const limit = Number(this.timeLimitMs) || DEFAULT_TIME_LIMIT_MS;
    const stopped = lastSearch && renderStopped(lastSearch, limit, lang, this.changeSettings);
    return html`<div class="top ${this.pair ? "pair" : ""}">
      <p class="answer" part="answer" role="status">${renderAnswer(outcome, hideAnswer, lang)}</p>
      ${play.value && !hideAnswer ? renderOutput(play.value, lang) : nothing}
      <p class="reason" part="reason" aria-live="polite">${hideAnswer ? nothing : this.reason}</p>
      ${hideAnswer ? revealer : html`<slot name="beside-answer"></slot>${renderNotes(this.result?.notes)}${stopped}`}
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
    return html`<div class="play" part="play">
      ${this.renderStage(scene)} ${mode === "try" ? this.renderTry(scene) : play && renderCaption(play, lang)}
      <div class="message ${objection ? "notice bad" : ""}" aria-live="assertive">${objection ?? nothing}</div>
      <div class="controls">
        ${mode === "try" ? renderUndo(attempt.begun, lang, undo) : renderReplay(replay, narration, lang)}
        ${renderModes(this.modes, mode, this.modeNames, lang, choose)}
      </div>
      ${this.renderBelow(scene)}
    </div>`;
  }

  /** A link to a page of this puzzle, on the site that the functions belong to. */
  private linkTo(page: string, params: Params): string {
    const { href } = new URL(`../${this.definition.name}/${page}`, new URL(`${this.apiUrl}/`, location.href));
    return linkTo(href, { ...params, lang: this.language });
  }

  private renderStatistics(): unknown {
    const { charted: names, pair, inquiry, language: lang } = this;
    if (!names) return nothing;
    const chosen = pair?.[1] ?? this.settings.strategy ?? "fast";
    const switches = chosen === "custom" ? this.rules : undefined;
    const params = { input: inquiry.read?.clean, ...this.options, view: "tree", search: chosen, switches };
    const tree = { href: this.linkTo("learn/", params), click: (event: Event) => offerToOpen(this, event, params) };
    const { latest: result, compared } = inquiry;
    const statistics = { all: this.definition.strategies, names, chosen, result, compared, tree };
    if (pair) return renderVersus(statistics, lang);
    return renderStatistics(statistics, lang, (strategy) => this.changeSettings({ strategy }));
  }

  private renderFoot(): TemplateResult {
    const { edit, language: lang } = this;
    const shown = this.hideAnswer ? undefined : this.result;
    const totals = html`<p part="stats">${shown && renderTotals(shown.strategy, shown.stats, lang)}</p>`;
    const restore = edit && ((): void => this.changeInput(edit.original));
    return renderFoot(this.charted ? nothing : totals, this.linkTo("", this.shownParams), lang, restore);
  }
}

export type AnyPuzzleElement = PuzzleElement<unknown, unknown, Solved<unknown, object, string> & Report<unknown>>;
