import { html, nothing, type ReactiveController, type ReactiveElement, type TemplateResult } from "lit";
import type { Lang, Prose } from "../../lib/prose.js";

const NAMES = {
  code: { en: "Code", ko: "코드" },
  problem: { en: "Problem", ko: "문제" },
  tests: { en: "Tests", ko: "테스트" },
  result: { en: "Result", ko: "결과" },
  history: { en: "History", ko: "기록" },
  group: { en: "Group", ko: "스터디" },
} satisfies Record<string, Prose>;

export type Tab = keyof typeof NAMES;

const LABEL: Prose = { en: "What to show", ko: "볼 내용" };

/** From this width the editor is always in view, beside the other tabs. */
export const WIDE_PX = 900;

const STEPS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowRight: 1 };

/** Which tab is open. On a narrow screen the editor is one of them. */
export class Tabs implements ReactiveController {
  private side: Exclude<Tab, "code"> = "problem";
  private isOnCode = true;
  private readonly wide = matchMedia(`(min-width: ${WIDE_PX}px)`);

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostConnected(): void {
    this.wide.addEventListener("change", this.update);
  }

  hostDisconnected(): void {
    this.wide.removeEventListener("change", this.update);
  }

  get current(): Tab {
    return this.isOnCode && !this.wide.matches ? "code" : this.side;
  }

  open(tab: Tab): void {
    this.isOnCode = tab === "code";
    if (tab !== "code") this.side = tab;
    this.update();
  }

  /** `signs` go beside the tabs' names. */
  renderList(hasGroup: boolean, signs: Partial<Record<Tab, unknown>>, lang: Lang): TemplateResult {
    const isOffered = (tab: Tab): boolean => (tab === "code" ? !this.wide.matches : tab !== "group" || hasGroup);
    const tabs = (Object.keys(NAMES) as Tab[]).filter(isOffered);
    const { current } = this;
    const move = ({ key }: KeyboardEvent): void => {
      const step = STEPS[key];
      if (!step) return;
      const next = tabs[(tabs.indexOf(current) + step + tabs.length) % tabs.length];
      this.open(next);
      this.host.renderRoot.querySelector<HTMLElement>(`#tab-${next}`)?.focus();
    };
    const one = (tab: Tab): TemplateResult =>
      html`<button
        role="tab"
        id="tab-${tab}"
        aria-controls=${tab}
        aria-selected=${tab === current}
        tabindex=${tab === current ? 0 : -1}
        @click=${() => this.open(tab)}
      >${NAMES[tab][lang]}${signs[tab]}</button>`;
    return html`<div class="tabs" role="tablist" aria-label=${LABEL[lang]} @keydown=${move}>${tabs.map(one)}</div>`;
  }

  /** A closed pane keeps its contents, and so its scroll and its replay. */
  renderPane(tab: Tab, contents: unknown): TemplateResult {
    const isBeside = tab === "code" && this.wide.matches;
    return html`<div
      id=${tab}
      class=${tab === "code" ? "code" : "pane"}
      role=${isBeside ? nothing : "tabpanel"}
      aria-labelledby=${isBeside ? nothing : `tab-${tab}`}
      tabindex=${tab === "code" ? nothing : 0}
      ?hidden=${!isBeside && tab !== this.current}
    >${contents}</div>`;
  }

  private readonly update = (): void => this.host.requestUpdate();
}
