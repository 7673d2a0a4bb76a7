import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { Lang, Prose } from "../../lib/prose.js";
import { renderCopy } from "../ui/controls.js";
import { define } from "../ui/dom.js";
import { elementSnippet } from "../ui/element-snippet.js";
import { renderFailure } from "../ui/failure.js";
import { Lazy } from "../ui/lazy.js";
import { type Attributes, applyAttributes, attributeOf } from "../ui/links.js";
import { renderCode, renderTabs } from "./code.js";
import type { ElementExample } from "./examples.js";
import { COPY, LiveExample } from "./live-example.js";
import { renderSetting, settingStyles } from "./settings.js";
import { renderTheme, styleOf, themeControlStyles } from "./theme-controls.js";

const WORDS = {
  element: { en: "Element", ko: "엘리먼트" },
  controls: { en: "Controls", ko: "설정" },
  attributes: { en: "Attributes", ko: "속성" },
  theme: { en: "Theme", ko: "테마" },
  snippet: { en: "Paste this into your page", ko: "내 페이지에 붙여 넣을 코드" },
  events: { en: "Events, newest first", ko: "이벤트 (최근 것부터)" },
  noEvents: { en: "None yet. Use the element.", ko: "아직 없습니다. 엘리먼트를 조작해 보세요." },
  api: {
    en: "Only the snippet gets this api, because this page calls no other site.",
    ko: "이 페이지는 다른 사이트에 요청하지 않으므로 api는 복사할 코드에만 들어갑니다.",
  },
} satisfies Record<string, Prose>;

const MAX_EVENTS = 20;
const MAX_DETAIL = 300;

/** An example's element, and what it has fired. */
interface Stage {
  element: HTMLElement;
  log: { name: string; detail: string }[];
  /** The example's attributes as the manual gave them, whose controls stand first. */
  given: string[];
}

/** An element, live, with controls for its attributes and styles, its events, and the snippet that makes it. */
class Playground extends LiveExample {
  static override styles: CSSResultGroup = [
    LiveExample.styles,
    settingStyles,
    themeControlStyles,
    css`
      .stage {
        min-height: 360px;
        padding: clamp(6px, 1.6vw, 16px);
        background: radial-gradient(var(--line) 1px, transparent 1px) 0 0 / 16px 16px;
      }
      .controls {
        display: flex;
        flex-direction: column;
        max-height: 340px;
        border-top: 1px solid var(--line);
      }
      .controls .stack {
        gap: 6px;
        padding: 12px;
        overflow: auto;
      }
      .head .quiet {
        padding-left: 6px;
      }
      .names button {
        font-family: ui-monospace, SFMono-Regular, Menlo, Consolas, "DejaVu Sans Mono", monospace;
      }
      .log {
        height: 96px;
        padding: 8px 14px;
        overflow: auto;
        outline-offset: -2px;
        font-size: 13px;
      }
      .log p {
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      @media (min-width: 900px) {
        .workspace {
          display: grid;
          grid-template-columns: minmax(0, 1fr) 320px;
        }
        /* As tall as the stage, whatever it holds. */
        .controls {
          height: 0;
          min-height: 100%;
          max-height: none;
          border-top: 0;
          border-left: 1px solid var(--line);
        }
      }
    `,
  ];

  @property({ type: Array }) examples: ElementExample[] = [];

  @state() private chosen = 0;
  @state() private pane?: "attributes" | "theme";
  private readonly stages = new Map<ElementExample, Stage>();
  private readonly scripts = new Lazy(this);
  /** The Content-Security-Policy allows no `<style>`, so the example's rules go in a sheet. */
  private readonly sheet = new CSSStyleSheet();

  private get example(): ElementExample {
    return this.examples[this.chosen];
  }

  private stageOf(example: ElementExample): Stage {
    const known = this.stages.get(example);
    if (known) return known;
    const stage = { element: document.createElement(example.tag), log: [], given: Object.keys(example.attributes) };
    for (const name of example.offers.events) {
      stage.element.addEventListener(name, (event) => this.hear(example, event as CustomEvent));
    }
    this.stages.set(example, stage);
    return stage;
  }

  /** Logs an event. If it tells of something that the reader changed, the controls and the snippet follow. */
  private hear(example: ElementExample, { type, detail }: CustomEvent): void {
    const stage = this.stageOf(example);
    stage.log = [{ name: type, detail: JSON.stringify(detail).slice(0, MAX_DETAIL) }, ...stage.log].slice(
      0,
      MAX_EVENTS,
    );
    const changes: Record<string, object> = {
      "gaji-change": detail,
      "gaji-search": detail,
      "gaji-step": { step: detail.step },
      "gaji-reveal": { hideAnswer: undefined },
    };
    for (const [name, value] of Object.entries(changes[type] ?? {})) {
      this.setAttributeOf(example, attributeOf(name), value?.toString() || undefined);
    }
    this.requestUpdate();
  }

  private setAttributeOf({ attributes }: ElementExample, name: string, value: string | undefined): void {
    if (value === undefined) delete attributes[name];
    else attributes[name] = value;
    this.requestUpdate();
  }

  protected override firstUpdated(): void {
    const root = this.renderRoot as ShadowRoot;
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, this.sheet];
  }

  protected override willUpdate(): void {
    const { example } = this;
    const live = example.offers.attributes.filter(({ name }) => name !== "api");
    const attributes: Attributes = live.map(({ name }) => [name, example.attributes[name]]);
    // On its own page the element would follow that page's language, so here it follows this one's.
    applyAttributes(this.stageOf(example).element, [
      ...attributes.filter(([name]) => name !== "lang"),
      ["lang", example.attributes.lang ?? this.lang],
    ]);
    this.sheet.replaceSync(styleOf(example).join("\n"));
  }

  protected renderContent(lang: Lang): unknown {
    const { example } = this;
    const { element, log } = this.stageOf(example);
    const { script } = example;
    // It is the very script that the snippet names.
    const loaded = this.presence.seen ? this.scripts.get(script, () => import(script), lang) : {};
    const rules = styleOf(example);
    const snippet = [
      ...(rules.length > 0 ? ["<style>", ...rules.map((rule) => `  ${rule}`), "</style>"] : []),
      elementSnippet(`${location.origin}${script}`, example.tag, Object.entries(example.attributes)),
    ].join("\n");
    const tags = this.examples.map(({ tag }, index) => [index, `<${tag}>`] as const);
    const entry = ({ name, detail }: Stage["log"][0]): TemplateResult =>
      html`<p><code><b class="key">${name}</b> ${detail}</code></p>`;

    return html`<div class="head names">
        ${renderTabs(WORDS.element[lang], tags, this.chosen, (chosen) => Object.assign(this, { chosen }))}
      </div>
      <div class="dark snippet">
        <div class="head">
          <span class="quiet">${WORDS.snippet[lang]}</span>${renderCopy(COPY[lang], snippet, lang)}
        </div>
        ${renderCode(snippet, WORDS.snippet[lang])}
      </div>
      <div class="workspace">
        <div class="stage">${renderFailure(loaded, lang)}${element}</div>
        ${this.renderControls(lang)}
      </div>
      <div class="dark">
        <div class="head"><span class="quiet">${WORDS.events[lang]}</span></div>
        <div class="log" role="group" tabindex="0" aria-label=${WORDS.events[lang]}>
          ${log.length > 0 ? log.map(entry) : html`<p class="quiet">${WORDS.noEvents[lang]}</p>`}
        </div>
      </div>`;
  }

  private renderControls(lang: Lang): TemplateResult {
    const { example } = this;
    const { attributes, offers } = example;
    this.pane ??= Object.keys(example.style).length > 0 ? "theme" : "attributes";
    const panes = (["attributes", "theme"] as const).map((pane) => [pane, WORDS[pane][lang]] as const);
    const first = new Set(["input", ...this.stageOf(example).given]);
    const settings = [true, false].flatMap((isFirst) =>
      offers.attributes.filter(({ name }) => first.has(name) === isFirst),
    );
    const controls = settings.map((one) =>
      renderSetting(one, attributes[one.name], (value) => this.setAttributeOf(example, one.name, value), lang),
    );
    const edit = (change: Partial<ElementExample>): void => {
      Object.assign(example, change);
      this.requestUpdate();
    };
    const note = attributes.api ? html`<p class="quiet">${WORDS.api[lang]}</p>` : nothing;
    const content = this.pane === "theme" ? renderTheme(example, edit, lang) : [controls, note];
    return html`<div class="controls">
      <div class="head">
        ${renderTabs(WORDS.controls[lang], panes, this.pane, (pane) => Object.assign(this, { pane }))}
      </div>
      ${keyed(`${this.chosen} ${this.pane}`, html`<div class="stack">${content}</div>`)}
    </div>`;
  }
}

define("gaji-playground", Playground);
