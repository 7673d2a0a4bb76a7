import { type CSSResultGroup, css, html } from "lit";
import { property } from "lit/decorators.js";
import {
  type ProgramLanguage,
  type ProgramLine,
  programLanguageOf,
  programOf,
  sourceOf,
  textOf,
} from "../../../lib/programs.js";
import type { Lang, Prose } from "../../../lib/prose.js";
import { Figure } from "../../elements/search/figure.js";
import { renderLanguages, renderSource, sourceStyles } from "../../elements/search/source.js";
import type { Change } from "../../shell/address.js";
import { renderCopy } from "../../ui/controls.js";
import { define, emit } from "../../ui/dom.js";
import { differenceOf, excerptOf, type Write } from "./listing.js";

const WORDS = {
  excerpt: { en: "The lines that matter here", ko: "이번에 볼 코드" },
  whole: { en: "The whole program", ko: "전체 코드" },
  copy: { en: "Copy", ko: "복사" },
  submit: { en: "Open it in Submit", ko: "이 코드로 제출해 보기" },
  submitWrong: { en: "Open the wrong one in Submit", ko: "틀린 코드로 제출해 보기" },
} satisfies Record<string, Prose>;

/** What one step adds to the program, or what mends a mistake, with the whole program behind a click. */
class ProgramFigure extends Figure {
  static override styles: CSSResultGroup = [
    Figure.styles,
    sourceStyles,
    css`
      .stack {
        gap: 6px;
      }
      .waiting {
        min-height: 240px;
      }
      @media (max-width: 599px) {
        .source {
          --space: 0.5ch;
        }
      }
    `,
  ];

  @property() protected puzzle = "";
  @property() code?: string;
  @property({ type: Array }) features: readonly string[] = [];
  /** The features of the program that this one is compared with. */
  @property({ type: Array }) baseline?: readonly string[];
  /** With nothing to compare with, the markers of the paragraphs to show. */
  @property({ type: Array }) excerpt: readonly string[] = [];
  /** The baseline is a wrong program, which the reader may want to see judged. */
  @property({ type: Boolean }) mends = false;

  protected renderContent(lang: Lang): unknown {
    const programs = this.programs();
    if (!programs.value) return this.renderWaiting(programs);
    const language = programLanguageOf(this.code);
    const now = programOf(programs.value, language, this.features);
    const before = this.baseline ? programOf(programs.value, language, this.baseline) : now;
    const write: Write = (line) => textOf(line, language, lang);
    const shown = this.baseline
      ? differenceOf(programs.value.templates[language], before, now, write)
      : excerptOf(now, this.excerpt, write);
    const choose = (code: string): void => {
      this.code = code;
      emit(this, "gaji-search", { code });
    };
    return html`<div class="stack">
      ${renderLanguages(language, choose, lang)}
      ${renderSource(shown, WORDS.excerpt[lang])}
      ${this.renderWhole(now, before, language, lang)}
    </div>`;
  }

  private renderWhole(now: ProgramLine[], before: ProgramLine[], language: ProgramLanguage, lang: Lang): unknown {
    const source = sourceOf(now, language, lang);
    const submit = (name: Prose, handed: string): unknown => {
      const change: Change = { place: "submit", private: { source: handed } };
      return html`<button @click=${() => emit(this, "page-change", change)}>${name[lang]}</button>`;
    };
    const lines = source
      .trimEnd()
      .split("\n")
      .map((text) => ({ text }));
    return html`<details>
      <summary>${WORDS.whole[lang]}</summary>
      <div class="stack">
        <div class="row">
          ${renderCopy(WORDS.copy[lang], source, lang)} ${submit(WORDS.submit, source)}
          ${this.mends ? submit(WORDS.submitWrong, sourceOf(before, language, lang)) : ""}
        </div>
        ${renderSource(lines, WORDS.whole[lang])}
      </div>
    </details>`;
  }
}

define("gaji-program", ProgramFigure);
