import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import type { Lang, Prose } from "../../lib/prose.js";
import type { Point } from "../../lib/shapes.js";
import { CELL_IDS, type Cell, cellOf, POINTS, routesOf } from "../../lib/yut/board.js";
import { cellName, cellNear } from "../../lib/yut/drawing.js";
import { yutDefinition } from "../../lib/yut/index.js";
import { Figure } from "../elements/search/figure.js";
import { renderScene } from "../ui/board.js";
import { define } from "../ui/dom.js";

const ROUTES = routesOf();
const ENTRIES = ROUTES.flatMap(({ cells }) => cells);

const nameOf = (turn: Cell | undefined): Prose =>
  turn === undefined
    ? { en: "Round the ring", ko: "바깥 길" }
    : { en: `In at ${POINTS[turn]}`, ko: `${POINTS[turn]}에서 꺾는 길` };

function factsOf(cell: Cell): Prose {
  const name = cellName(CELL_IDS[cell]);
  const copies = ENTRIES.filter((other) => other === cell).length;
  const twin = CELL_IDS.find((_, other) => other !== cell && POINTS[other] === POINTS[cell]);
  const other = twin && cellName(twin);
  return {
    en: `The cell ${name.en} is in ${copies} of the arrays.${other ? ` Another cell, ${other.en}, has the same number.` : ""}`,
    ko: `${name.ko} 칸은 배열 ${copies}개에 들어 있습니다.${other ? ` ${other.ko} 칸은 수만 같은 다른 칸입니다.` : ""}`,
  };
}

/** The board beside the four arrays that most programs keep it in. Touching a cell shows all of its copies. */
class RoutesFigure extends Figure {
  static override styles: CSSResultGroup = [
    Figure.styles,
    css`
      .board {
        --tallest: min(440px, 42vh);
      }
      .split {
        align-items: center;
        row-gap: 8px;
      }
      .stack {
        gap: 6px;
      }
      .row {
        gap: 2px;
      }
      label {
        position: relative;
        width: 27px;
        border: 1px solid var(--line);
        border-radius: 4px;
        font-size: 13px;
        line-height: 26px;
        text-align: center;
        cursor: pointer;
      }
      .frame input[type="radio"] {
        position: absolute;
        inset: -1px;
        width: auto;
        height: auto;
        min-height: 0;
        margin: 0;
        border: 0;
        border-radius: 4px;
        background: none;
        appearance: none;
        cursor: pointer;
      }
      .same {
        border-color: var(--red);
        background: var(--red);
        color: var(--surface);
      }
      .twin {
        border: 1px dashed var(--red);
        color: var(--red);
        font-weight: 700;
      }
      .notice {
        min-height: calc(3em + 16px);
      }
      @media (min-width: 900px) {
        .board {
          --tallest: 440px;
        }
        .split {
          grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
        }
      }
    `,
  ];

  protected readonly puzzle = yutDefinition.name;

  /** An index of `ENTRIES`. */
  @state() private entry = ENTRIES.indexOf(cellOf("centre-30"));

  protected renderContent(lang: Lang): unknown {
    const chosen = ENTRIES[this.entry];
    const choose = (entry: number): void => {
      if (entry >= 0) this.entry = entry;
    };
    const tap = (at: Point): void => choose(ENTRIES.indexOf(cellNear(at)));
    const scene = { puzzle: { rolls: [] }, options: {}, moves: [], cells: [CELL_IDS[chosen]] };
    const box = (cell: Cell, entry: number, route: Prose): TemplateResult =>
      html`<label class=${cell === chosen ? "same" : POINTS[cell] === POINTS[chosen] ? "twin" : ""}>
        <input
          type="radio"
          name="entry"
          aria-label="${route[lang]}: ${cellName(CELL_IDS[cell])[lang]}"
          .checked=${entry === this.entry}
          @change=${() => choose(entry)}
        />${POINTS[cell]}
      </label>`;
    const route = ({ turn, cells }: (typeof ROUTES)[number], index: number): TemplateResult => {
      const first = ROUTES.slice(0, index).flatMap((earlier) => earlier.cells).length;
      return html`<div>
        <p class="quiet">${nameOf(turn)[lang]}</p>
        <div class="row">${cells.map((cell, at) => box(cell, first + at, nameOf(turn)))}</div>
      </div>`;
    };
    return html`<div class="split">
      ${renderScene(yutDefinition, scene, lang, { tap })}
      <div class="stack"><p class="notice" role="status">${factsOf(chosen)[lang]}</p>${ROUTES.map(route)}</div>
    </div>`;
  }
}

define("gaji-yut-routes", RoutesFigure);
