import { html, nothing, type TemplateResult } from "lit";
import type { CatalogueEntry, Explained } from "../../lib/diagnosis.js";
import { pathOf } from "../../lib/places.js";
import type { Lang, Prose } from "../../lib/prose.js";
import { asSuspect, MistakesPanel, renderExplained } from "../shell/mistakes/explained.js";
import { renderCopy } from "../ui/controls.js";
import { define } from "../ui/dom.js";
import { linkTo } from "../ui/links.js";

const SYMPTOMS: Record<Explained["symptom"], Prose> = {
  wrong: { en: "Wrong answers", ko: "틀렸습니다" },
  timeout: { en: "Time-outs", ko: "시간 초과" },
  crash: { en: "Crashes", ko: "런타임 에러" },
};

const WORDS = {
  sly: { en: "passes every sample", ko: "예제는 모두 통과" },
  link: { en: "Copy a link to this mistake", ko: "이 실수의 링크 복사" },
} satisfies Record<string, Prose>;

const HEADER_HEIGHT = 60;

/** Every known mistake. The address names the one that is open. */
export class CataloguePanel extends MistakesPanel {
  private shown?: Element | null;

  /** Opening one mistake closes another, which can carry the new one off the screen. */
  protected override updated(): void {
    const open = this.renderRoot.querySelector("details[open]");
    const top = open?.getBoundingClientRect().top ?? 0;
    const inView = top > HEADER_HEIGHT && top < innerHeight / 2;
    if (open !== this.shown && !inView) open?.scrollIntoView({ behavior: "instant" });
    this.shown = open;
  }

  protected renderContent(lang: Lang): unknown {
    const catalogue = this.catalogue();
    if (!catalogue.value) return this.renderWaiting(catalogue);
    const { mistakes } = catalogue.value;
    return Object.entries(SYMPTOMS).map(
      ([symptom, heading]) =>
        html`<h3>${heading[lang]}</h3>
          <div class="stack mistakes">
            ${mistakes.filter((entry) => entry.symptom === symptom).map((entry) => this.renderEntry(entry, lang))}
          </div>`,
    );
  }

  private renderEntry(entry: CatalogueEntry<unknown>, lang: Lang): TemplateResult {
    const { page, params } = this.state;
    const open = params.mistake === entry.id;
    const toggle = (event: Event): void => {
      event.preventDefault();
      this.change({ params: { mistake: open ? undefined : entry.id }, quiet: true });
    };
    const link = linkTo(`${location.origin}${pathOf(page.definition, "learn")}`, {
      view: "mistakes",
      mistake: entry.id,
      lang: params.lang,
    });
    return html`<details class="mistake" .open=${open}>
      <summary @click=${toggle}>
        ${entry.title[lang]} ${entry.passesSamples ? html`<span class="tag">${WORDS.sly[lang]}</span>` : nothing}
      </summary>
      ${open ? renderExplained(asSuspect(entry, lang), this.state, renderCopy(WORDS.link[lang], link, lang)) : nothing}
    </details>`;
  }
}

define("gaji-mistakes-panel", CataloguePanel);
