import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { pathOf } from "../../lib/places.js";
import { inOneLine, type Lang, type Prose } from "../../lib/prose.js";
import { Article } from "../shell/article.js";
import { changedRules } from "../shell/panel.js";
import { ViewPlace } from "../shell/view-place.js";
import { define } from "../ui/dom.js";
import { renderFailure } from "../ui/failure.js";
import { applyAttributes } from "../ui/links.js";
import { LEARN_VIEWS } from "./views.js";
import "../shell/input/input-panel.js";

const WORDS = {
  views: { en: "The lesson and its tools", ko: "강의와 도구" },
  input: { en: "Input", ko: "입력" },
  change: { en: "Change", ko: "바꾸기" },
} satisfies Record<string, Prose>;

const LESSON = {
  title: { en: "Lesson", ko: "차근차근 배우기" },
  blurb: { en: "One idea at a time", ko: "한 번에 아이디어 하나씩" },
};
const PREVIEW_LENGTH = 200;

/** The lesson, or one of its figures on the page's own input, which is folded above it. */
class LearnPlace extends ViewPlace {
  static override styles: CSSResultGroup = [
    ViewPlace.styles,
    css`
      /* Tall before its content has come, so that it can be scrolled to the top at once. */
      .view {
        min-height: calc(100vh - 130px);
        scroll-margin-top: -4px;
      }
      @media (max-width: 799px) {
        .view {
          min-height: calc(100vh - 70px);
          scroll-margin-top: -68px;
        }
      }
      @media (max-width: 599px) {
        .views small {
          display: none;
        }
        .views button {
          padding: 8px 12px;
        }
      }
      .fold > summary code {
        flex: 1 1 80px;
        overflow: hidden;
        color: var(--muted);
        font-weight: 400;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
    `,
  ];

  protected readonly views = LEARN_VIEWS;
  private readonly article = new Article(this);

  protected override get fillsScreen(): boolean {
    return this.state.params.view === "tree";
  }

  protected renderContent(lang: Lang): unknown {
    const { view } = this.state;
    const buttons = this.renderButtons(WORDS.views[lang], lang, LESSON);
    if (!view) return [buttons, this.renderLesson(lang)];
    return [buttons, this.views[view].searches ? this.renderInput(lang) : nothing, this.renderView(view, lang)];
  }

  private renderLesson(lang: Lang): unknown {
    const { page, params } = this.state;
    const figures = this.lazy.get(`${page.definition.name} lesson`, page.loadLesson, lang);
    const lesson = this.article.get(pathOf(page.definition, "learn"), lang);
    if (!lesson.value) return this.renderWaiting(lesson);
    applyAttributes(lesson.value, [
      ["code", params.code],
      ["section", params.section],
      ["position", JSON.stringify(this.state.private.lessonPosition)],
      ["lang", lang],
    ]);
    return html`${renderFailure(figures, lang)}<slot></slot>`;
  }

  protected override updated(): void {
    // An invalid input opens the fold. It is never closed here, because the user may be typing in it.
    if (!this.state.clean) this.renderRoot.querySelector(".fold")?.setAttribute("open", "");
  }

  private renderInput(lang: Lang): TemplateResult {
    const { state } = this;
    const { page } = state;
    const editor = this.lazy.get(`${page.definition.name} editor`, page.loadEditor, lang);
    const panel = html`<gaji-editor-panel .state=${state} .editor=${editor.value}></gaji-editor-panel>`;
    return html`<details class="fold">
      <summary>
        ${WORDS.input[lang]} <code>${inOneLine(state.clean?.slice(0, PREVIEW_LENGTH) ?? "")}</code>
        ${changedRules(state).map((rule) => html`<span class="changed">${rule[lang]}</span>`)}
        <span class="good">${WORDS.change[lang]}</span>
      </summary>
      <div class="split">
        <gaji-input-panel .state=${state}></gaji-input-panel>
        ${editor.value ? panel : this.renderWaiting(editor)}
      </div>
    </details>`;
  }
}

define("gaji-learn-place", LearnPlace);
