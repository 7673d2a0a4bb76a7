import { type CSSResultGroup, html, LitElement, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import type { Params } from "../../../lib/api.js";
import type { Programs } from "../../../lib/programs.js";
import type { Lang, Prose } from "../../../lib/prose.js";
import { pageStyles } from "../../ui/controls.js";
import { renderFailure } from "../../ui/failure.js";
import { type Pending, Requests } from "../../ui/requests.js";
import { theme } from "../../ui/theme.js";
import { apiUrlOf, languageOf } from "../attributes.js";
import { Presence } from "../presence.js";

const LOADING: Prose = { en: "Working…", ko: "불러오는 중…" };

/** An element that shows what a puzzle's function says of a search. It asks nothing until it is near the viewport. */
export abstract class Figure extends LitElement {
  static override styles: CSSResultGroup = [theme, pageStyles];

  /** `en` or `ko`. Default: the language of the page around it, or else the browser's. */
  @property() override lang = "";

  /** Where the functions are. Default: `/api` on the host that served the script. */
  @property() api?: string;

  protected readonly presence: Presence = new Presence(this);
  private readonly requests = new Requests(this, 80);

  protected abstract readonly puzzle: string;
  protected abstract renderContent(lang: Lang): unknown;

  /** The address of a page or file of the site that the functions belong to. */
  protected siteUrl(path: string): string {
    return new URL(`..${path}`, new URL(`${apiUrlOf(this.api)}/`, location.href)).href;
  }

  protected ask<Value>(path: string, params: Params): Pending<Value> {
    return this.get(`${apiUrlOf(this.api)}/${this.puzzle}${path}`, { ...params, lang: languageOf(this) });
  }

  protected programs(): Pending<Programs> {
    return this.get(this.siteUrl(`/programs/${this.puzzle}.json`));
  }

  /** Forgets every reply, so that the next update asks again. */
  protected askAfresh(): void {
    this.requests.hostDisconnected();
    this.requestUpdate();
  }

  private get<Value>(url: string, params?: Params): Pending<Value> {
    return this.presence.seen ? this.requests.get({ url, params }, languageOf(this)) : {};
  }

  /** A loading message, or the first failure among these requests. */
  protected renderWaiting(...all: readonly Pending<unknown>[]): unknown {
    const [failed, lang] = [all.find(({ failure }) => failure), languageOf(this)];
    return failed ? renderFailure(failed, lang) : html`<p class="quiet waiting">${LOADING[lang]}</p>`;
  }

  protected override render(): TemplateResult {
    const lang = languageOf(this);
    return html`<div class="frame" part="frame" lang=${lang}>${this.renderContent(lang)}</div>`;
  }
}
