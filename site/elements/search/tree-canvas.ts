import { type CSSResultGroup, css, html, LitElement, nothing, svg, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { sum } from "../../../lib/numbers.js";
import { grouped } from "../../../lib/prose.js";
import { define, emit } from "../../ui/dom.js";
import { pathTo, type Tree, type TreeNode } from "./tree.js";
import { layOut, type Mark } from "./tree-layout.js";

/** The least room that a mark takes each way, and the most that a level is given. */
const [CELL, TALLEST_LEVEL] = [33, 64];
/** A deep tree shows fewer levels rather than squeeze out its edges, but never fewer than the judge's ladder has. */
const [ROOMY_LEVEL, MIN_LEVELS] = [39, 5];
const RADIUS = 12;
/** The room for the depths, at the left. */
const GUTTER = 14;

/** A folded branch is a triangle, which is wider for a longer count. */
const triangle = (half: number): string => `M0 ${-RADIUS}l${half} ${2 * RADIUS}h${-2 * half}z`;

/**
 * A search tree, open around the selected call. It takes its colours from the frame around it, and fires `call-chosen`
 * with an index of `tree.calls`.
 */
class TreeCanvas extends LitElement {
  static override styles: CSSResultGroup = css`
    :host {
      display: block;
      position: relative;
    }
    svg {
      position: absolute;
      width: 100%;
      height: 100%;
      overflow: visible;
      user-select: none;
      -webkit-user-select: none;
    }
    g {
      color: var(--muted);
      --fill: color-mix(in srgb, currentColor 10%, var(--surface));
      cursor: pointer;
    }
    rect {
      fill: transparent;
    }
    path,
    circle {
      fill: var(--fill, none);
      stroke: currentColor;
      stroke-width: 1.3;
      stroke-linejoin: round;
    }
    text {
      fill: var(--ink);
      font-size: 10.5px;
      font-weight: 600;
      text-anchor: middle;
      dominant-baseline: central;
    }
    .long {
      font-size: 9px;
    }
    .folded text {
      stroke: var(--fill);
      stroke-width: 3;
      stroke-linejoin: round;
      paint-order: stroke;
    }
    .guide {
      color: var(--line);
      stroke-dasharray: 1 5;
    }
    .edge {
      color: color-mix(in srgb, var(--muted) 55%, var(--surface));
      stroke-width: 1;
    }
    .pruned {
      color: var(--red);
    }
    .solution {
      color: var(--accent);
    }
    .solution circle {
      fill: currentColor;
    }
    .solution circle + text {
      fill: var(--surface);
    }
    .ghost {
      stroke-dasharray: 2 3;
      cursor: default;
    }
    g.ghost {
      --fill: var(--surface);
    }
    .ghost text,
    .depth {
      fill: var(--muted);
      font-weight: 400;
      stroke-dasharray: none;
    }
    g text.removed {
      fill: var(--muted);
      stroke: none;
      font-size: 9px;
      font-weight: 400;
      text-anchor: start;
    }
    .taken,
    g:not(.ghost):hover > :is(path, circle) {
      stroke: var(--blue);
      stroke-width: 2.5;
    }
  `;

  @property({ attribute: false }) tree!: Tree;
  @property({ type: Number }) selected = 0;
  @property() label = "";
  @property({ attribute: false }) badge!: (move: unknown) => string;
  @state() private width = 320;
  @state() private height = 200;

  private readonly resizes = new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width > 0) [this.width, this.height] = [contentRect.width, contentRect.height];
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
  }

  protected override render(): TemplateResult {
    const { tree, width, height } = this;
    const selected = tree.calls[this.selected];
    const path = pathTo(selected);
    const columns = Math.max(5, Math.floor((width - GUTTER) / CELL));
    const levels = Math.min(tree.levels, Math.max(MIN_LEVELS, Math.floor(height / ROOMY_LEVEL)));
    const rows = layOut(tree, selected, columns, levels);
    const levelHeight = Math.min(TALLEST_LEVEL, height / levels);
    const top = rows[0][0].nodes[0].depth;
    const xOf = ({ x }: Mark): number => GUTTER + (width - GUTTER) * (0.5 + x / columns);
    const yOf = (depth: number): number => (depth - top + 0.5) * levelHeight;

    const guide = (_: unknown, index: number): unknown =>
      svg`<path class="guide" d="M${GUTTER} ${yOf(top + index)}H${width}"></path>
        <text class="depth" x="7" y=${yOf(top + index)}>${top + index}</text>`;
    const isTaken = ({ nodes }: Mark): boolean => path.includes(nodes[0]);
    const edge = (mark: Mark): unknown => {
      const [node] = mark.nodes;
      const [from, to] = [Math.max(0, yOf(node.depth - 1) + RADIUS), yOf(node.depth) - RADIUS];
      const [start, end] = [xOf(mark.parent ?? mark), xOf(mark)];
      // One parent's edges may share a track, but those of several have to slant to stay apart.
      const bend = (to - from) * (rows[node.depth - top].every(({ parent }) => parent === mark.parent) ? 1 : 0.25);
      const curve = `M${start} ${from}C${start} ${from + bend} ${end} ${to - bend} ${end} ${to}`;
      const kind = node.ghost ? "ghost" : isTaken(mark) ? "taken" : "";
      return node.depth > 0 ? svg`<path class="edge ${kind}" d=${curve}></path>` : nothing;
    };
    const marks = rows.flat();
    return html`<svg role="img" aria-label=${this.label}>
      ${rows.map(guide)}${marks.filter((mark) => !isTaken(mark)).map(edge)}${marks.filter(isTaken).map(edge)}
      ${marks.map((mark) => this.renderMark(mark, `translate(${xOf(mark)} ${yOf(mark.nodes[0].depth)})`, path))}
    </svg>`;
  }

  private renderMark({ nodes, children }: Mark, place: string, path: readonly TreeNode[]): unknown {
    const [first] = nodes;
    const size = sum(nodes.map((node) => node.size));
    const isFolded = size > 1 && children.length === 0;
    const isSolved = isFolded ? nodes.some((node) => node.holdsSolution) : first.outcome === "solution";
    const isCut = nodes.every(({ outcome }) => outcome === "pruned");
    const kind = first.ghost ? "ghost" : isSolved ? "solution" : isCut ? "pruned" : "";
    const choose = (): unknown => first.ghost || emit(this, "call-chosen", this.tree.calls.indexOf(first));
    const count = `${grouped(size)}${nodes.some((node) => node.isPartial) ? "+" : ""}`;
    const text = isFolded ? count : first.depth > 0 ? this.badge(first.move) : "";
    const isKnown = children.length === 0 && nodes.every((node) => node.removed !== undefined);
    const removed = isKnown ? sum(nodes.map((node) => node.removed ?? 0)) : 0;
    const radius = RADIUS + (first === path.at(-1) ? 3 : 0);
    const shape = isFolded
      ? svg`<path d=${triangle(Math.max(15, 8 + 2.5 * text.length))}></path>`
      : svg`<circle class=${path.includes(first) ? "taken" : ""} r=${radius}></circle>`;
    return svg`<g class="${kind} ${isFolded ? "folded" : ""}" transform=${place} @click=${choose}>
      <rect x=${-CELL / 2} y=${-CELL / 2} width=${CELL} height=${CELL}></rect>
      ${shape}<text class=${text.length > 3 ? "long" : ""} y=${isFolded ? 6 : 0}>${text}</text>
      ${removed > 0 ? svg`<text class="removed" x="3" y=${isFolded ? -8 : -15}>−${grouped(removed)}</text>` : nothing}
    </g>`;
  }
}

define("gaji-tree-canvas", TreeCanvas);
