import { type CSSResultGroup, html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import { html as staticHtml, unsafeStatic } from "lit/static-html.js";
import type { Params } from "../../lib/api.js";
import { MAX_OBSERVATIONS } from "../../lib/api.js";
import type { Lang, Prose } from "../../lib/prose.js";
import type { AnyPuzzleElement } from "../elements/puzzle-element.js";
import { renderDoubt } from "../shell/input/notices.js";
import { newInput, Panel, textOf } from "../shell/panel.js";
import type { Editor } from "../shell/puzzle-page.js";
import { define } from "../ui/dom.js";
import { Lazy } from "../ui/lazy.js";
import { applyParams } from "../ui/links.js";
import { AttemptKeeper } from "./attempt-keeper.js";
import { solveStyles } from "./solve-styles.js";
import "../shell/input/input-panel.js";

const WORDS = {
  board: { en: "Board", ko: "게임판" },
  adjust: { en: "Size, rules and strategy", ko: "크기·규칙·전략 바꾸기" },
  stuck: { en: "Is your program failing?", ko: "내 코드가 통과하지 못하나요?" },
  submit: { en: "Have it judged", ko: "코드 채점받기" },
  printed: { en: "My program printed …", ko: "내 코드의 출력은…" },
  why: { en: "Why?", ko: "왜 다를까?" },
  wayBack: { en: "Back to your try by hand", ko: "직접 풀던 입력으로 돌아가기" },
  dismiss: { en: "Stop showing the mistake", ko: "틀린 코드 그만 보기" },
  noBoard: {
    en: "The board appears here once the input is valid.",
    ko: "올바른 입력을 넣으면 여기에 게임판이 나타납니다.",
  },
} satisfies Record<string, Prose>;

/** The front door: an input, and its answer on the board. */
class SolvePlace extends Panel {
  static override styles: CSSResultGroup = [Panel.styles, solveStyles];

  @state() private unfolded = false;

  private readonly lazy = new Lazy<Editor>(this);
  private keeping?: Element;

  protected renderContent(lang: Lang): unknown {
    const dismiss = (): void => this.change({ params: { mistake: undefined, step: undefined } });
    const dismisser = html`<button class="dismiss" @click=${dismiss}>${WORDS.dismiss[lang]}</button>`;
    const unfold = (): void => {
      this.unfolded = true;
    };
    return html`<div class="solve">
      <div class="input card">
        <gaji-input-panel .state=${this.state}></gaji-input-panel>
        ${this.renderWayBack(lang)}
      </div>
      ${this.renderHelp(lang)}
      <section class="stage" aria-label=${WORDS.board[lang]}>
        ${this.renderStage(lang)}
        ${this.state.params.mistake ? dismisser : nothing}
      </section>
      <details class="fold adjust" @toggle=${unfold}>
        <summary>${WORDS.adjust[lang]}</summary>
        ${this.unfolded ? this.renderEditor(lang) : nothing}
      </details>
    </div>`;
  }

  /** Another input leaves a try by hand behind, so offer to go back to it. */
  private renderWayBack(lang: Lang): unknown {
    const { clean, private: kept } = this.state;
    const { attempt } = kept;
    if (!attempt || attempt.input === clean || attempt.history.length < 2) return nothing;
    const back = (): void => {
      const change = newInput(attempt.input, attempt.options);
      this.change({ ...change, private: { ...change.private, attempt: { ...attempt, open: true } } });
    };
    return html`<button class="way-back" @click=${back}>${WORDS.wayBack[lang]}</button>`;
  }

  /** The two ways to get help with a program: hand it in, or say what it printed for this input. */
  private renderHelp(lang: Lang): TemplateResult {
    const { clean = "", params } = this.state;
    const diagnose = (event: SubmitEvent): void => {
      event.preventDefault();
      const output = Number(new FormData(event.target as HTMLFormElement).get("output"));
      const others = this.state.private.observations?.filter(({ input }) => input.trim() !== clean) ?? [];
      const observations = [...others, { input: clean, output }].slice(-MAX_OBSERVATIONS);
      this.change({ params: { view: "diagnose", symptom: undefined }, private: { observations } });
    };
    const form = html`<form class="printed" @submit=${diagnose}>
      <input name="output" required pattern="\\s*-?\\d{1,9}\\s*" autocomplete="off"
        aria-label=${WORDS.printed[lang]} placeholder=${WORDS.printed[lang]} />
      <button aria-label=${WORDS.why[lang]}><span>${WORDS.why[lang]}</span></button>
    </form>`;
    return html`<div class="help">
      <h2>${WORDS.stuck[lang]}</h2>
      <button class="primary" @click=${() => this.change({ place: "submit" })}>${WORDS.submit[lang]}</button>
      ${clean && params.hideAnswer !== "true" ? form : nothing}
    </div>`;
  }

  private renderEditor(lang: Lang): unknown {
    const { page } = this.state;
    const script = this.lazy.get(page.definition.name, page.loadEditor, lang);
    if (!script.value) return this.renderWaiting(script);
    return html`<gaji-editor-panel .state=${this.state} .editor=${script.value}></gaji-editor-panel>`;
  }

  /** The puzzle's own element, just as another site would embed it, with its events turned into changes of the page. */
  private renderStage(lang: Lang): TemplateResult {
    const { page, clean, params } = this.state;
    if (!clean) return html`<p class="blank">${WORDS.noBoard[lang]}</p>`;

    // A link may name only a mistake. The element then finds an input that shows it, and the page takes that.
    const isBare = params.mistake && params.input === undefined;
    const text = isBare ? "" : textOf(this.state);
    const adopt = ({ target }: Event): void => {
      if (isBare) this.change({ params: { input: (target as AnyPuzzleElement).shownParams.input }, quiet: true });
    };
    const attach = (element?: Element): void => {
      if (!element) return;
      applyParams(element, page.definition, { ...params, input: text, lang, stats: "true", versus: undefined });
      if (element !== this.keeping)
        new AttemptKeeper(element as AnyPuzzleElement, () => this.state, this.change.bind(this));
      this.keeping = element;
    };
    const step = ({ detail }: CustomEvent): void =>
      this.change({ params: { step: detail.step?.toString() }, quiet: true });
    const openTree = (event: CustomEvent<Params>): void => {
      event.preventDefault();
      this.change({ params: { ...event.detail, node: undefined } });
    };
    const tag = unsafeStatic(`gaji-${page.definition.name}`);
    return staticHtml`<${tag}
      ${ref(attach)}
      .input=${live(text)}
      @gaji-change=${({ detail }: CustomEvent) => this.change(newInput(detail.input))}
      @gaji-solved=${adopt}
      @gaji-step=${step}
      @gaji-reveal=${() => this.change({ params: { hideAnswer: undefined } })}
      @gaji-search=${({ detail }: CustomEvent<Params>) => this.change({ params: detail })}
      @gaji-open=${openTree}
    >
      ${renderDoubt(this.state)}
    </${tag}>`;
  }
}

define("gaji-solve-place", SolvePlace);
