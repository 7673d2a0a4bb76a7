import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import type { Lang, Prose } from "../../lib/prose.js";
import { DESTINATION, POINTS, START } from "../../lib/yut/board.js";
import { yutDefinition } from "../../lib/yut/index.js";
import { JUDGE, startingPosition } from "../../lib/yut/rules.js";
import { Figure } from "../elements/search/figure.js";
import { define } from "../ui/dom.js";
import { Replay, renderReplay } from "../ui/replay.js";

const ROLL = 3;

const WORDS = {
  copy: { en: "Save a copy", ko: "복사해서 저장" },
  alias: { en: "Save an alias", ko: "그냥 대입해서 저장" },
  back: { en: "Restore: the piece is back at the start.", ko: "복원: 말이 시작 칸으로 돌아왔습니다." },
  stuck: {
    en: "Restore: nothing happens, because what was saved has moved too.",
    ko: "복원: 저장한 것도 함께 바뀌었으니 아무 일도 일어나지 않습니다.",
  },
} satisfies Record<string, Prose>;

const STEPS: readonly Prose[] = [
  { en: "Every piece is at the start.", ko: "모든 말이 시작 칸에 있습니다." },
  { en: "Save the position.", ko: "지금 배치를 저장합니다." },
  { en: `Move piece 1 by ${ROLL}, and search on.`, ko: `1번 말을 ${ROLL}칸 움직이고 탐색합니다.` },
];

/** Really saves, moves and restores, as far as `step`. */
function arraysAfter(step: number, copies: boolean): Record<string, number[]> {
  const position = startingPosition(JUDGE.pieces);
  if (step === 0) return { position };
  const saved = copies ? [...position] : position;
  if (step >= 2) position[0] = DESTINATION[ROLL][START];
  if (step >= 3) Object.assign(position, saved);
  return { position, saved };
}

/** Which array each name refers to, while a position is saved, changed and restored. */
class AliasFigure extends Figure {
  static override styles: CSSResultGroup = [
    Figure.styles,
    css`
      .memory {
        min-height: 104px;
        gap: 8px;
        justify-content: center;
      }
      .array {
        flex-wrap: nowrap;
        gap: 0;
      }
      .names {
        display: grid;
        width: 7.5em;
        padding-right: 8px;
        text-align: right;
      }
      .array > b {
        width: 44px;
        border: 1px solid var(--muted);
        line-height: 42px;
        text-align: center;
      }
      .narration {
        min-height: 3em;
      }
    `,
  ];

  protected readonly puzzle = yutDefinition.name;

  @state() private copies = false;

  private readonly replay = new Replay(this);

  override connectedCallback(): void {
    super.connectedCallback();
    Object.assign(this.replay, { steps: STEPS.length, msPerStep: 900 }).place(0);
  }

  protected renderContent(lang: Lang): unknown {
    const step = Math.ceil(this.replay.step);
    const arrays = arraysAfter(step, this.copies);
    const renderArray = (array: readonly number[]): TemplateResult => {
      const names = Object.keys(arrays).filter((name) => arrays[name] === array);
      return html`<div class="row array">
        <span class="names">${names.map((name) => html`<code>${name} →</code>`)}</span>
        ${array.map((cell) => html`<b class=${cell === START ? "" : "failed"}>${POINTS[cell]}</b>`)}
      </div>`;
    };
    const choice = (copies: boolean, name: Prose): TemplateResult => {
      const choose = (): void => {
        this.copies = copies;
      };
      return html`<button aria-pressed=${copies === this.copies} @click=${choose}>${name[lang]}</button>`;
    };
    const narration = STEPS[step] ?? (arrays.position[0] === START ? WORDS.back : WORDS.stuck);
    return html`<div class="stack">
      <div class="row">${choice(false, WORDS.alias)}${choice(true, WORDS.copy)}</div>
      <div class="stack memory">${[...new Set(Object.values(arrays))].map(renderArray)}</div>
      ${renderReplay(this.replay, narration[lang], lang)}
    </div>`;
  }
}

define("gaji-yut-alias", AliasFigure);
