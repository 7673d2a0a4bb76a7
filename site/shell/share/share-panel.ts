import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import type { Params } from "../../../lib/api.js";
import { type Place, pathOf } from "../../../lib/places.js";
import type { Lang, Prose } from "../../../lib/prose.js";
import { renderCopy, renderSelect } from "../../ui/controls.js";
import { define } from "../../ui/dom.js";
import { addressOf } from "../address.js";
import { Panel } from "../panel.js";
import { isInView, OnScreen, type Shareable } from "./on-screen.js";
import { snippetsOf } from "./snippets.js";

const FORMS: Record<"link" | "script" | "iframe" | "frame" | "markdown", { name: Prose; use: Prose }> = {
  link: { name: { en: "Link", ko: "링크" }, use: { en: "Opens it on this site.", ko: "이 사이트에서 그대로 엽니다." } },
  script: {
    name: { en: "Script", ko: "스크립트" },
    use: {
      en: "A live board, for Tistory or your own site.",
      ko: "티스토리나 내 사이트에 움직이는 게임판을 넣습니다.",
    },
  },
  iframe: {
    name: { en: "iframe", ko: "iframe" },
    use: { en: "Where HTML is allowed, but scripts are not.", ko: "HTML은 되지만 스크립트는 안 되는 곳에 넣습니다." },
  },
  frame: {
    name: { en: "Embed address", ko: "임베드 주소" },
    use: { en: "For an embed block, as in Notion.", ko: "노션의 임베드 블록에 붙여 넣습니다." },
  },
  markdown: {
    name: { en: "Markdown", ko: "마크다운" },
    use: { en: "A picture that links here, for velog or GitHub.", ko: "velog나 GitHub에 그림과 링크를 넣습니다." },
  },
};

const WORDS = {
  what: { en: "What to share", ko: "공유할 내용" },
  page: { en: "This page, with its own input", ko: "이 페이지와 현재 입력" },
  hide: { en: "Share with the answer hidden", ko: "정답을 가리고 공유하기" },
  copy: { en: "Copy", ko: "복사" },
  preview: { en: "The picture", ko: "그림 미리 보기" },
  tooLong: {
    en: "This input is too long for a picture's address.",
    ko: "입력이 너무 길어 그림 주소에 담을 수 없습니다.",
  },
  local: {
    en: "These point at this computer, so they work only here. Deploy the site to share them with others.",
    ko: "이 컴퓨터를 가리키는 주소라서 여기서만 열립니다. 다른 사람에게 보내려면 사이트를 배포하세요.",
  },
} satisfies Record<string, Prose>;

/** What is on screen, as a link, a script, an iframe and Markdown. */
export class SharePanel extends Panel {
  static override styles: CSSResultGroup = [
    Panel.styles,
    css`
      .form {
        gap: 4px;
      }
      .form .row {
        flex-wrap: nowrap;
        justify-content: space-between;
      }
      .form button {
        flex: none;
      }
      select {
        max-width: 100%;
      }
      textarea {
        width: 100%;
        word-break: break-all;
        resize: vertical;
      }
      .frame textarea {
        font-size: 13px;
        background: var(--sunken);
      }
      img {
        max-width: 100%;
        max-height: 560px;
        object-fit: contain;
        object-position: left top;
      }
    `,
  ];

  @state() private hiding?: boolean;

  /** The figure that the user chose, or `page`. */
  @state() private choice?: Shareable | "page";

  private readonly onScreen = new OnScreen(this);

  /** The page's own input, for where no figure is chosen. */
  private get pageParams(): Params {
    const { clean, options, params } = this.state;
    const { strategy, rules, timeLimitMs, maxNodes, step, hideAnswer } = params;
    return { input: clean, ...options, strategy, rules, timeLimitMs, maxNodes, step, hideAnswer };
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
    return at(place, {
      ...this.pageParams,
      lang,
      hideAnswer,
      ...open,
      ...(hideAnswer ? { step: undefined } : { result }),
    });
  }

  private renderChoice(figures: readonly Shareable[], chosen: Shareable | undefined, lang: Lang): unknown {
    // On Solve the one figure is the page's input.
    if (figures.length === 0 || this.state.place === "solve") return nothing;
    const nameOf = ({ shownTitle, shownParams: shown }: Shareable): string =>
      shownTitle ?? [shown.mistake, shown.input?.replaceAll("\n", " / ").slice(0, 40)].filter(Boolean).join(" · ");
    const choices = [...figures.map(nameOf), WORDS.page[lang]].map((name, index) => [`${index}`, name] as const);
    const choose = (index: string): void => {
      this.choice = figures[Number(index)] ?? "page";
    };
    return renderSelect(WORDS.what[lang], choices, `${chosen ? figures.indexOf(chosen) : figures.length}`, choose);
  }

  protected renderContent(lang: Lang): unknown {
    const { page } = this.state;
    const { figures } = this.onScreen;
    // In a lesson, share the lesson itself unless a figure is in view.
    const isLesson = this.state.place === "learn" && !this.state.view;
    const meant = isLesson ? figures.find(isInView) : figures.at(0);
    const figure = this.choice === "page" ? undefined : (figures.find((one) => one === this.choice) ?? meant);
    const shown = figure?.shownParams ?? this.pageParams;
    // The tree and the comparison cannot hide the answer.
    const hiding = !shown.view && (this.hiding ?? shown.hideAnswer === "true");
    const params = { ...shown, lang, hideAnswer: hiding ? "true" : undefined, step: hiding ? undefined : shown.step };
    const link = this.linkTo(figure, params);
    const snippets = snippetsOf({ origin: location.origin, definition: page.definition, lang, params, link });
    const hide = (): void => {
      this.hiding = !hiding;
    };
    const form = (kind: keyof typeof FORMS): TemplateResult => {
      const [{ name, use }, text] = [FORMS[kind], snippets[kind]];
      return html`<div class="stack form" role="group" aria-label=${name[lang]}>
        <div class="row">
          <p><b>${name[lang]}</b> <span class="quiet">${use[lang]}</span></p>
          ${renderCopy(WORDS.copy[lang], text, lang)}
        </div>
        ${
          text
            ? html`<textarea
                readonly
                rows="3"
                aria-label=${name[lang]}
                .value=${text}
                @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}
              ></textarea>`
            : html`<p class="notice">${WORDS.tooLong[lang]}</p>`
        }
      </div>`;
    };
    const hider = html`<label class="check">
      <input type="checkbox" .checked=${hiding} @change=${hide} />${WORDS.hide[lang]}
    </label>`;
    const kinds = (Object.keys(FORMS) as (keyof typeof FORMS)[]).filter((kind) => !shown.view || kind !== "markdown");
    const local = ["127.0.0.1", "localhost"].includes(location.hostname);
    return html`${this.renderChoice(figures, figure, lang)}
      ${shown.view ? nothing : hider}
      ${local ? html`<p class="quiet">${WORDS.local[lang]}</p>` : nothing}
      <div class="split">
        <div class="stack">${kinds.map(form)}</div>
        ${
          snippets.picture
            ? html`<div class="stack">
                <h3>${WORDS.preview[lang]}</h3>
                <img src=${snippets.picture} alt=${page.definition.title[lang]} />
              </div>`
            : nothing
        }
      </div>`;
  }
}

define("gaji-share-panel", SharePanel);
