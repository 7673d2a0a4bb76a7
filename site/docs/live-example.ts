import { type CSSResultGroup, html, LitElement, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import type { Lang, Prose } from "../../lib/prose.js";
import { Presence } from "../elements/presence.js";
import { pageStyles } from "../ui/controls.js";
import { langFor } from "../ui/dom.js";
import { theme } from "../ui/theme.js";
import { codeStyles } from "./code.js";

export const COPY: Prose = { en: "Copy", ko: "복사" };

/** A live example of the docs. Its controls are in the page's language, though the text around it is English. */
export abstract class LiveExample extends LitElement {
  static override styles: CSSResultGroup = [theme, pageStyles, codeStyles];

  @property() override lang = "";

  protected readonly presence: Presence = new Presence(this);

  protected abstract renderContent(lang: Lang): unknown;

  protected override render(): TemplateResult {
    return html`<div class="frame"><div class="panel">${this.renderContent(langFor(this.lang))}</div></div>`;
  }
}
