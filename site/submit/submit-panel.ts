import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { SourceText } from "../../judge/browser.js";
import { CannotJudge } from "../../judge/common/program.js";
import { NO_RUNTIMES } from "../../judge/hosts/browser/errors.js";
import { languageOfFile, languageOfText } from "../../judge/languages/index.js";
import { puzzleOfText } from "../../judge/pipeline/puzzles.js";
import { jsonOf, type Result } from "../../judge/pipeline/result.js";
import { MAX_SOURCE_BYTES } from "../../judge/pipeline/submission.js";
import { LANGUAGE_NAMES, type SourceLanguage } from "../../lib/judge/languages.js";
import type { Execution } from "../../lib/judge/protocol.js";
import { VERDICT_WORDS } from "../../lib/judge/report.js";
import type { Lang, Prose } from "../../lib/prose.js";
import { decode } from "../../lib/reader/encoding.js";
import { Panel } from "../shell/panel.js";
import { enteredIn, renderSelect } from "../ui/controls.js";
import { define, emit } from "../ui/dom.js";
import "./code-editor.js";
import type { CodeEditor } from "./code-editor.js";
import { type Draft, loadDraft, replacing, saveDraft } from "./draft.js";
import { renderOwnMachine } from "./own-machine.js";
import { puzzleOverHttp } from "./puzzle.js";
import "./result-panel.js";
import { Running } from "./running.js";
import { renderTrial } from "./trial.js";
import { downloadNotice, megabytes, WORDS } from "./words.js";

/** The language and the puzzle are told from this much of the source, at every key. */
const TELLING_CHARACTERS = 20_000;

/** The steps for one's own machine need a file's name even before there is a program. Nothing is built as this. */
const EXAMPLE_LANGUAGE = "cpp";

const toldLanguage = (source: string): SourceLanguage | undefined =>
  languageOfText(source.slice(0, TELLING_CHARACTERS));

/** A result, with the text that was judged. */
type ShownResult = Result & { text: string };

/** Each puzzle's latest result, so that it is still there after a look at another place. */
const results = new Map<string, ShownResult | undefined>();

const withPlainLineEnds = (text: string): string => text.replace(/\r\n?/g, "\n");

/** The judge in the page: an editor, one button, and the result. */
export class SubmitPanel extends Panel {
  static override styles: CSSResultGroup = [
    Panel.styles,
    css`
      .actions {
        gap: 8px 12px;
        scroll-margin-top: 72px;
      }
      .actions .primary {
        min-width: 120px;
        min-height: 42px;
        font-weight: 600;
      }
      progress {
        width: 160px;
        accent-color: var(--accent);
      }
      .steps li > * {
        margin-bottom: 6px;
      }
      .steps pre {
        white-space: normal;
      }
      .steps pre span {
        white-space: nowrap;
      }
    `,
  ];

  @state() private draft: Draft = { source: "" };
  @state() private isSaved = true;
  @state() private result: ShownResult | undefined;
  @state() private trialInput: string | undefined;
  @state() private trial: { input: string; execution: Execution } | undefined;

  private readonly running = new Running(this);
  /** The puzzle whose draft is shown. */
  private puzzle = "";
  private link: string | undefined;

  private get language(): SourceLanguage | undefined {
    return this.draft.language ?? toldLanguage(this.draft.source);
  }

  protected override willUpdate(): void {
    const { page, params, private: kept } = this.state;
    if (page.definition.name !== this.puzzle) {
      this.running.stop();
      this.puzzle = page.definition.name;
      this.draft = loadDraft(this.puzzle);
      this.result = results.get(this.puzzle);
      this.trial = this.trialInput = undefined;
    }
    if (params.result && params.result !== this.link) this.result = undefined;
    this.link = params.result;
    if (kept.source !== undefined) this.keep(replacing(this.draft, withPlainLineEnds(kept.source)));
  }

  protected override updated(): void {
    results.set(this.puzzle, this.result);
    // A program that another place handed over is in the draft now. If it stayed in the history entry too, a reload
    // would put it back over later edits.
    if (this.state.private.source !== undefined) this.change({ private: { source: undefined }, quiet: true });
  }

  private keep(draft: Draft): void {
    this.draft = draft;
    this.isSaved = saveDraft(this.puzzle, this.draft);
  }

  private refuse(detail: Prose | undefined): void {
    this.running.error = detail && new CannotJudge(detail);
    this.requestUpdate();
  }

  private async open(file: File | undefined): Promise<void> {
    if (!file) return;
    if (file.size > MAX_SOURCE_BYTES) return this.refuse(WORDS.tooLarge);
    const source = await file.arrayBuffer().then(
      (bytes) => withPlainLineEnds(decode(new Uint8Array(bytes))),
      () => undefined,
    );
    if (source === undefined || source.includes("\0")) return this.refuse(WORDS.notSource);
    const named = languageOfFile(file.name);
    this.refuse(undefined);
    this.keep(replacing(this.draft, source, named === toldLanguage(source) ? undefined : named));
  }

  /** Takes a drop before the editor does, which would insert the file into the old code and misread CP949. */
  private readonly onDrop = {
    capture: true,
    handleEvent: (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.type === "drop") void this.open(event.dataTransfer.files[0]);
    },
  };

  /** The draft as the judge takes it, or why it cannot be run. The reason is shown too. */
  private checkDraft(): SourceText | { refusal: Prose } {
    const { language } = this;
    const text = this.draft.source;
    const refuse = (refusal: Prose): { refusal: Prose } => {
      this.refuse(refusal);
      return { refusal };
    };
    if (!text.trim()) return refuse(WORDS.empty);
    if (text.length > MAX_SOURCE_BYTES) return refuse(WORDS.tooLarge);
    if (!language) return refuse(WORDS.whichLanguage);
    return { text, language, isGuessed: !this.draft.language };
  }

  /** Judges the draft, and ends with `gaji-judged` unless it is stopped. */
  private async submit(): Promise<void> {
    const { lang } = this.state;
    const announce = (detail: object): void => emit(window, "gaji-judged", detail);
    const source = this.checkDraft();
    if ("refusal" in source) return announce({ verdict: null, error: source.refusal[lang] });

    let latest: Result | undefined;
    const show = (result: Result): void => {
      latest = result;
      void this.showResult({ ...result, text: source.text });
    };
    const error = await this.running.start(async (judge, task) => {
      this.result = undefined;
      if (this.link) this.change({ params: { result: undefined } });
      const puzzle = puzzleOverHttp(this.puzzle, lang, task.signal);
      const result = await judge.judge(source, task, { puzzle, lang, site: location.origin, onVerdict: show });
      show(result);
      announce(jsonOf(result, lang));
    });
    // A verdict stands even if the search for its line failed.
    if (error) announce(latest ? jsonOf(latest, lang) : { verdict: null, error: error.detail[lang] });
  }

  private async showResult(result: ShownResult): Promise<void> {
    const isNew = !this.result || !result.judgement;
    this.result = result;
    await this.updateComplete;
    if (isNew) this.renderRoot.querySelector(".actions")?.scrollIntoView({ block: "start" });
  }

  private async runOn(input: string): Promise<void> {
    const details = this.renderRoot.querySelector<HTMLDetailsElement>(".trial");
    if (details) details.open = true;
    details?.scrollIntoView({ block: "nearest" });
    this.trialInput = input;
    this.trial = undefined;
    const source = this.checkDraft();
    if ("refusal" in source) return;
    await this.running.start(async (judge, task) => {
      const outcome = await judge.runOnce(source, task, input);
      if ("output" in outcome) this.trial = { input, execution: outcome };
      else await this.showResult({ ...outcome, text: source.text });
    });
  }

  protected renderContent(lang: Lang): unknown {
    const { draft, language, result, link, running } = this;
    const isFresh = result?.text === draft.source;
    const marked = isFresh ? result.locations.map(({ line }) => line) : [];
    const contents = { source: draft.source, language, marked, label: WORDS.code[lang], hint: WORDS.hint[lang] };
    const canRun = running.runtimes !== null;
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) void this.submit();
    };
    const renderResult = (own?: Result): TemplateResult =>
      html`<gaji-result-panel
        .state=${this.state}
        .result=${own}
        .link=${link}
        @run-input=${({ detail }: CustomEvent<string>) => this.runOn(detail)}
        @show-line=${({ detail }: CustomEvent<number>) =>
          this.renderRoot.querySelector<CodeEditor>("gaji-code-editor")?.focusLine(detail)}
      ></gaji-result-panel>`;
    return html`${link && !result ? renderResult() : nothing} ${this.renderTools(lang)}
      <gaji-code-editor
        .contents=${contents}
        @source-edit=${({ detail }: CustomEvent<string>) => this.edit(detail)}
        @keydown=${onKey}
        @dragover=${this.onDrop}
        @drop=${this.onDrop}
      ></gaji-code-editor>
      ${this.isSaved ? nothing : html`<p class="notice bad">${WORDS.unsaved[lang]}</p>`}
      ${this.renderOtherPuzzle(lang)}
      ${canRun ? this.renderActions(lang) : nothing} ${this.renderAlternatives(lang)}
      ${result && !isFresh ? html`<p class="notice stale">${WORDS.stale[lang]}</p>` : nothing}
      ${result ? renderResult(result) : nothing} ${canRun ? this.renderTrial(lang) : nothing}`;
  }

  private edit(source: string): void {
    if (!this.running.error?.suggestsCommand) this.refuse(undefined);
    // When another program replaces this one, the language that was chosen for this one is forgotten.
    const [before, now] = [this.draft.source, source].map(toldLanguage);
    const isAnother = source.trim() === "" || (now !== undefined && before !== undefined && now !== before);
    this.keep({ ...this.draft, source, ...(isAnother && { language: undefined }) });
  }

  private renderTools(lang: Lang): TemplateResult {
    const { draft } = this;
    const told = draft.language ? undefined : this.language;
    const automatic = `${WORDS.automatic[lang]}${told ? ` (${LANGUAGE_NAMES[told]})` : ""}`;
    const choose = (value: string): void => {
      this.refuse(undefined);
      this.keep({ ...draft, language: (value || undefined) as SourceLanguage | undefined });
    };
    const pick = async ({ target }: Event): Promise<void> => {
      const picker = target as HTMLInputElement;
      await this.open(picker.files?.[0]);
      picker.value = "";
    };
    const restore = (): void => this.keep(replacing(draft, draft.replaced ?? ""));
    const choices: [string, string][] = [["", automatic], ...Object.entries(LANGUAGE_NAMES)];
    return html`<div class="fields">
      ${renderSelect(WORDS.language[lang], choices, draft.language ?? "", choose)}
      <button @click=${() => this.renderRoot.querySelector("input")?.click()}>${WORDS.open[lang]}</button>
      <input type="file" hidden @change=${pick} />
      ${draft.replaced ? html`<button @click=${restore}>${WORDS.restore[lang]}</button>` : nothing}
    </div>`;
  }

  private renderOtherPuzzle(lang: Lang): unknown {
    const { source, language } = this.draft;
    const other = puzzleOfText("", source.slice(0, TELLING_CHARACTERS));
    if (!other || other === this.puzzle || this.result?.verdict === "accepted") return nothing;
    const take = (): boolean => saveDraft(other, replacing(loadDraft(other), source, language));
    return html`<p class="notice other">
      ${WORDS.otherPuzzle[lang]} <a href="/${other}/submit/?lang=${lang}" @click=${take}>${WORDS.judgeThere[lang]}</a>
    </p>`;
  }

  private renderActions(lang: Lang): TemplateResult {
    const { language, result, running } = this;
    const { activity } = running;
    const bytes = language ? running.downloadFor(language) : 0;
    const { done = 0, total, unit } = activity ?? {};
    const count = total && (unit ? `${megabytes(done)} / ${megabytes(total)}` : `${done} / ${total}`);
    const verdict = result && VERDICT_WORDS[result.verdict][lang];
    const progress =
      activity &&
      html`<button @click=${() => running.stop()}>${WORDS.stop[lang]}</button>
        <progress aria-label=${activity.what[lang]} max=${total ?? nothing} value=${total ? done : nothing}></progress>
        <span class="activity">${activity.what[lang]} ${count}</span>`;
    const size = language && bytes > 0 && downloadNotice(LANGUAGE_NAMES[language], bytes)[lang];
    return html`<div class="row actions">
        <button class="primary" @click=${this.submit}>${WORDS.submit[lang]}</button>
        ${progress ?? (size ? html`<span class="download">${size}</span>` : nothing)}
        <span class="unseen" role="status">${verdict ?? activity?.what[lang]}</span>
      </div>
      ${result ? nothing : html`<p class="quiet">${WORDS.private[lang]} ${WORDS.keys[lang]}</p>`}`;
  }

  /** Why the page could not judge, if so, and the steps for judging on one's own machine. */
  private renderAlternatives(lang: Lang): unknown {
    const { language, puzzle, running } = this;
    const steps = renderOwnMachine({ puzzle, source: this.draft.source, language: language ?? EXAMPLE_LANGUAGE }, lang);
    const { error } = running;
    const alert = error && html`<p class="notice bad" role="alert">${error.detail[lang]}</p>`;
    const instead = running.runtimes === null && NO_RUNTIMES;
    if (instead) return html`${error?.suggestsCommand ? nothing : alert}<p class="notice">${instead[lang]}</p>${steps}`;
    return html`${alert}
      <details ?open=${error?.suggestsCommand}>
        <summary>${WORDS.command[lang]}</summary>
        ${steps}
      </details>`;
  }

  private renderTrial(lang: Lang): TemplateResult {
    const { trial, puzzle } = this;
    const input = this.trialInput ?? this.state.page.definition.samples[0];
    const request = { url: `/api/${puzzle}`, params: { input: trial?.input } };
    const answer = trial?.input.trim()
      ? this.requests.get<{ answer?: number }>(request, lang).value?.answer
      : undefined;
    const type = (event: Event): void => {
      this.trialInput = enteredIn(event);
    };
    return html`<details class="trial">
      <summary>${WORDS.trial[lang]}</summary>
      <div class="split">
        <div class="stack">
          <label class="field"
            ><span>${WORDS.input[lang]}</span>
            <textarea rows="4" spellcheck="false" .value=${live(input)} @input=${type}></textarea>
          </label>
          <div class="row"><button @click=${() => this.runOn(input)}>${WORDS.run[lang]}</button></div>
        </div>
        <div class="stack" aria-live="polite">
          ${trial ? renderTrial(trial.execution, answer ?? undefined, lang) : nothing}
        </div>
      </div>
    </details>`;
  }
}

define("gaji-submit-panel", SubmitPanel);
