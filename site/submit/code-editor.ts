import { type CSSResultGroup, css, html, LitElement, type PropertyValues, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { enteredIn } from "../ui/controls.js";
import { define, emit } from "../ui/dom.js";
import type { CodeMirror, Contents } from "./codemirror.js";

/** The editor. It is a plain text box until CodeMirror has come, or if it never does. Edits go up as `source-edit`. */
export class CodeEditor extends LitElement {
  static override styles: CSSResultGroup = css`
    :host {
      display: block;
      overflow: hidden;
      background: var(--surface);
      font: 14px / 1.5 ui-monospace, SFMono-Regular, Menlo, Consolas, "DejaVu Sans Mono", monospace;
    }
    /* iOS zooms in on anything smaller. */
    @media (pointer: coarse) {
      :host {
        font-size: 16px;
      }
    }
    textarea {
      box-sizing: border-box;
      width: 100%;
      height: 100%;
      padding: 4px 8px;
      border: 0;
      background: none;
      color: inherit;
      font: inherit;
    }
    #mount:not(:empty),
    #mount .cm-editor {
      height: 100%;
      outline: 0;
    }
    #mount .cm-scroller {
      font: inherit;
    }
    #mount .cm-content {
      caret-color: var(--ink);
    }
    #mount .cm-gutters {
      padding-left: 6px;
      border: 0;
      background: var(--surface);
      color: var(--muted);
    }
    #mount :is(.cm-activeLine, .cm-activeLineGutter) {
      background-color: transparent;
    }
    #mount .cm-focused .cm-activeLine:not(.marked, .followed) {
      background-color: color-mix(in srgb, var(--muted) 8%, transparent);
    }
    #mount .cm-focused .cm-activeLineGutter {
      color: var(--ink);
      font-weight: 700;
    }
    #mount .cm-line {
      padding-left: 10px;
    }
    #mount .cm-placeholder {
      max-width: min(70vw, 44ch);
      white-space: normal;
      word-break: keep-all;
    }
    #mount .cm-placeholder,
    .tok-comment {
      color: var(--muted);
    }
    #mount .marked {
      background-color: color-mix(in srgb, var(--red) 12%, transparent);
      box-shadow: inset 3px 0 var(--red);
    }
    #mount .followed {
      background-color: color-mix(in srgb, var(--blue) 12%, transparent);
      box-shadow: inset 3px 0 var(--blue);
    }
    .tok-keyword,
    .tok-meta {
      color: var(--hue-3);
    }
    .tok-number,
    .tok-bool {
      color: var(--blue);
    }
    .tok-string,
    .tok-string2 {
      color: var(--hue-1);
    }
    .tok-typeName {
      color: var(--accent);
    }
  `;

  @property({ attribute: false }) contents!: Contents;

  private codeMirror: CodeMirror | undefined;

  focusLine(line: number): void {
    this.codeMirror?.focus(line);
  }

  protected override async firstUpdated(): Promise<void> {
    const loaded = await import("./codemirror.js").catch(() => undefined);
    if (!loaded) return;
    const hadFocus = this.matches(":focus-within");
    const mount = this.renderRoot.querySelector("#mount") as Element;
    this.codeMirror = new loaded.CodeMirror(mount, this.contents.source, (edit) => emit(this, "source-edit", edit));
    if (hadFocus) this.codeMirror.focus();
    this.codeMirror.show(this.contents);
    this.requestUpdate();
  }

  protected override updated(changed: PropertyValues<this>): void {
    const [before, now] = [changed.get("contents"), this.contents];
    if (!before || JSON.stringify(before) === JSON.stringify(now)) return;
    this.codeMirror?.show(now);
    if (now.marked.length > 0 && now.marked[0] !== before.marked[0]) this.codeMirror?.reveal(now.marked[0]);
    else if (now.followed && now.followed !== before.followed) this.codeMirror?.reveal(now.followed);
  }

  protected override render(): TemplateResult {
    const { source, label, hint } = this.contents;
    const box = html`<textarea
      aria-label=${label}
      placeholder=${hint}
      spellcheck="false"
      autocapitalize="off"
      .value=${live(source)}
      @input=${(event: Event) => emit(this, "source-edit", { source: enteredIn(event) })}
    ></textarea>`;
    return html`<div id="mount"></div>${this.codeMirror ? "" : box}`;
  }
}

define("gaji-code-editor", CodeEditor);
