import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { pathOf } from "../../lib/places.js";
import type { Lang, Prose } from "../../lib/prose.js";
import { Article, copyListing } from "../shell/article.js";
import { ViewPlace } from "../shell/view-place.js";
import { define } from "../ui/dom.js";
import { BY_OUTPUTS_VIEWS } from "./by-outputs/views.js";

const WORDS = {
  byOutputs: { en: "By its outputs alone", ko: "출력만으로 채점하기" },
  how: {
    en: "In any language, run the program yourself. Its outputs are enough to judge it, and often to name its bug.",
    ko: "어떤 언어든 코드는 직접 실행하고 출력만 알려 주세요. 그것만으로도 채점하고 원인을 찾아볼 수 있습니다.",
  },
} satisfies Record<string, Prose>;

const loadJudge = (): Promise<unknown> => import("./submit-panel.js");

/** The judge. It is handed the statement, and the ways to be judged by outputs alone. */
class SubmitPlace extends ViewPlace {
  protected readonly views = BY_OUTPUTS_VIEWS;
  private readonly article = new Article(this);

  /** A view is in the judge's fold, so there is nothing to scroll to until the judge has loaded. */
  override async reveal(): Promise<void> {
    await loadJudge().catch(() => undefined);
    await new Promise(requestAnimationFrame);
    await super.reveal();
  }

  protected renderContent(lang: Lang): unknown {
    const { state } = this;
    const { view, page } = state;
    const judge = this.lazy.get("submit", loadJudge, lang);
    const statement = this.article.get(pathOf(page.definition, "problem"), lang);
    const byOutputs = html`<div class="stack" slot="by-outputs">
      <h2>${WORDS.byOutputs[lang]}</h2>
      <p class="lead">${WORDS.how[lang]}</p>
      ${this.renderButtons(WORDS.byOutputs[lang], lang)} ${view ? this.renderView(view, lang) : nothing}
    </div>`;
    if (!judge.value) return [this.renderWaiting(judge), judge.failure ? byOutputs : nothing];
    const slot = html`<slot @click=${(event: Event) => copyListing(event, lang)}></slot>`;
    const contents = [statement.value ? slot : this.renderWaiting(statement), byOutputs];
    return keyed(page, html`<gaji-submit-panel .state=${state}>${contents}</gaji-submit-panel>`);
  }
}

define("gaji-submit-place", SubmitPlace);
