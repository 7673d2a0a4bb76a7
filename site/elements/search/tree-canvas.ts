import { type CSSResultGroup, css, html, LitElement, nothing, svg, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { type Point, through } from "../../../lib/shapes.js";
import { define, emit } from "../../ui/dom.js";
import { pathTo, type Tree, type TreeNode } from "./tree.js";

/** The room that a node with its label takes when zoomed in, and the most that it is given. */
const [CELL, WIDEST_COLUMN, TALLEST_LEVEL] = [40, 64, 72];
const [RADIUS, MIN_RADIUS, MIN_LABELLED, MARGIN] = [15, 1.5, 9.5, 4];

/** The columns and levels that are in view. */
interface Viewport {
  column: number;
  columns: number;
  level: number;
  levels: number;
}

/** The first of `size` places to show out of `total`, moved only as far as keeps `wanted` clear of both edges. */
function follow(first: number, size: number, total: number, wanted: number): number {
  const margin = Math.min(2, Math.floor(size / 3));
  const kept = Math.min(Math.max(first, wanted + margin + 1 - size), wanted - margin);
  return Math.max(0, Math.min(kept, total - size));
}

const disc = ([x, y]: Point, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

/**
 * A search tree, whole or zoomed in on the selected call. Nodes of one kind share one path, which keeps thousands of
 * them smooth. It takes its colours from the frame around it, and fires `call-chosen` with an index of `tree.calls`.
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
      cursor: pointer;
      user-select: none;
      -webkit-user-select: none;
    }
    path {
      fill: var(--surface);
      stroke: var(--ink);
      stroke-width: 1.2;
    }
    .edges {
      fill: none;
      stroke: var(--muted);
    }
    .ghost {
      stroke: var(--line);
      stroke-width: 1;
    }
    .ghost.edges {
      stroke-dasharray: 4 2;
    }
    .pruned {
      fill: color-mix(in srgb, var(--red) 22%, var(--surface));
      stroke: var(--red);
    }
    .solution {
      fill: var(--accent);
      stroke: var(--accent);
    }
    .taken {
      fill: none;
      stroke: var(--blue);
      stroke-width: 3;
      stroke-linecap: round;
    }
    text {
      fill: var(--ink);
      font-size: 11px;
      text-anchor: middle;
      dominant-baseline: central;
    }
    text.on-ghost {
      fill: var(--muted);
      font-style: italic;
    }
    text.on-solution {
      fill: var(--surface);
    }
  `;

  @property({ attribute: false }) tree!: Tree;
  @property({ type: Number }) selected = 0;
  @property({ type: Boolean }) zoomed = false;
  @property() label = "";
  @property({ attribute: false }) badge!: (move: unknown) => string;
  @state() private width = 320;
  @state() private height = 200;

  private viewport: Viewport = { column: 0, columns: 1, level: 0, levels: 1 };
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

  protected override willUpdate(): void {
    const { tree, viewport, zoomed } = this;
    const { from, depth } = tree.calls[this.selected];
    const fitting = (all: number, room: number): number => (zoomed ? Math.min(all, Math.floor(room / CELL)) : all);
    const [columns, levels] = [fitting(tree.columns, this.width), fitting(tree.levels, this.height)];
    this.viewport = {
      column: follow(viewport.column, columns, tree.columns, from),
      columns,
      level: follow(viewport.level, levels, tree.levels, depth),
      levels,
    };
  }

  private get columnWidth(): number {
    return Math.min(WIDEST_COLUMN, (this.width - 2 * MARGIN) / this.viewport.columns);
  }

  private get levelHeight(): number {
    return Math.min(TALLEST_LEVEL, this.height / this.viewport.levels);
  }

  /** The part of a node's columns that is in view. It ends before it begins if none is. */
  private spanOf({ from, to }: TreeNode): [from: number, to: number] {
    const { column, columns } = this.viewport;
    return [Math.max(from, column), Math.min(to, column + columns)];
  }

  private isInView(node: TreeNode): boolean {
    const [from, to] = this.spanOf(node);
    return from < to;
  }

  /** A node stands over the middle of what is in view of its branch, so that ancestors never leave the picture. */
  private centreOf(node: TreeNode): Point {
    const { column, columns, level } = this.viewport;
    const [from, to] = this.spanOf(node);
    const x = this.width / 2 + ((from + to) / 2 - column - columns / 2) * this.columnWidth;
    return [Math.round(10 * x) / 10, Math.round((node.depth - level + 0.5) * this.levelHeight)];
  }

  private radiusOf(node: TreeNode): number {
    const [from, to] = this.spanOf(node);
    const radius = Math.min(RADIUS, 0.42 * (to - from) * this.columnWidth, 0.38 * this.levelHeight);
    // However dense the tree is, a solution shows.
    return Math.max(Math.round(10 * radius) / 10, node.outcome === "solution" && !node.ghost ? 2 * MIN_RADIUS : 0);
  }

  /** From rim to rim, so that it may be drawn over the nodes. */
  private edgeTo(node: TreeNode): string {
    if (!node.parent) return "";
    const [[x1, y1], [x2, y2]] = [this.centreOf(node.parent), this.centreOf(node)];
    return through([
      [x1, y1 + this.radiusOf(node.parent)],
      [x2, y2 - this.radiusOf(node)],
    ]);
  }

  private chooseNearest({ clientX, clientY }: MouseEvent): void {
    const { left, top } = this.getBoundingClientRect();
    const distances = this.tree.calls.map((node) => {
      const [x, y] = this.centreOf(node);
      return this.isInView(node) ? Math.hypot(left + x - clientX, top + y - clientY) : Infinity;
    });
    emit(this, "call-chosen", distances.indexOf(Math.min(...distances)));
  }

  protected override render(): TemplateResult {
    const node = this.tree.calls[this.selected];
    const ring = disc(this.centreOf(node), Math.max(this.radiusOf(node), MIN_RADIUS) + 2);
    const way = pathTo(node).map((step) => this.edgeTo(step));
    return html`<svg role="img" aria-label=${this.label} @click=${this.chooseNearest}>
      ${guard([this.tree, this.width, this.height, ...Object.values(this.viewport)], () => this.renderNodes())}
      <path class="taken" d="${way.join("")}${ring}"></path>
    </svg>`;
  }

  private renderNodes(): unknown {
    const shown = this.tree.nodes.filter((node) => this.isInView(node));
    const kindOf = ({ ghost, outcome }: TreeNode): string => (ghost ? "ghost" : outcome);
    const edges = (ghosts: boolean): unknown => {
      const lines = shown.flatMap((node) => (node.ghost === ghosts ? this.edgeTo(node) : []));
      return svg`<path class="edges ${ghosts ? "ghost" : ""}" d=${lines.join("")}></path>`;
    };
    const discs = (kind: string): unknown => {
      const nodes = shown.filter((node) => kindOf(node) === kind && this.radiusOf(node) >= MIN_RADIUS);
      const outlines = nodes.map((node) => disc(this.centreOf(node), this.radiusOf(node)));
      return svg`<path class=${kind} d=${outlines.join("")}></path>`;
    };
    const label = (node: TreeNode): unknown => {
      if (node.move === undefined) return nothing;
      const [[x, y], text] = [this.centreOf(node), this.badge(node.move)];
      const fits = this.radiusOf(node) >= Math.min(MIN_LABELLED, 4 + 2.5 * text.length);
      return fits ? svg`<text class="on-${kindOf(node)}" x=${x} y=${y}>${text}</text>` : nothing;
    };
    return [
      [edges(true), discs("ghost"), edges(false)],
      ["expanded", "pruned", "solution"].map(discs),
      shown.map(label).filter((text) => text !== nothing),
    ];
  }
}

define("gaji-tree-canvas", TreeCanvas);
