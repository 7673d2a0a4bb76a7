import { type CSSResultGroup, html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import { html as staticHtml, unsafeStatic } from "lit/static-html.js";
import { MAX_OBSERVATIONS } from "../../lib/diagnosis.js";
import type { Lang, Prose } from "../../lib/prose.js";
import type { AnyPuzzleElement } from "../elements/puzzle-element.js";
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
  wrong: { en: "The samples pass, but it's wrong", ko: "예제는 맞는데 틀렸대요" },
  slow: { en: "It's too slow", ko: "시간 초과가 나요" },
  printed: { en: "My program printed …", ko: "내 코드의 출력은…" },
  why: { en: "Why?", ko: "왜 다를까?" },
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
    const help = (symptom: string): void => this.change({ params: { view: "diagnose", symptom } });
    const dismiss = (): void => this.change({ params: { mistake: undefined, step: undefined } });
    const dismisser = html`<button class="dismiss" @click=${dismiss}>${WORDS.dismiss[lang]}</button>`;
    const unfold = (): void => {
      this.unfolded = true;
    };
    return html`<div class="solve">
      <div class="input card"><gaji-input-panel .state=${this.state}></gaji-input-panel></div>
      <div class="help">
        <h2>${WORDS.stuck[lang]}</h2>
        <button class="primary" @click=${() => this.change({ place: "submit" })}>${WORDS.submit[lang]}</button>
        <button @click=${() => help("wrong")}>${WORDS.wrong[lang]}</button>
        <button @click=${() => help("timeout")}>${WORDS.slow[lang]}</button>
      </div>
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
      applyParams(element, page.definition, { ...params, input: text, lang });
      if (element !== this.keeping)
        new AttemptKeeper(element as AnyPuzzleElement, () => this.state, this.change.bind(this));
      this.keeping = element;
    };
    const diagnose = (event: SubmitEvent): void => {
      event.preventDefault();
      const output = Number(new FormData(event.target as HTMLFormElement).get("output"));
      const others = this.state.private.observations?.filter(({ input }) => input.trim() !== clean) ?? [];
      const observations = [...others, { input: clean, output }].slice(-MAX_OBSERVATIONS);
      this.change({ params: { view: "diagnose", symptom: undefined }, private: { observations } });
    };
    const step = ({ detail }: CustomEvent): void =>
      this.change({ params: { step: detail.step?.toString() }, quiet: true });
    const tag = unsafeStatic(`gaji-${page.definition.name}`);
    return staticHtml`<${tag}
      ${ref(attach)}
      .input=${live(text)}
      @gaji-change=${({ detail }: CustomEvent) => this.change(newInput(detail.input))}
      @gaji-solved=${adopt}
      @gaji-step=${step}
      @gaji-reveal=${() => this.change({ params: { hideAnswer: undefined } })}
    >
      <form class="printed" slot="beside-answer" @submit=${diagnose}>
        <input name="output" required pattern="\\s*-?\\d{1,9}\\s*" autocomplete="off"
          aria-label=${WORDS.printed[lang]} placeholder=${WORDS.printed[lang]} />
        <button aria-label=${WORDS.why[lang]}><span>${WORDS.why[lang]}</span></button>
      </form>
    </${tag}>`;
  }
}

define("gaji-solve-place", SolvePlace);
