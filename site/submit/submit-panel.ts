import { type CSSResultGroup, html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import type { SourceText } from "../../judge/browser.js";
import { CannotJudge } from "../../judge/common/program.js";
import { NO_RUNTIMES } from "../../judge/hosts/browser/errors.js";
import { earlyName } from "../../judge/pipeline/progress.js";
import type { Result } from "../../judge/pipeline/result.js";
import { VERDICT_WORDS } from "../../lib/judge/report.js";
import type { Lang } from "../../lib/prose.js";
import { Panel } from "../shell/panel.js";
import { define, emit } from "../ui/dom.js";
import "./code-editor.js";
import type { CodeEditor } from "./code-editor.js";
import type { Edit } from "./codemirror.js";
import { renderActions, renderStarters, renderTools, type Tools } from "./controls.js";
import { deskStyles } from "./desk-styles.js";
import { Editing } from "./editing.js";
import { droppedIn, type Picked, withPlainLineEnds } from "./files.js";
import "./group-panel.js";
import "./history-panel.js";
import type { Entry } from "./kept/history.js";
import { storageTrouble } from "./kept/storage.js";
import { markOf, markStyles, renderMark } from "./marks.js";
import { hasVerdict, renderOutcome } from "./outcome.js";
import { renderOwnMachine } from "./own-machine.js";
import { Running, type Work } from "./running.js";
import { announceRefusal, Submitting } from "./submitting.js";
import { Tabs } from "./tabs.js";
import "./tests-panel.js";
import type { TestsPanel, Trials } from "./tests-panel.js";
import { WORDS } from "./words.js";

/** The judge in the page, for one puzzle: the editor, and beside it the statement, the tests and the result. */
export class SubmitPanel extends Panel {
  static override styles: CSSResultGroup = [Panel.styles, markStyles, deskStyles];

  /** The submission whose result was asked for in the history. Otherwise the latest is shown. */
  @state() private shownId: string | undefined;
  @state() private trials: (Trials & { compileError?: Result }) | undefined;
  @state() private group: readonly Picked[] | undefined;
  /** The line of the step that a replay is on. */
  @state() private followed: number | undefined;

  private readonly running = new Running(this);
  private readonly tabs = new Tabs(this);
  private editing!: Editing;
  private submitting!: Submitting;
  private link: string | undefined;
  private unfoldedFor: string | undefined;
  private hasSeenTests = false;

  private get shown(): Entry | undefined {
    const { entries } = this.editing.notebook;
    const wanted = this.shownId ?? this.submitting.live?.id;
    return entries.find((entry) => entry.id === wanted && hasVerdict(entry)) ?? entries.find(hasVerdict);
  }

  private get runnable(): SourceText | undefined {
    const { source } = this.editing;
    return source instanceof CannotJudge ? undefined : source;
  }

  protected override willUpdate(): void {
    const { page, params, private: kept } = this.state;
    if (!this.hasUpdated) {
      this.editing = new Editing(this, page.definition.name);
      this.submitting = new Submitting(this, page.definition.name, this.editing.notebook, this.running);
    }
    if (kept.source !== undefined) this.editing.replace({ source: withPlainLineEnds(kept.source) });
    if (!this.hasUpdated && this.shown?.source === this.editing.notebook.draft.source) this.tabs.open("result");
    if (!this.hasUpdated) this.tabs.open("code");
    if (params.result && params.result !== this.link) this.tabs.open("result");
    this.link = params.result;
    this.hasSeenTests ||= this.tabs.current === "tests";
  }

  protected override updated(): void {
    // A program that another place handed over is in the draft now. If it stayed in the history entry too, a reload
    // would put it back over later edits.
    if (this.state.private.source !== undefined) this.change({ private: { source: undefined }, quiet: true });
    // The fold opens once for each reason, and is then the visitor's to open and close.
    const reason = this.state.view ?? (this.running.runtimes === null ? "no runtimes" : undefined);
    if (reason && reason !== this.unfoldedFor) this.find<HTMLDetailsElement>(".elsewhere").open = true;
    this.unfoldedFor = reason;
  }

  private find<Found extends Element>(selector: string): Found {
    return this.renderRoot.querySelector(selector) as Found;
  }

  private refuse(error: CannotJudge | undefined): void {
    this.running.error = error;
    this.requestUpdate();
  }

  /** Changes the code in the editor, or says why that failed. */
  private async changeCode(change: () => void | Promise<void>): Promise<void> {
    try {
      await change();
      this.refuse(undefined);
      this.followed = undefined;
      this.tabs.open("code");
      this.running.warmUpFor(this.runnable);
    } catch (error) {
      if (!(error instanceof CannotJudge)) throw error;
      this.refuse(error);
    }
  }

  private open(picked: readonly Picked[]): void {
    const [{ file, path } = { path: "" }] = picked;
    if (picked.length === 1 && file && !path.includes("/")) void this.changeCode(() => this.editing.open(file));
    else if (picked.length > 0) {
      this.group = picked;
      this.tabs.open("group");
    }
  }

  /** Takes a drop before the editor does, which would insert the file into the old code and misread CP949. */
  private readonly onDrop = {
    capture: true,
    handleEvent: (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.type === "drop") void droppedIn(event.dataTransfer).then((picked) => this.open(picked));
    },
  };

  private onKey(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (event.key !== "Enter" && event.key !== "'")) return;
    event.preventDefault();
    if (event.key === "Enter") this.submit();
    else this.tests.runAll();
  }

  private get tests(): TestsPanel {
    return this.find("gaji-tests-panel");
  }

  private showResult(id: string | undefined): void {
    this.shownId = id;
    this.followed = undefined;
    if (this.link) this.change({ params: { result: undefined } });
    this.tabs.open("result");
    this.find("#result").scrollTop = 0;
  }

  private submit(): void {
    const { source } = this.editing;
    const { lang } = this.state;
    if (source instanceof CannotJudge) {
      this.refuse(source);
      announceRefusal(source.detail, lang);
      return;
    }
    this.showResult(undefined);
    void this.submitting.submit(source, lang);
  }

  private async runOn(inputs: readonly string[]): Promise<void> {
    const { source } = this.editing;
    if (source instanceof CannotJudge) return this.refuse(source);
    this.tabs.open("tests");
    this.trials = { source: source.text, inputs, runs: new Map(), isRunning: true };
    const note = (more: Partial<SubmitPanel["trials"]>): void => {
      if (this.trials?.inputs === inputs) this.trials = { ...this.trials, ...more };
    };
    const work: Work = async (judge, task) => {
      for (const input of inputs) {
        if (this.trials?.inputs !== inputs) return;
        const ran = await judge.runOnce(source, task, input);
        if (!("output" in ran)) return note({ compileError: ran, inputs: [], isRunning: false });
        note({ runs: new Map(this.trials.runs).set(input, ran) });
        // Each further time-out would cost a whole time limit.
        if (ran.stopped === "time") return;
      }
    };
    const isBeingJudged = JSON.stringify(this.submitting.live?.source) === JSON.stringify(source);
    await (isBeingJudged ? this.running.alongside(work) : this.running.start(work));
    note({ isRunning: false });
  }

  private async showLine(line: number): Promise<void> {
    this.tabs.open("code");
    await this.updateComplete;
    this.find<CodeEditor>("gaji-code-editor").focusLine(line);
  }

  private goElsewhere(): void {
    const fold = this.find<HTMLDetailsElement>(".elsewhere");
    fold.open = true;
    fold.querySelector("summary")?.focus({ preventScroll: true });
    fold.scrollIntoView();
    this.requestUpdate();
  }

  protected renderContent(lang: Lang): unknown {
    const { state, editing, running, runnable: source } = this;
    const actions = { running, source, runSamples: () => this.tests.runAll(), submit: () => this.submit() };
    const subject = {
      puzzle: state.page.definition.name,
      source: editing.notebook.draft.source,
      language: editing.language,
    };
    return html`<div
        class="desk"
        @keydown=${this.onKey}
        @dragover=${this.onDrop}
        @drop=${this.onDrop}
        @run-input=${({ detail }: CustomEvent<string>) => this.tests.runOn(detail)}
        @run-inputs=${({ detail }: CustomEvent<string[]>) => this.runOn(detail)}
        @inputs-change=${() => this.requestUpdate()}
        @show-line=${({ detail }: CustomEvent<number>) => this.showLine(detail)}
        @follow-line=${({ detail }: CustomEvent<number | null>) => this.follow(detail ?? undefined)}
        @file-open=${({ detail }: CustomEvent<File>) => this.changeCode(() => editing.open(detail))}
        @entry-show=${({ detail }: CustomEvent<Entry>) => this.showResult(detail.id)}
        @entry-open=${({ detail }: CustomEvent<Entry>) => this.reopen(detail)}
        @entries-remove=${({ detail }: CustomEvent<Entry[]>) => editing.notebook.remove(detail)}
      >
        ${this.renderTabs(lang)} ${this.tabs.renderPane("code", this.renderCode(lang))}
        <div class="foot">
          ${this.renderNotices(lang)} ${running.runtimes === null ? nothing : renderActions(actions, lang)}
        </div>
      </div>
      <details class="fold elsewhere">
        <summary>${WORDS.elsewhere[lang]}</summary>
        <div class="stack">
          <h2>${WORDS.command[lang]}</h2>
          ${renderOwnMachine(subject, lang)}
          <slot name="by-outputs"></slot>
        </div>
      </details>`;
  }

  private follow(line: number | undefined): void {
    this.followed = line;
  }

  private reopen(entry: Entry): void {
    if (hasVerdict(entry)) this.showResult(entry.id);
    void this.changeCode(() => this.editing.replace(entry));
  }

  private renderTabs(lang: Lang): TemplateResult {
    const { state, tabs, trials, group, shown: entry, link, running } = this;
    const { entries, draft } = this.editing.notebook;
    const { source } = draft;
    const { live } = this.submitting;
    const liveOutcome = entries.find(({ id }) => id === live?.id)?.outcome;
    const { verdict, early } = liveOutcome ?? entry?.outcome ?? {};
    const said = verdict ? VERDICT_WORDS[verdict] : early && earlyName(early.verdict);
    const isOfThisCode = liveOutcome !== undefined || entry?.source === source;
    const signs = {
      result: verdict && isOfThisCode ? renderMark(markOf(verdict)) : live ? renderMark("busy") : nothing,
    };
    const tests = html`${
      trials?.compileError
        ? html`<gaji-result-panel class="unbuilt" .state=${state} .result=${trials.compileError}></gaji-result-panel>`
        : nothing
    }<gaji-tests-panel .state=${state} .trials=${trials} .source=${source} .isSeen=${this.hasSeenTests}
    ></gaji-tests-panel>`;
    const history = html`<gaji-history-panel .state=${state} .entries=${entries} .source=${source} .liveId=${live?.id}
    ></gaji-history-panel>`;
    const members = html`<gaji-group-panel .state=${state} .picked=${group} .running=${running}></gaji-group-panel>`;
    return html`${tabs.renderList(Boolean(group), signs, lang)}
      ${tabs.renderPane("problem", html`<slot></slot>`)} ${tabs.renderPane("tests", tests)}
      ${tabs.renderPane("result", renderOutcome({ state, entry, live, liveOutcome, source, link }, lang))}
      ${tabs.renderPane("history", tabs.current === "history" ? history : nothing)}
      ${group ? tabs.renderPane("group", members) : nothing}
      <span class="unseen" role="status">${(said ?? running.activity?.what)?.[lang]}</span>`;
  }

  private renderCode(lang: Lang): TemplateResult {
    const { editing, trials, shown, running } = this;
    const { language } = editing;
    const { source, language: chosen } = editing.notebook.draft;
    const judged = shown?.source === source ? shown.outcome?.result : undefined;
    const result = (trials?.source === source ? trials.compileError : undefined) ?? judged;
    const marked = result?.locations.map(({ line }) => line) ?? [];
    const followed = judged && this.followed;
    const contents = { source, language, marked, followed, label: WORDS.code[lang], hint: WORDS.hint[lang] };
    const tools: Tools = {
      chosen,
      language,
      choose: (choice) => this.changeCode(() => editing.choose(choice)),
      goElsewhere: () => this.goElsewhere(),
      start: (choice) => this.changeCode(() => editing.start(choice)),
      open: (picked) => this.open(picked),
    };
    return html`${renderTools(tools, lang)}
      <gaji-code-editor
        .contents=${contents}
        @source-edit=${({ detail }: CustomEvent<Edit>) => this.changeCode(() => editing.type(detail))}
        @focusin=${() => running.warmUpFor(this.runnable)}
      ></gaji-code-editor>
      ${source ? nothing : renderStarters(tools, lang)}`;
  }

  private renderNotices(lang: Lang): unknown {
    const { editing, running } = this;
    const { replaced, otherPuzzle, notebook } = editing;
    const trouble = storageTrouble();
    const hasRuntimes = running.runtimes !== null;
    const error = running.error ?? (hasRuntimes ? undefined : new CannotJudge(NO_RUNTIMES, true));
    const action = (name: string, act: () => void): TemplateResult =>
      html`<button class="slim" @click=${act}>${name}</button>`;
    const restore = (): Promise<void> => this.changeCode(() => replaced && editing.replace(replaced));
    const { source } = notebook.draft;
    const page = this.state.pages.find(({ definition }) => definition.name === otherPuzzle);
    const take = (): void => emit(this, "puzzle-switch", { page, private: { source } });
    const hasPassedHere = this.shown?.source === source && this.shown.outcome?.early?.verdict === "accepted";
    const isShelved = replaced && notebook.entries.some((entry) => entry.source === replaced.source);
    return [
      trouble && html`<p class="notice bad unsaved" role="alert">${WORDS[trouble][lang]}</p>`,
      isShelved &&
        !this.submitting.live &&
        html`<p class="notice shelved">${WORDS.shelved[lang]} ${action(WORDS.restore[lang], restore)}</p>`,
      page &&
        !hasPassedHere &&
        html`<p class="notice other">${WORDS.otherPuzzle[lang]} ${action(WORDS.judgeThere[lang], take)}</p>`,
      error &&
        html`<p class="notice bad"><span role=${hasRuntimes ? "alert" : nothing}>${error.detail[lang]}</span>
          ${error.suggestsCommand ? action(WORDS.goElsewhere[lang], () => this.goElsewhere()) : nothing}</p>`,
    ].map((notice) => notice || nothing);
  }
}

define("gaji-submit-panel", SubmitPanel);
