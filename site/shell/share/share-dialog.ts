import { type CSSResultGroup, css, html } from "lit";
import type { Lang, Prose } from "../../../lib/prose.js";
import { define, emit } from "../../ui/dom.js";
import { Lazy } from "../../ui/lazy.js";
import { Panel } from "../panel.js";

const WORDS = {
  share: { en: "Share", ko: "공유" },
  close: { en: "Close", ko: "닫기" },
  input: { en: "Only a valid input can be shared.", ko: "입력을 고친 뒤에 공유할 수 있습니다." },
} satisfies Record<string, Prose>;

/** Share opens over the page, so that what it shares is still open under it. It fires `share-closed`. */
class ShareDialog extends Panel {
  static override styles: CSSResultGroup = [
    Panel.styles,
    css`
      dialog {
        width: min(1080px, 100% - 16px);
        max-width: none;
        max-height: calc(100% - 24px);
        margin-top: clamp(8px, 2vh, 48px);
        color: inherit;
      }
      dialog::backdrop {
        background: rgb(10 16 12 / 0.55);
      }
      .row {
        justify-content: space-between;
      }
    `,
  ];

  private readonly lazy = new Lazy(this);

  private get dialog(): HTMLDialogElement | null {
    return this.renderRoot.querySelector("dialog");
  }

  protected override firstUpdated(): void {
    this.dialog?.showModal();
  }

  protected renderContent(lang: Lang): unknown {
    const script = this.lazy.get("share", () => import("./share-panel.js"), lang);
    const panel = script.value
      ? html`<gaji-share-panel .state=${this.state}></gaji-share-panel>`
      : this.renderWaiting(script);
    return html`<dialog class="card" aria-labelledby="title" @close=${() => emit(this, "share-closed", {})}>
      <div class="row">
        <h2 id="title">${WORDS.share[lang]}</h2>
        <button @click=${() => this.dialog?.close()}>${WORDS.close[lang]}</button>
      </div>
      ${this.state.clean ? panel : html`<p class="notice">${WORDS.input[lang]}</p>`}
    </dialog>`;
  }
}

define("gaji-share-dialog", ShareDialog);
