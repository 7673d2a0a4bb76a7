import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { html as staticHtml, unsafeStatic } from "lit/static-html.js";
import type { Lang, Prose } from "../../lib/prose.js";
import { Lazy } from "../ui/lazy.js";
import { Panel } from "./panel.js";
import type { View, Views } from "./route.js";

const WORDS = {
  input: { en: "This needs a valid input above.", ko: "먼저 위의 입력을 고쳐 주세요." },
  spoiler: { en: "This view gives the answer away.", ko: "이 화면을 열면 정답이 보입니다." },
  reveal: { en: "Show the answer", ko: "정답 보기" },
} satisfies Record<string, Prose>;

type Names = Pick<View, "title" | "blurb">;

/** A place that holds views: a button for each, and the one that is open. */
export abstract class ViewPlace extends Panel {
  static override styles: CSSResultGroup = [
    Panel.styles,
    css`
      .views {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(150px, 1fr));
        gap: 8px;
      }
      .views button {
        flex-direction: column;
        align-items: start;
        justify-content: start;
        gap: 2px;
        padding: 12px 14px;
        border-radius: 12px;
        text-align: left;
      }
      .views small {
        color: var(--muted);
        font-size: 0.85em;
      }
      .views [aria-pressed="true"] {
        background: color-mix(in srgb, var(--accent) 9%, var(--surface));
        box-shadow: inset 0 0 0 1px var(--accent);
        color: var(--accent);
      }
      .view {
        min-height: 60vh;
        scroll-margin-top: 24px;
      }
      .view > h2:focus-visible {
        outline: none;
      }
    `,
  ];

  protected abstract readonly views: Views;
  protected readonly lazy: Lazy = new Lazy(this);

  /** Whether the open view needs the whole screen, and so must begin at its top. */
  protected get fillsScreen(): boolean {
    return false;
  }

  /** Scrolls to the open view, and focuses its heading. */
  async reveal(): Promise<void> {
    await this.updateComplete;
    const heading = this.renderRoot.querySelector<HTMLElement>(".view > h2");
    heading?.focus({ preventScroll: true });
    const top = heading?.getBoundingClientRect().top ?? 0;
    if (this.fillsScreen || top < 0 || top > innerHeight / 2) heading?.parentElement?.scrollIntoView();
  }

  /** `home` names a first button, for the place with no view open. */
  protected renderButtons(label: string, lang: Lang, home?: Names): TemplateResult {
    const button = (view: string | undefined, { title, blurb }: Names): TemplateResult =>
      html`<button aria-pressed=${view === this.state.view} @click=${() => this.change({ params: { view } })}>
        <b>${title[lang]}</b> <small>${blurb[lang]}</small>
      </button>`;
    return html`<nav class="views" aria-label=${label}>
      ${home && button(undefined, home)}${Object.entries(this.views).map(([name, view]) => button(name, view))}
    </nav>`;
  }

  protected renderView(name: string, lang: Lang): TemplateResult {
    const { title, guidance } = this.views[name];
    return html`<section class="view card stack" aria-labelledby="title">
      <h2 id="title" tabindex="-1">${title[lang]}</h2>
      ${guidance && html`<p class="lead">${guidance[lang]}</p>`} ${this.renderPanel(name, lang)}
    </section>`;
  }

  private renderPanel(name: string, lang: Lang): unknown {
    const { searches, load } = this.views[name];
    if (searches && !this.state.clean) return html`<p class="notice">${WORDS.input[lang]}</p>`;
    if (searches && this.state.params.hideAnswer === "true") {
      const reveal = (): void => this.change({ params: { hideAnswer: undefined } });
      return html`<div class="notice">
        <p>${WORDS.spoiler[lang]}</p>
        <div class="row"><button @click=${reveal}>${WORDS.reveal[lang]}</button></div>
      </div>`;
    }
    const script = this.lazy.get(name, load, lang);
    if (!script.value) return this.renderWaiting(script);
    const tag = unsafeStatic(`gaji-${name}-panel`);
    return keyed(this.state.page, staticHtml`<${tag} .state=${this.state}></${tag}>`);
  }
}
