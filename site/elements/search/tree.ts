import type { TraceNode } from "../../../lib/api.js";
import { sum } from "../../../lib/numbers.js";

export interface TreeNode extends TraceNode<unknown> {
  parent?: TreeNode;
  /** In the order of the search, with the ghosts in their places. */
  children: TreeNode[];
  /** A call that only the larger search makes. */
  ghost: boolean;
  /** The calls in its branch, itself included. A call that is made does not count its ghosts. */
  size: number;
  /** The trace ends within its branch, so `size` is only a lower bound. */
  isPartial: boolean;
  holdsSolution: boolean;
  /** The ghosts in its branch, if both traces hold all of it. */
  removed?: number;
}

export interface Tree {
  /** A search with rising limits has several. */
  roots: TreeNode[];
  /** The calls that were made, in order. */
  calls: TreeNode[];
  levels: number;
}

interface Traced {
  trace?: readonly TraceNode<unknown>[];
  stoppedBy?: string;
}

/** The nodes from the root down to `node`. */
export const pathTo = (node: TreeNode): TreeNode[] => [...(node.parent ? pathTo(node.parent) : []), node];

function nodesOf({ trace = [], stoppedBy }: Traced, ghost: boolean): TreeNode[] {
  const latestAt: TreeNode[] = [];
  const nodes = trace.map((traced) => {
    const parent = latestAt[traced.depth - 1];
    const node: TreeNode = { ...traced, parent, children: [], ghost, size: 1, isPartial: false, holdsSolution: false };
    parent?.children.push(node);
    latestAt[traced.depth] = node;
    return node;
  });
  for (const node of [...nodes].reverse()) {
    node.size += sum(node.children.map(({ size }) => size));
    node.holdsSolution = node.outcome === "solution" || node.children.some((child) => child.holdsSolution);
  }
  const last = nodes.at(-1);
  if (stoppedBy && last) for (const node of pathTo(last)) node.isPartial = true;
  return nodes;
}

const keyOf = ({ move }: TreeNode): string => JSON.stringify(move);

/** Gives `node` and its descendants the children that only `larger` has. */
function addGhosts(node: TreeNode, larger: TreeNode): void {
  const unmatched = new Map(node.children.map((child) => [keyOf(child), child]));
  const children: TreeNode[] = [];
  for (const other of larger.children) {
    // Past the end of its trace, the search may yet make these calls.
    if (node.isPartial && unmatched.size === 0) break;
    const child = unmatched.get(keyOf(other));
    unmatched.delete(keyOf(other));
    if (child) addGhosts(child, other);
    children.push(child ?? other);
  }
  node.children = [...children, ...unmatched.values()];
  if (!node.isPartial && !larger.isPartial) {
    node.removed = sum(children.map(({ ghost, size, removed = 0 }) => (ghost ? size : removed)));
  }
}

/** The tree of a search, with the extra calls of a `larger` search as ghosts. */
export function treeOf(search: Traced, larger: Traced = {}): Tree {
  const calls = nodesOf(search, false);
  const roots = calls.filter(({ parent }) => !parent);
  const [other] = nodesOf(larger, true);
  if (other) for (const root of roots) addGhosts(root, other);
  return {
    roots,
    calls,
    levels: 1 + Math.max(...calls.map(({ depth, children }) => depth + Math.sign(children.length))),
  };
}
