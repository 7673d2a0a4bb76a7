import { type CSSResultGroup, css, html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Lang, Prose } from "../../lib/prose.js";
import { ViewPlace } from "../shell/view-place.js";
import { define } from "../ui/dom.js";
import { BY_HAND_VIEWS } from "./by-hand/views.js";

const WORDS = {
  byHand: { en: "In any other language", ko: "다른 언어로 풀었다면" },
  how: {
    en: "Run the program yourself. Its outputs are enough to judge it, and often to name its bug.",
    ko: "코드는 직접 실행하고 출력만 알려 주세요. 그것만으로도 채점하고 원인을 찾아볼 수 있습니다.",
  },
} satisfies Record<string, Prose>;

const loadJudge = (): Promise<unknown> => import("./submit-panel.js");

/** The judge, and under it the ways to be judged by outputs alone. */
class SubmitPlace extends ViewPlace {
  static override styles: CSSResultGroup = [
    ViewPlace.styles,
    css`
      .by-hand {
        margin-top: 20px;
      }
    `,
  ];

  protected readonly views = BY_HAND_VIEWS;

  /** The judge loads later, above the view, and pushes it down. So scroll again once it has loaded. */
  override async reveal(): Promise<void> {
    await super.reveal();
    await loadJudge().catch(() => undefined);
    await new Promise(requestAnimationFrame);
    if (this.shadowRoot?.activeElement?.id === "title") await super.reveal();
  }

  protected renderContent(lang: Lang): unknown {
    const { state } = this;
    const { view } = state;
    const judge = this.lazy.get("submit", loadJudge, lang);
    const panel = keyed(state.page, html`<gaji-submit-panel .state=${state}></gaji-submit-panel>`);
    return html`<div class="card">${judge.value ? panel : this.renderWaiting(judge)}</div>
      <div class="by-hand">
        <h2>${WORDS.byHand[lang]}</h2>
        <p class="lead">${WORDS.how[lang]}</p>
      </div>
      ${this.renderButtons(WORDS.byHand[lang], lang)}
      ${view ? this.renderView(view, lang) : nothing}`;
  }
}

define("gaji-submit-place", SubmitPlace);
