// Fits a tree of any size into a few rows. The way to the selected call is always open, and other calls are opened
// while their row has room, nearest first: a degree-of-interest tree (Card and Nation, 2002).
import { sum } from "../../../lib/numbers.js";
import { pathTo, type Tree, type TreeNode } from "./tree.js";

/** One shape in the picture: a call, or sibling branches folded into one. Its nodes are all ghosts, or none is. */
export interface Mark {
  nodes: TreeNode[];
  parent?: Mark;
  children: Mark[];
  /** The middle of the picture is 0, and neighbours are at least 1 apart. */
  x: number;
}

const markOf = (nodes: TreeNode[]): Mark => ({ nodes, children: [], x: 0 });

/** A mark for each call, and one for each run of ghosts. */
function marksOf(siblings: readonly TreeNode[]): Mark[] {
  const marks: Mark[] = [];
  for (const node of siblings) {
    const run = marks.at(-1)?.nodes;
    if (node.ghost && run?.[0].ghost) run.push(node);
    else marks.push(markOf([node]));
  }
  return marks;
}

/** At most two marks: one for the ghosts, and one for the calls. */
function folded(marks: readonly Mark[]): Mark[] {
  const nodes = marks.flatMap((mark) => mark.nodes);
  const kinds = new Set(nodes.map(({ ghost }) => ghost));
  return [...kinds].map((kind) => markOf(nodes.filter(({ ghost }) => ghost === kind)));
}

/** If there are too many, keeps the page of them that holds `wanted`, and folds those on either side. */
function paged(marks: Mark[], columns: number, wanted: TreeNode | undefined): Mark[] {
  if (marks.length <= columns) return marks;
  const size = Math.max(1, columns - 4);
  const index = marks.findIndex(({ nodes }) => nodes[0] === wanted);
  const from = size * Math.floor(Math.max(0, index) / size);
  return [...folded(marks.slice(0, from)), ...marks.slice(from, from + size), ...folded(marks.slice(from + size))];
}

/** Opens a row's calls, outwards from the path, until the next row has `room` marks, and gives that row. */
function rowUnder(row: readonly Mark[], columns: number, room: number, path: readonly TreeNode[]): Mark[] {
  const focus = row.findIndex(({ nodes }) => path.includes(nodes[0]));
  const distance = (mark: Mark): number => Math.abs(row.indexOf(mark) - focus);
  let used = 0;
  for (const mark of [...row].sort((one, other) => distance(one) - distance(other))) {
    const [node, another] = mark.nodes;
    if (node.ghost || another) continue;
    const children = paged(marksOf(node.children), columns, path[node.depth + 1]);
    if (used > 0 && used + children.length > room) break;
    used += children.length;
    mark.children = children;
    for (const child of children) child.parent = mark;
  }
  return row.flatMap(({ children }) => children);
}

/** Puts each mark as near as it can be to where it `wants` to be: marks that collide move as one block. */
function arrange(row: readonly Mark[], columns: number, gap: number, wants: (mark: Mark) => number): void {
  // Measured from the place that it would have in a tight row, a mark may not be left of the one before it.
  const blocks: number[][] = [];
  const mean = (block: number[]): number => sum(block) / block.length;
  for (const [index, mark] of row.entries()) {
    let block = [wants(mark) - index * gap];
    while (blocks.length > 0 && mean(blocks[blocks.length - 1]) > mean(block)) block = block.concat(blocks.pop() ?? []);
    blocks.push(block);
  }
  const edge = (columns - 1) / 2;
  const shifts = blocks.flatMap((block) => block.map(() => mean(block)));
  for (const [index, mark] of row.entries()) {
    mark.x = Math.max(-edge, Math.min(shifts[index], edge - (row.length - 1) * gap)) + index * gap;
  }
}

/** Whether every call can be open at once. */
function fitsWhole({ calls }: Tree, columns: number): boolean {
  const widths: number[] = [];
  return calls.every(({ depth, children }) => {
    widths[depth] = (widths[depth] ?? 0) + marksOf(children).length;
    return widths[depth] <= columns;
  });
}

const WIDEST_GAP = 1.5;
/** How much of a row a tree that does not fit whole may fill. In fuller rows the edges lie flat, and run together. */
const FILL = 0.42;

/** The marks of at most `levels` rows of `columns` each. A deep tree starts at an ancestor of `selected`. */
export function layOut(tree: Tree, selected: TreeNode, columns: number, levels: number): Mark[][] {
  const path = pathTo(selected);
  const top = Math.max(0, Math.min(selected.depth + 2, tree.levels) - levels);
  const rows = [paged(marksOf(top > 0 ? [path[top]] : tree.roots), columns, path[0])];
  const room = fitsWhole(tree, columns) ? columns : FILL * columns;
  while (rows.length < levels) {
    const row = rowUnder(rows[rows.length - 1], columns, room, path);
    if (row.length === 0) break;
    rows.push(row);
  }
  const gap = Math.min(WIDEST_GAP, columns / Math.max(...rows.map(({ length }) => length)));
  const overChildren = ({ children, x }: Mark): number =>
    children.length > 0 ? (children[0].x + children[children.length - 1].x) / 2 : x;
  // Each round lets crowded rows push their parents apart.
  for (let round = 0; round < 4; round++) {
    for (const row of rows) arrange(row, columns, gap, ({ parent, x }) => parent?.x ?? x);
    for (const row of [...rows].reverse()) arrange(row, columns, gap, overChildren);
  }
  const marks = rows.flat();
  const xs = marks.map(({ x }) => x);
  for (const mark of marks) mark.x -= (Math.min(...xs) + Math.max(...xs)) / 2;
  return rows;
}
