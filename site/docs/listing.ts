import { type CSSResultGroup, css, html, nothing } from "lit";
import { property } from "lit/decorators.js";
import type { Lang, Prose } from "../../lib/prose.js";
import { renderCopy } from "../ui/controls.js";
import { define } from "../ui/dom.js";
import { renderCode } from "./code.js";
import { MANUAL_ORIGIN } from "./examples.js";
import { COPY, LiveExample } from "./live-example.js";

const PREVIEW: Prose = { en: "What this snippet shows", ko: "이 코드의 결과" };

const LANGUAGE_NAMES: Record<string, string> = { sh: "Shell", js: "JavaScript", ts: "TypeScript", html: "HTML" };

/** Code from the manual, with this site's address in it. An iframe or an image is also shown. */
class Listing extends LiveExample {
  static override styles: CSSResultGroup = [
    LiveExample.styles,
    css`
      img {
        display: block;
        max-width: calc(100% - 24px);
        margin: 12px auto;
      }
      iframe {
        display: block;
        width: 100%;
        height: 560px;
        border: 0;
      }
    `,
  ];

  @property() code = "";
  @property() language = "";

  protected renderContent(lang: Lang): unknown {
    const code = this.code.replaceAll(MANUAL_ORIGIN, location.origin);
    const name = LANGUAGE_NAMES[this.language] ?? this.language;
    return html`<div class="dark">
        <div class="head"><span class="quiet">&ensp;${name}</span>${renderCopy(COPY[lang], code, lang)}</div>
        ${renderCode(code, name)}
      </div>
      ${this.renderPreview(code, lang)}`;
  }

  private renderPreview(code: string, lang: Lang): unknown {
    const [, tag, address] = code.replaceAll("&amp;", "&").match(/^<(iframe|img) src="([^"]+)"/) ?? [];
    if (tag === "img") return html`<img src=${address} alt=${PREVIEW[lang]} loading="lazy" />`;
    return tag ? html`<iframe src=${address} title=${PREVIEW[lang]} loading="lazy"></iframe>` : nothing;
  }
}

define("gaji-listing", Listing);
