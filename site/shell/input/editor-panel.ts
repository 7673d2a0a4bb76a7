import { type CSSResultGroup, css, html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import type { Params } from "../../../lib/api.js";
import { seededRandom } from "../../../lib/numbers.js";
import type { Lang, Prose } from "../../../lib/prose.js";
import { read } from "../../../lib/reader/index.js";
import { renderCopy, renderSelect } from "../../ui/controls.js";
import { define } from "../../ui/dom.js";
import type { Change, Private } from "../address.js";
import { newPuzzle, Panel } from "../panel.js";
import type { Editing, Editor } from "../puzzle-page.js";
import { renderSetAside } from "./notices.js";

const WORDS = {
  strategy: { en: "Strategy", ko: "탐색 전략" },
  rules: { en: "Pruning rules", ko: "가지치기 규칙" },
  random: { en: "Random input", ko: "무작위 입력" },
  copy: { en: "Copy as judge text", ko: "입력 복사" },
  undo: { en: "Undo the resize", ko: "크기 되돌리기" },
  hide: { en: "Hide the answer", ko: "정답 가리기" },
} satisfies Record<string, Prose>;

/** The puzzle's own editor, its options and the choice of strategy. */
class EditorPanel extends Panel {
  static override styles: CSSResultGroup = [
    Panel.styles,
    css`
      .rolls {
        display: grid;
        grid-template-columns: repeat(10, minmax(0, 1fr));
        gap: 3px;
        max-height: 190px;
        overflow: auto;
      }
      .frame .rolls select {
        min-width: 0;
        padding: 0;
        appearance: none;
        text-align: center;
        text-align-last: center;
        outline-offset: -2px;
        cursor: pointer;
      }
      .wide {
        flex: 1 1 140px;
      }
      .wide input {
        width: 100%;
      }
      .check {
        padding: 6px 0;
      }
      /* The input panel has this notice too, and only on a phone is that out of sight. */
      @media (min-width: 800px) {
        .set-aside {
          display: none;
        }
      }
    `,
  ];

  @property({ attribute: false }) editor!: Editor;

  /** Why the last entry in a box was not taken. */
  @state() private refusal?: Prose;

  protected override change(change: Change): void {
    this.refusal = undefined;
    super.change(change);
  }

  private randomise(): void {
    const { page, puzzle } = this.state;
    this.change(newPuzzle(this.state, page.random(seededRandom(Math.random() * 2 ** 32), puzzle)));
  }

  private puzzleOf(clean: string): unknown {
    return read(this.state.page.definition.text, clean).puzzle;
  }

  /** What the puzzle's editor may do. Each action keeps the way to undo an earlier resize. */
  private editing(lang: Lang): Editing<unknown> {
    const { page, puzzle, clean = "", options, private: kept } = this.state;
    const { removed } = kept;
    const commit = (edited: unknown, changed: Params, undo: Private["removed"]): void => {
      const change = newPuzzle(this.state, edited, changed);
      this.change({ ...change, private: { ...change.private, removed: undo } });
    };
    return {
      puzzle,
      options,
      lang,
      edit: (apply) => {
        const before = removed && page.definition.text.print(apply(this.puzzleOf(removed.before)));
        commit(apply(puzzle), {}, removed && before ? { ...removed, before } : undefined);
      },
      // A spin button shrinks a board a step at a time, and Undo takes back all of those steps.
      resize: (resized, what) => commit(resized, {}, removed ?? (what && { what, before: clean })),
      setOptions: (changed) => commit(puzzle, changed, removed),
      refuse: (why) => {
        this.refusal = why;
      },
    };
  }

  private renderRemoved({ what, before }: NonNullable<Private["removed"]>, lang: Lang): unknown {
    const undo = (): void => this.change(newPuzzle(this.state, this.puzzleOf(before)));
    return html`<div class="notice" role="status">
      <p>${what[lang]}</p>
      <div class="row"><button @click=${undo}>${WORDS.undo[lang]}</button></div>
    </div>`;
  }

  private renderSwitches(lang: Lang): unknown {
    const { switches } = this.state.page.definition;
    const on = this.state.params.rules?.split(",") ?? [];
    const box = (rule: string): unknown => {
      const rules = switches.filter((other) => on.includes(other) !== (other === rule)).join(",") || undefined;
      return html`<label class="check">
        <input type="checkbox" .checked=${on.includes(rule)} @change=${() => this.change({ params: { rules } })} />
        <code>${rule}</code>
      </label>`;
    };
    return html`<div class="fields" role="group" aria-label=${WORDS.rules[lang]}>${switches.map(box)}</div>`;
  }

  protected renderContent(lang: Lang): unknown {
    const { page, puzzle, clean, params } = this.state;
    const { removed } = this.state.private;
    // Learn's views choose their own strategies.
    const isSolve = this.state.place === "solve";
    const strategies = page.definition.strategies.map((name) => [name, name] as const);
    const choose = (strategy: string): void => this.change({ params: { strategy } });
    const hidden = params.hideAnswer === "true";
    const hide = (): void => this.change({ params: { hideAnswer: hidden ? undefined : "true", step: undefined } });
    return html`${puzzle === undefined ? nothing : this.editor(this.editing(lang))}
      ${this.refusal ? html`<p class="notice bad" role="alert">${this.refusal[lang]}</p>` : nothing}
      ${removed ? this.renderRemoved(removed, lang) : nothing}
      ${isSolve ? renderSetAside(this.state, (change) => this.change(change)) : nothing}
      <div class="fields">
        ${isSolve ? renderSelect(WORDS.strategy[lang], strategies, params.strategy ?? "fast", choose) : nothing}
        <label class="check"><input type="checkbox" .checked=${hidden} @change=${hide} />${WORDS.hide[lang]}</label>
      </div>
      ${isSolve && params.strategy === "custom" ? this.renderSwitches(lang) : nothing}
      <div class="row">
        <button @click=${() => this.randomise()}>
          ${WORDS.random[lang]}
        </button>
        ${renderCopy(WORDS.copy[lang], clean && `${clean}\n`, lang)}
      </div>`;
  }
}

define("gaji-editor-panel", EditorPanel);
