import { type CSSResultGroup, css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, query, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { upTo } from "../../lib/numbers.js";
import { linesOf } from "../../lib/reader/segments.js";
import { enteredIn, pageStyles } from "./controls.js";
import { define, emit } from "./dom.js";
import { theme } from "./theme.js";

const LINE_HEIGHT = 22;
/** Only the numbers in view are drawn, however long the paste. */
const GUTTER_LINES = 60;

/** A phone's keyboard pastes by inserting the text all at once. */
const isPaste = ({ inputType, data }: InputEvent): boolean =>
  inputType === "insertFromPaste" || (inputType === "insertText" && (data?.length ?? 0) > 4);

/** A text box with line numbers, which can point at one line. It fires `text-typed` with `{ text, pasted }`. */
export class PasteBox extends LitElement {
  static override styles: CSSResultGroup = [
    theme,
    pageStyles,
    css`
      .frame {
        position: relative;
        overflow: hidden;
        border-radius: 8px;
        background: var(--surface);
      }
      .frame textarea {
        position: relative;
        display: block;
        width: 100%;
        height: var(--paste-height, 146px);
        padding: 6px 8px 6px 46px;
        background: none;
        line-height: ${LINE_HEIGHT}px;
        white-space: pre;
        resize: vertical;
        outline-offset: -2px;
      }
      .frame textarea[aria-invalid="true"] {
        border-color: var(--red);
      }
      .gutter {
        position: absolute;
        inset: 0 auto 0 0;
        width: 38px;
        background: var(--sunken);
      }
      .numbers {
        position: absolute;
        width: 32px;
        color: var(--muted);
        font-size: 12px;
        line-height: ${LINE_HEIGHT}px;
        text-align: right;
        white-space: pre;
      }
      .fault {
        position: absolute;
        width: 100%;
        height: ${LINE_HEIGHT}px;
        border-left: 4px solid var(--red);
        background: color-mix(in srgb, var(--red) 14%, transparent);
      }
    `,
  ];

  @property() text = "";
  @property() label = "";
  @property() placeholder = "";
  @property({ type: Boolean }) invalid = false;
  /** Whether the text is not the user's own, as a sample is not. A paste then replaces all of it. */
  @property({ type: Boolean }) untouched = false;
  @property({ type: Number }) faultyLine?: number;
  @state() private scrolled = 0;
  @query("textarea") private readonly box!: HTMLTextAreaElement;

  /** Selects a line, and brings it into view. */
  select(line: number): void {
    const lines = linesOf(this.box.value);
    const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
    this.box.focus();
    this.box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    this.scrollToLine(line);
  }

  protected override updated(changed: PropertyValues<this>): void {
    // While someone types, the box stays where they are.
    if (changed.has("faultyLine") && this.faultyLine && !this.box.matches(":focus")) this.scrollToLine(this.faultyLine);
  }

  private scrollToLine(line: number): void {
    this.box.scrollTop = (line - 2) * LINE_HEIGHT;
  }

  protected override render(): TemplateResult {
    const topOf = (line: number): string => `top:${7 + (line - 1) * LINE_HEIGHT - this.scrolled}px`;
    const above = Math.floor(this.scrolled / LINE_HEIGHT);
    const shown = Math.max(0, Math.min(GUTTER_LINES, linesOf(this.text).length - above));
    const numbers = upTo(shown).map((line) => above + line);
    const typed = (event: InputEvent): void =>
      emit(this, "text-typed", { text: enteredIn(event), pasted: isPaste(event) });
    // A paste over a selection is meant for that selection alone.
    const selectAll = (): void => {
      if (this.untouched && this.box.selectionStart === this.box.selectionEnd) this.box.select();
    };
    const scroll = (): void => {
      this.scrolled = this.box.scrollTop;
    };
    return html`<div class="frame">
      <div class="gutter" aria-hidden="true">
        <div class="numbers" .style=${topOf(above + 1)}>${numbers.join("\n")}</div>
      </div>
      ${this.faultyLine ? html`<div class="fault" .style=${topOf(this.faultyLine)}></div>` : nothing}
      <textarea
        aria-label=${this.label}
        aria-invalid=${this.invalid}
        placeholder=${this.placeholder}
        wrap="off"
        spellcheck="false"
        autocapitalize="off"
        autocomplete="off"
        .value=${live(this.text)}
        @paste=${selectAll}
        @beforeinput=${(event: InputEvent) => isPaste(event) && selectAll()}
        @input=${typed}
        @scroll=${scroll}
      ></textarea>
    </div>`;
  }
}

define("gaji-paste-box", PasteBox);
