import { type CSSResult, css, html, type TemplateResult } from "lit";
import type { CatalogueEntry } from "../../lib/diagnosis.js";
import { grouped, type Lang } from "../../lib/prose.js";
import type { PuzzleDefinition } from "../../lib/puzzle.js";
import type { Drawing } from "../../lib/shapes.js";
import { sceneOf } from "../shell/mistakes/play.js";
import { renderShape } from "../ui/board.js";

export const thumbnailStyles: CSSResult = css`
  .thumbnail.thumbnail {
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    width: 116px;
    height: 104px;
    overflow: hidden;
    border-radius: 8px;
    background: var(--surface);
    box-shadow: 0 0 0 1px var(--sunken);
    font-size: 12px;
    font-weight: 400;
    line-height: 1.35;
    text-align: center;
  }
  .thumbnail.board::before {
    display: none;
  }
  .thumbnail.board svg {
    min-width: 0;
    max-width: none;
    height: 100%;
  }
  .thumbnail.work {
    padding: 0 6px;
    background: color-mix(in srgb, var(--hue-7) 12%, var(--surface));
  }
  .thumbnail.work b {
    font-size: 12.5px;
  }
  .thumbnail.edge {
    padding: 0 14px;
    background: color-mix(in srgb, var(--red) 9%, var(--surface));
    font-size: 15px;
    white-space: pre-line;
  }
`;

/** A drawing larger than this each way is unreadable as a thumbnail, which shows `CLOSE_UP` of it instead. */
const [LARGE, CLOSE_UP] = [480, 190];

/** The whole of a small board, and of a large one the part around a marked cell, best one with a piece on it. */
function viewBoxOf({ width, height, shapes }: Drawing): string {
  const circles = shapes.filter((shape) => shape.kind === "circle");
  const marks = circles.filter(({ role }) => role === "alarm");
  const occupied = circles.filter(({ role }) => role.includes("ring")).map(({ at }) => `${at}`);
  const mark = marks.find(({ at }) => occupied.includes(`${at}`)) ?? marks.at(0);
  if (Math.min(width, height) < LARGE || !mark) return `0 0 ${width} ${height}`;
  const [x, y] = mark.at;
  const start = (middle: number, size: number): number => Math.max(0, Math.min(middle - CLOSE_UP / 2, size - CLOSE_UP));
  return `${start(x, width)} ${start(y, height)} ${CLOSE_UP} ${CLOSE_UP}`;
}

/** A mistake at a glance: the move that goes wrong, the work that takes too long, or the input that crashes. */
export function renderThumbnail(
  { witness, work, edge }: CatalogueEntry<unknown>,
  definition: PuzzleDefinition,
  lang: Lang,
): TemplateResult {
  if (work) return html`<span class="thumbnail work"><b>${grouped(work.count)}</b> ${work.unit[lang]}</span>`;
  if (!witness) return html`<code class="thumbnail edge" aria-hidden="true">${edge?.input.trim()}</code>`;
  const step = witness.marked === undefined ? undefined : definition.stepShowing(witness.marked);
  const drawing = definition.draw({ ...sceneOf(definition, witness), step }, lang);
  return html`<span class="thumbnail board" aria-hidden="true">
    <svg viewBox=${viewBoxOf(drawing)}>${drawing.shapes.map(renderShape)}</svg>
  </span>`;
}
