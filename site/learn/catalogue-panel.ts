import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import type { CatalogueEntry } from "../../lib/diagnosis.js";
import { pathOf } from "../../lib/places.js";
import type { Lang, Prose } from "../../lib/prose.js";
import { asSuspect, MistakesPanel, renderExplained } from "../shell/mistakes/explained.js";
import { renderCopy } from "../ui/controls.js";
import { define } from "../ui/dom.js";
import { linkTo } from "../ui/links.js";
import { renderThumbnail, thumbnailStyles } from "./thumbnail.js";

type Entry = CatalogueEntry<unknown>;

const SYMPTOMS: Record<Entry["symptom"], Prose> = {
  wrong: { en: "Wrong answers", ko: "틀렸습니다" },
  timeout: { en: "Time-outs", ko: "시간 초과" },
  crash: { en: "Crashes", ko: "런타임 에러" },
};

/** By the value of `symptom` in the address. */
const FILTERS: readonly { symptom?: string; name: Prose }[] = [
  { name: { en: "All", ko: "전체" } },
  { symptom: "wrong", name: SYMPTOMS.wrong },
  { symptom: "passes-samples", name: { en: "Wrong, but the samples pass", ko: "예제는 맞는데 틀림" } },
  { symptom: "timeout", name: SYMPTOMS.timeout },
  { symptom: "crash", name: SYMPTOMS.crash },
];

const shows = (entry: Entry, symptom: string | undefined): boolean =>
  symptom === "passes-samples" ? entry.passesSamples === true : symptom === undefined || entry.symptom === symptom;

const WORDS = {
  sly: { en: "passes every sample", ko: "예제는 모두 통과" },
  symptom: { en: "Symptom", ko: "증상" },
  prints: { en: "Prints", ko: "출력" },
  answer: { en: "answer", ko: "정답" },
  link: { en: "Copy a link to this mistake", ko: "이 실수의 링크 복사" },
} satisfies Record<string, Prose>;

const HEADER_HEIGHT = 60;

/** Every known mistake. The address names the one that is open, and the symptom that the list is narrowed to. */
class CataloguePanel extends MistakesPanel {
  static override styles: CSSResultGroup = [
    MistakesPanel.styles,
    thumbnailStyles,
    css`
      .filters button {
        border-radius: 18px;
      }
      .mistakes {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(100%, 350px), 1fr));
        gap: 10px;
      }
      details.mistake:not([open]) > summary {
        height: 100%;
        padding-left: 8px;
        line-height: 1.3;
      }
      details.mistake:hover {
        border-color: var(--accent);
      }
      details.mistake[open] {
        grid-column: 1 / -1;
      }
      .name {
        flex: 1;
        margin-right: -14px;
      }
      .name > span {
        display: block;
        margin-top: 4px;
        font-weight: 400;
      }
      .name .tag {
        width: fit-content;
        white-space: normal;
      }
    `,
  ];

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
    const { params } = this.state;
    const chosen = FILTERS.find(({ symptom }) => symptom === params.symptom)?.symptom;
    const filter = ({ symptom, name }: (typeof FILTERS)[number]): TemplateResult => {
      const choose = (): void =>
        this.change({ params: { symptom, mistake: undefined, playStep: undefined }, quiet: true });
      return html`<button aria-pressed=${symptom === chosen} @click=${choose}>
        ${name[lang]} <b>${mistakes.filter((entry) => shows(entry, symptom)).length}</b>
      </button>`;
    };
    const listed = mistakes.filter((entry) => shows(entry, chosen) || entry.id === params.mistake);
    const group = ([symptom, heading]: [string, Prose]): unknown => {
      const entries = listed.filter((entry) => entry.symptom === symptom);
      const cards = repeat(
        entries,
        ({ id }) => id,
        (entry) => this.renderEntry(entry, lang),
      );
      return entries.length > 0 ? html`<h3>${heading[lang]}</h3><div class="mistakes">${cards}</div>` : nothing;
    };
    return html`<div class="row filters" role="group" aria-label=${WORDS.symptom[lang]}>${FILTERS.map(filter)}</div>
      ${Object.entries(SYMPTOMS).map(group)}`;
  }

  private renderEntry(entry: Entry, lang: Lang): TemplateResult {
    const { page, params } = this.state;
    const { witness } = entry;
    const open = params.mistake === entry.id;
    const toggle = (event: Event): void => {
      event.preventDefault();
      this.change({ params: { mistake: open ? undefined : entry.id, playStep: undefined }, quiet: true });
    };
    const link = linkTo(`${location.origin}${pathOf(page.definition, "learn")}`, {
      view: "mistakes",
      mistake: entry.id,
      playStep: params.playStep,
      lang,
    });
    const outputs = html`<span class="quiet">
      ${WORDS.prints[lang]}&nbsp;<b class="failed">${witness?.output}</b> ·
      ${WORDS.answer[lang]}&nbsp;<b class="good">${witness?.answer}</b>
    </span>`;
    return html`<details class="mistake" .open=${open}>
      <summary @click=${toggle}>
        ${guard([open, lang], () => (open ? nothing : renderThumbnail(entry, page.definition, lang)))}
        <span class="name">
          ${entry.title[lang]} ${witness && !open ? outputs : nothing}
          ${entry.passesSamples ? html`<span class="tag">${WORDS.sly[lang]}</span>` : nothing}
        </span>
      </summary>
      ${open ? renderExplained(asSuspect(entry, lang), this.state, renderCopy(WORDS.link[lang], link, lang)) : nothing}
    </details>`;
  }
}

define("gaji-mistakes-panel", CataloguePanel);
