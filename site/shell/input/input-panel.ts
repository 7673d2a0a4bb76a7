import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { query, state } from "lit/decorators.js";
import type { Refusal } from "../../../lib/problem.js";
import type { Lang, Prose } from "../../../lib/prose.js";
import { decode } from "../../../lib/reader/encoding.js";
import { read } from "../../../lib/reader/index.js";
import { MAX_INPUT_BYTES, tooLarge } from "../../../lib/text-form.js";
import { renderIcon } from "../../ui/controls.js";
import { define, emit } from "../../ui/dom.js";
import { renderCases, renderFailure } from "../../ui/failure.js";
import type { PasteBox } from "../../ui/paste-box.js";
import { changedRules, judgeInput, newInput, newPuzzle, Panel, textOf } from "../panel.js";
import { isSourceCode, otherReaderOf, rivalOf } from "../recognition.js";
import { renderDoubt, renderOpenIn, renderSetAside } from "./notices.js";
import "../../ui/paste-box.js";

const WORDS = {
  input: { en: "Input", ko: "입력" },
  samples: { en: "Samples", ko: "예제" },
  sample: { en: "Sample", ko: "예제" },
  open: { en: "Open a file", ko: "파일 열기" },
  hint: { en: "Paste, type or drop a file", ko: "붙여 넣거나 파일을 끌어다 놓으세요" },
  program: {
    en: "That looks like a program, and this box takes an input.",
    ko: "소스 코드를 붙여 넣으셨네요. 여기는 입력을 넣는 칸입니다.",
  },
  submit: { en: "Take it to Submit", ko: "이 코드 제출하러 가기" },
  original: { en: "Back to the original rules", ko: "원래 규칙으로 되돌리기" },
} satisfies Record<string, Prose>;

const LIMITS: Record<string, (value: string) => Prose> = {
  maxNodes: (nodes) => ({ en: `Remove the limit of ${nodes} nodes`, ko: `노드 ${nodes}개 제한 없애기` }),
  timeLimitMs: (ms) => ({ en: `Reset the time limit of ${ms} ms`, ko: `제한 시간(${ms} ms) 되돌리기` }),
};

const isFrontPage = (): boolean => location.pathname === "/";

const FOLDER = "M3 6h6l2 3h10v10H3z";

/** The paste box, the samples and the input's errors. It fires `puzzle-switch` when the text is another puzzle's. */
class InputPanel extends Panel {
  static override styles: CSSResultGroup = [
    Panel.styles,
    css`
      .stack {
        gap: 8px;
      }
      .head b {
        margin-right: 6px;
      }
      .samples {
        gap: 3px;
      }
      .samples .quiet {
        margin-right: 2px;
        font-size: 0.8em;
      }
      .samples button {
        min-width: 27px;
        min-height: 32px;
        padding: 0;
      }
      .samples .open {
        min-width: 32px;
        margin-left: auto;
        color: var(--muted);
      }
      @media (max-width: 799px) {
        .head {
          display: none;
        }
        .samples button {
          min-width: 32px;
        }
      }
    `,
  ];

  @state() private fileRefusal?: Refusal;
  @query("gaji-paste-box") private readonly box!: PasteBox;
  @query("input") private readonly picker!: HTMLInputElement;

  protected renderContent(lang: Lang): unknown {
    const { page, clean } = this.state;
    const text = textOf(this.state);
    const program = isSourceCode(text);
    const failure = (this.fileRefusal ?? (program ? undefined : this.state.refusal))?.toProblem(lang);
    const cases = renderCases(failure?.cases, lang, (chosen) => this.choose(chosen));
    const changed = changedRules(this.state).length > 0;
    const sample = (input: string, index: number): TemplateResult =>
      html`<button
        aria-label="${WORDS.sample[lang]} ${index + 1}"
        aria-pressed=${input === clean && !changed}
        @click=${() => this.choose(input)}
      >
        ${index + 1}
      </button>`;
    const drop = (event: DragEvent): void => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      void this.open(event.dataTransfer.files[0]);
    };
    const open = WORDS.open[lang];
    const restore = (): void => this.change(judgeInput(page, clean ?? ""));
    return html`<p class="head"><b>${WORDS.input[lang]}</b> <span class="quiet">${WORDS.hint[lang]}</span></p>
      <gaji-paste-box
        .text=${text}
        .untouched=${this.state.private.typed === undefined}
        .label=${WORDS.input[lang]}
        .placeholder=${page.definition.samples[2]}
        .invalid=${Boolean(this.state.refusal) && !program}
        .faultyLine=${failure?.line}
        @text-typed=${({ detail }: CustomEvent) => this.type(detail.text, detail.pasted)}
        @dragover=${(event: DragEvent) => event.dataTransfer?.types.includes("Files") && event.preventDefault()}
        @drop=${drop}
      ></gaji-paste-box>
      ${renderFailure({ failure }, lang, cases ?? this.renderRemedy(failure?.line, lang))}
      ${program ? this.renderProgram(text, lang) : clean && this.renderRecognition(text, lang)}
      <div class="row samples" role="group" aria-label=${WORDS.samples[lang]}>
        <span class="quiet" aria-hidden="true">${WORDS.samples[lang]}</span>${page.definition.samples.map(sample)}
        <button class="open" aria-label=${open} title=${open} @click=${() => this.picker.click()}>
          ${renderIcon(FOLDER)}
        </button>
        <input type="file" hidden @change=${() => this.open(this.picker.files?.[0])} />
      </div>
      ${changed ? html`<button class="changed" @click=${restore}>${WORDS.original[lang]}</button>` : nothing}
      ${this.renderLimits(lang)} ${renderSetAside(this.state, (change) => this.change(change))}`;
  }

  /** A link can bring limits for which Solve has no control, so each is a button that removes it. */
  private renderLimits(lang: Lang): unknown {
    const { place, params } = this.state;
    const limits = Object.entries(LIMITS).filter(([name]) => place === "solve" && params[name]);
    return limits.map(([name, describe]) => {
      const remove = (): void => this.change({ params: { [name]: undefined } });
      return html`<button class="changed" @click=${remove}>${describe(params[name] ?? "")[lang]}</button>`;
    });
  }

  private renderRemedy(line: number | undefined, lang: Lang): TemplateResult | undefined {
    const other = this.fileRefusal ? undefined : otherReaderOf(this.state, textOf(this.state));
    if (!line && !other) return undefined;
    const goTo = { en: `Go to line ${line}`, ko: `${line}번째 줄로 가기` };
    return html`${line ? html`<button @click=${() => this.box.select(line)}>${goTo[lang]}</button>` : nothing}
    ${renderOpenIn(other, this.state)}`;
  }

  /** Says that the front page chose this puzzle, or asks whether another was meant. Solve asks beside its answer. */
  private renderRecognition(text: string, lang: Lang): unknown {
    const { state } = this;
    const chosen = state.private.recognised || (isFrontPage() && state.page !== state.pages[0]);
    if (!chosen) return state.place === "solve" ? nothing : renderDoubt(state);
    const title = state.page.definition.title[lang];
    const words = {
      en: `This looks like an input for ${title}, so it opened there.`,
      ko: `${title} 입력으로 보여서 문제를 바꿨습니다.`,
    };
    const other = otherReaderOf(state, text);
    return html`<div class="notice doubt">
      <p role="status">${words[lang]}</p>
      ${other ? html`<div class="row">${renderOpenIn(other, state)}</div>` : nothing}
    </div>`;
  }

  private renderProgram(source: string, lang: Lang): TemplateResult {
    const submit = (): void => this.change({ place: "submit", private: { source, typed: undefined } });
    return html`<div class="notice">
      <p role="status">${WORDS.program[lang]}</p>
      <div class="row"><button class="primary" @click=${submit}>${WORDS.submit[lang]}</button></div>
    </div>`;
  }

  private choose(text: string): void {
    this.fileRefusal = undefined;
    this.change(judgeInput(this.state.page, text));
  }

  private type(text: string, pasted: boolean): void {
    const { page } = this.state;
    this.fileRefusal = undefined;
    const { puzzle, clean } = read(page.definition.text, text);
    const group = pasted ? undefined : "typing";
    // Source code stays out of the address, which a reload would send to the server.
    if (!clean && isSourceCode(text)) return this.change({ private: { typed: text }, group });
    // On the front page, which names no puzzle, a paste opens the puzzle that it fits.
    const other = pasted && isFrontPage() && rivalOf(this.state, text);
    if (other) return emit(this, "puzzle-switch", { page: other, private: { typed: text, recognised: true } });
    // A paste past the limit is kept, but not in the address.
    const invalid = text.length > MAX_INPUT_BYTES ? "" : text;
    this.change({ ...(clean ? newPuzzle(this.state, puzzle, {}, text) : newInput(invalid, {}, text)), group });
  }

  private async open(file: File | undefined): Promise<void> {
    if (!file) return;
    if (file.size > MAX_INPUT_BYTES) this.fileRefusal = tooLarge();
    else this.type(decode(new Uint8Array(await file.arrayBuffer())).replace(/\r\n?/g, "\n"), true);
    // Otherwise the same file could not be opened twice.
    this.picker.value = "";
  }
}

define("gaji-input-panel", InputPanel);
