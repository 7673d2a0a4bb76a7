import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import type { Lang, Prose } from "../../lib/prose.js";
import type { BoardDefinition, Scene } from "../../lib/puzzle.js";
import type { Drawing, Point, Shape } from "../../lib/shapes.js";

/** What makes a board touchable. Points are in the drawing's own units. */
export interface Touch {
  tap(at: Point): void;
  /** With no point, the mouse has left. */
  hover?(at?: Point): void;
  keys?: { help: string; press(event: KeyboardEvent): void; focus(focused: boolean): void };
}

export interface BoardOptions {
  name: string;
  description: string;
  leastScale: number;
  lang: Lang;
  touch?: Touch;
}

const MORE: Prose = { en: "Scroll for more →", ko: "옆으로 밀어 더 보기 →" };

export function renderShape(shape: Shape): SVGTemplateResult {
  if (shape.kind === "path") return svg`<path class=${shape.role} d=${shape.d}></path>`;
  const [x, y] = shape.at;
  if (shape.kind === "circle") return svg`<circle class=${shape.role} cx=${x} cy=${y} r=${shape.radius}></circle>`;
  return svg`<text class=${shape.role} x=${x} y=${y}>${shape.text}</text>`;
}

function pointOf({ currentTarget, clientX, clientY }: MouseEvent): Point {
  const toDrawing = (currentTarget as SVGSVGElement).getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toDrawing);
  return [x, y];
}

/** Draws what it is given, and nothing more. */
export function renderBoard({ width, height, shapes }: Drawing, options: BoardOptions): TemplateResult {
  const { name, description, leastScale, lang, touch } = options;
  const keys = touch?.keys;
  // A strict CSP allows the style property, though not the attribute.
  const size = `--width:${width}px;--height:${height}px;--least:${leastScale}`;
  return html`<div
    class="board ${touch ? "touchable" : ""}"
    part="board"
    .style=${size}
    data-more=${MORE[lang]}
    tabindex="0"
    role=${keys ? "application" : "group"}
    aria-label=${keys ? `${name}. ${keys.help}` : name}
    @keydown=${keys?.press ?? nothing}
    @focus=${(event: Event) => keys?.focus((event.target as Element).matches(":focus-visible"))}
    @blur=${() => keys?.focus(false)}
  >
    <svg
      viewBox="0 0 ${width} ${height}"
      role="img"
      aria-label=${description}
      @click=${(event: MouseEvent) => touch?.tap(pointOf(event))}
      @pointermove=${(event: PointerEvent) => event.pointerType === "mouse" && touch?.hover?.(pointOf(event))}
      @pointerleave=${() => touch?.hover?.()}
    >
      ${shapes.map(renderShape)}
    </svg>
  </div>`;
}

export function renderScene<Puzzle, Move>(
  definition: BoardDefinition<Puzzle, Move>,
  scene: Scene<Puzzle, Move>,
  lang: Lang,
  touch?: Touch,
): TemplateResult {
  const [name, description] = [definition.title[lang], definition.describe(scene)[lang]];
  return renderBoard(definition.draw(scene, lang), {
    name,
    description,
    leastScale: definition.leastScale,
    lang,
    touch,
  });
}
