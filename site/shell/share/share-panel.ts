import { type CSSResultGroup, html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { Params } from "../../../lib/api.js";
import { DOCS, type Place, pathOf } from "../../../lib/places.js";
import { inOneLine, type Lang, type Prose } from "../../../lib/prose.js";
import { renderCopy, renderSelect } from "../../ui/controls.js";
import { define } from "../../ui/dom.js";
import { addressOf } from "../address.js";
import { Panel } from "../panel.js";
import { FORMS, TABS, type Tab } from "./forms.js";
import { isInView, OnScreen, type Shareable } from "./on-screen.js";
import { savePng } from "./png.js";
import { type Form, requestOf, type Snippets, snippetsOf } from "./snippets.js";
import { shareStyles } from "./styles.js";

const WORDS = {
  what: { en: "What to share", ko: "공유할 내용" },
  how: { en: "How to share it", ko: "공유 방법" },
  page: { en: "This page, with its own input", ko: "이 페이지와 현재 입력" },
  hide: { en: "Share with the answer hidden", ko: "정답을 가리고 공유하기" },
  moves: { en: "Include my moves, which may give it away", ko: "내가 둔 수도 넣기 (정답이 드러날 수 있습니다)" },
  stats: { en: "Include the search statistics", ko: "탐색 통계도 넣기" },
  manual: { en: "Every option, in the manual", ko: "설명서에서 모든 옵션 보기" },
  copy: { en: "Copy", ko: "복사" },
  png: { en: "Save as PNG", ko: "PNG로 저장" },
  preview: { en: "Preview", ko: "미리 보기" },
  reply: { en: "The reply", ko: "응답" },
  spoiler: {
    en: "The reply holds the answer, so it is not shown here.",
    ko: "응답에는 정답이 들어 있어 여기에는 보여 주지 않습니다.",
  },
  tooLong: {
    en: "This input is too long for a picture's address.",
    ko: "입력이 너무 길어 그림 주소에 담을 수 없습니다.",
  },
  undrawn: {
    en: "The picture could not be drawn. Check your connection, and any error on the page.",
    ko: "그림을 그리지 못했습니다. 연결 상태와 페이지의 오류 메시지를 확인해 주세요.",
  },
  local: {
    en: "This points at your computer, so it works only here. Deploy the site to share with others.",
    ko: "이 컴퓨터를 가리키는 주소라서 여기서만 열립니다. 다른 사람에게 보내려면 사이트를 배포하세요.",
  },
} satisfies Record<string, Prose>;

/** A field of a reply, such as a trace, may run to megabytes. */
const LONGEST_FIELD = 400;

function renderField([name, value]: [string, unknown]): TemplateResult {
  const text = JSON.stringify(value);
  const shown = text.length > LONGEST_FIELD ? `${text.slice(0, LONGEST_FIELD)}…` : text;
  return html`<span><b>${name}</b>: ${shown}</span>`;
}

const renderCheck = (label: string, checked: boolean, set: (checked: boolean) => void): TemplateResult =>
  html`<label class="check">
    <input type="checkbox" .checked=${checked} @change=${() => set(!checked)} />${label}
  </label>`;

/** What is on screen, as a link, an embed, a picture or a request, each beside its preview. */
class SharePanel extends Panel {
  static override styles: CSSResultGroup = [Panel.styles, shareStyles];

  /** The form that is open, which also says the tab. */
  @state() private form: Form = "link";
  @state() private hiding?: boolean;
  /** Whether a try by hand goes along with a hidden answer. */
  @state() private keepsMoves = false;
  @state() private withStats = false;
  /** The figure that the user chose, or `page`. */
  @state() private choice?: Shareable | "page";
  /** The address of a picture that did not load. */
  @state() private undrawn?: string;

  private readonly onScreen = new OnScreen(this);

  /** The page's own input, for where no figure is chosen. */
  private get pageParams(): Params {
    const { clean, options, params } = this.state;
    const { strategy, rules, timeLimitMs, maxNodes, step, hideAnswer } = params;
    return { input: clean, ...options, strategy, rules, timeLimitMs, maxNodes, step, hideAnswer };
  }

  /** In a lesson, a link is to the lesson itself, and any other form shows the figure that is in view. */
  private get figure(): Shareable | undefined {
    const { figures } = this.onScreen;
    const isLesson = this.state.place === "learn" && !this.state.view;
    const meant = isLesson ? figures.find((one) => this.form !== "link" && isInView(one)) : figures.at(0);
    return this.choice === "page" ? undefined : (figures.find((one) => one === this.choice) ?? meant);
  }

  /** A link to this page if its address restores the figure. Otherwise to Learn for a search, or Solve for a board. */
  private linkTo(figure: Shareable | undefined, shared: Params): string {
    const { page, place, params } = this.state;
    const at = (where: Place, all: Params): string =>
      addressOf(`${location.origin}${pathOf(page.definition, where)}`, all);
    const { view, section, code, mistake, symptom, result } = params;
    const { lang, hideAnswer } = shared;
    if (shared.view) return at("learn", shared);
    const isAddressed = !hideAnswer && (view === "mistakes" || result !== undefined);
    if (figure && !isAddressed) return at("solve", shared);
    const open = { view: view === "share" ? undefined : view, section, code, mistake, symptom };
    const play = figure && shared.step !== undefined && { mistake: shared.mistake, playStep: shared.step };
    return at(place, {
      ...this.pageParams,
      lang,
      hideAnswer,
      ...open,
      ...play,
      ...(hideAnswer ? { step: undefined } : { result }),
    });
  }

  protected renderContent(lang: Lang): unknown {
    const { figure } = this;
    const shown = figure?.shownParams ?? this.pageParams;
    // The tree and the comparison cannot hide the answer.
    const hiding = !shown.view && (this.hiding ?? shown.hideAnswer === "true");
    const hidden = { hideAnswer: "true", step: undefined, moves: this.keepsMoves ? shown.moves : undefined };
    const linked = { ...shown, lang, ...(hiding ? hidden : { hideAnswer: undefined }) };
    const tabs = (Object.keys(TABS) as Tab[]).filter((name) => !shown.view || name !== "picture");
    const tab = tabs.find((name) => TABS[name].forms.some((form) => form === this.form)) ?? "embed";
    const offersStats = tab === "embed" && !shown.view && !hiding;
    const params = { ...linked, stats: offersStats && this.withStats ? "true" : undefined };
    const { definition } = this.state.page;
    const link = this.linkTo(figure, linked);
    const snippets = snippetsOf({ origin: location.origin, definition, lang, params, link });

    const addStats = (checked: boolean): void => {
      this.withStats = checked;
    };
    const manual = DOCS[tab === "request" ? "api" : "elements"].path;
    const isLocal = ["127.0.0.1", "localhost"].includes(location.hostname);
    return html`${this.renderTabs(tabs, tab, lang)}
      <div class="split" role="tabpanel" aria-labelledby=${tab}>
        <div class="stack">
          ${this.renderChoice(figure, lang)} ${this.renderSnippet(tab, snippets, lang)}
          ${shown.view ? nothing : this.renderHiding(hiding, shown, lang)}
          ${offersStats ? renderCheck(WORDS.stats[lang], this.withStats, addStats) : nothing}
          <p><a href="${manual}?lang=${lang}" target="_blank">${WORDS.manual[lang]}</a></p>
          ${isLocal ? html`<p class="quiet">${WORDS.local[lang]}</p>` : nothing}
        </div>
        <div class="stack preview">
          <h3 class="quiet">${WORDS[tab === "request" ? "reply" : "preview"][lang]}</h3>
          ${this.renderPreview(tab, snippets, params, lang)}
        </div>
      </div>`;
  }

  private renderTabs(tabs: readonly Tab[], open: Tab, lang: Lang): TemplateResult {
    const choose = (tab: Tab): void => {
      [this.form] = TABS[tab].forms;
      this.renderRoot.querySelector<HTMLElement>(`#${tab}`)?.focus();
    };
    const press = ({ key }: KeyboardEvent): void => {
      const index = tabs.indexOf(open);
      const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[key];
      if (to !== undefined) choose(tabs[(to + tabs.length) % tabs.length]);
    };
    const button = (tab: Tab): TemplateResult =>
      html`<button
        id=${tab}
        role="tab"
        aria-selected=${tab === open}
        tabindex=${tab === open ? 0 : -1}
        @click=${() => choose(tab)}
      >
        ${TABS[tab].name[lang]}
      </button>`;
    return html`<div role="tablist" aria-label=${WORDS.how[lang]} @keydown=${press}>${tabs.map(button)}</div>`;
  }

  private renderChoice(chosen: Shareable | undefined, lang: Lang): unknown {
    const { figures } = this.onScreen;
    // On Solve the one figure is the page's input.
    if (figures.length === 0 || this.state.place === "solve") return nothing;
    const nameOf = ({ shownTitle, shownParams: shown }: Shareable): string =>
      shownTitle ?? [shown.mistake, inOneLine(shown.input ?? "").slice(0, 40)].filter(Boolean).join(" · ");
    const choices = [...figures.map(nameOf), WORDS.page[lang]].map((name, index) => [`${index}`, name] as const);
    const choose = (index: string): void => {
      this.choice = figures[Number(index)] ?? "page";
    };
    return renderSelect(WORDS.what[lang], choices, `${chosen ? figures.indexOf(chosen) : figures.length}`, choose);
  }

  private renderHiding(hiding: boolean, { moves }: Params, lang: Lang): unknown {
    const hide = (checked: boolean): void => {
      this.hiding = checked;
    };
    const keep = (checked: boolean): void => {
      this.keepsMoves = checked;
    };
    return [
      renderCheck(WORDS.hide[lang], hiding, hide),
      hiding && moves ? renderCheck(WORDS.moves[lang], this.keepsMoves, keep) : nothing,
    ];
  }

  private renderSnippet(tab: Tab, snippets: Snippets, lang: Lang): unknown {
    const forms: readonly Form[] = TABS[tab].forms;
    const open = forms.includes(this.form) ? this.form : forms[0];
    const [{ name, use }, text] = [FORMS[open], snippets[open]];
    if (!text) return nothing;
    const button = (form: Form): TemplateResult => {
      const choose = (): void => {
        this.form = form;
      };
      return html`<button aria-pressed=${form === open} @click=${choose}>${FORMS[form].name[lang]}</button>`;
    };
    const save = (): void => {
      const image = this.renderRoot.querySelector("img");
      // A picture that does not load says so in its own place.
      if (image) savePng(image, this.state.page.definition.name).catch(() => undefined);
    };
    const isUndrawn = this.undrawn === snippets.picture;
    const saver = html`<button ?disabled=${isUndrawn} @click=${save}>${WORDS.png[lang]}</button>`;
    return html`${forms.length > 1 ? html`<div class="row forms">${forms.map(button)}</div>` : nothing}
      <p>${use[lang]}</p>
      <div class="snippet" data-text=${text}>
        <textarea
          readonly
          rows="1"
          aria-label=${name[lang]}
          .value=${text}
          @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}
        ></textarea>
      </div>
      <div class="row">${renderCopy(WORDS.copy[lang], text, lang)}${tab === "picture" ? saver : nothing}</div>`;
  }

  private renderPreview(tab: Tab, { frame, picture }: Snippets, params: Params, lang: Lang): unknown {
    const note = (words: Prose): TemplateResult => html`<div>${words[lang]}</div>`;
    if (tab === "request") return params.hideAnswer ? note(WORDS.spoiler) : this.renderReply(params, lang);
    if (tab === "picture") {
      const fail = (): void => {
        this.undrawn = picture;
      };
      if (!picture || picture === this.undrawn) return note(picture ? WORDS.undrawn : WORDS.tooLong);
      return html`<img src=${picture} alt=${this.state.page.definition.title[lang]} @error=${fail} />`;
    }
    if (tab === "link" && !this.figure) return html`<div><b>${document.title}</b><p>${this.stepTitle}</p></div>`;
    // A new frame each time: changing a frame's address would add an entry to the page's history.
    return keyed(
      frame,
      html`<iframe class=${params.stats ? "tall" : ""} src=${frame} title=${WORDS.preview[lang]}></iframe>`,
    );
  }

  /** The heading of the lesson's step that the address names. */
  private get stepTitle(): string | undefined {
    const steps = [...document.querySelectorAll<HTMLElement>("article:not([hidden]) [data-section]")];
    const step = steps.find(({ dataset }) => dataset.section === this.state.params.section);
    return step?.querySelector("h2")?.textContent;
  }

  private renderReply(params: Params, lang: Lang): TemplateResult {
    const { path, query } = requestOf(this.state.page.definition, params);
    const reply = this.requests.get<object>({ url: path, params: { input: params.input, ...query } }, lang);
    if (!reply.value) return html`<div>${this.renderWaiting(reply)}</div>`;
    const fields = Object.entries(reply.value).map(renderField);
    return html`<pre role="group" tabindex="0" aria-label=${WORDS.reply[lang]}>${fields}</pre>`;
  }
}

define("gaji-share-panel", SharePanel);
