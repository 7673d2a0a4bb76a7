import type { TraceNode } from "../../../lib/api.js";

export interface TreeNode extends TraceNode<unknown> {
  parent?: TreeNode;
  children: TreeNode[];
  /** A call that only the other search makes. */
  ghost: boolean;
  /** The columns that its leaves take up, the last excluded. Time runs from left to right. */
  from: number;
  to: number;
}

export interface Tree {
  /** Ghosts too, each parent before its children. */
  nodes: TreeNode[];
  /** The calls that were made, in order. */
  calls: TreeNode[];
  columns: number;
  levels: number;
}

type Trace = readonly TraceNode<unknown>[];

/** A search with rising limits has several roots. */
function rootsOf(trace: Trace): TreeNode[] {
  const roots: TreeNode[] = [];
  const latestAt: TreeNode[] = [];
  for (const traced of trace) {
    const node: TreeNode = { ...traced, children: [], ghost: false, from: 0, to: 0 };
    (latestAt[traced.depth - 1]?.children ?? roots).push(node);
    latestAt[traced.depth] = node;
  }
  return roots;
}

const keyOf = ({ move }: TreeNode): string => JSON.stringify(move);
const ghostOf = (node: TreeNode): TreeNode => ({ ...node, ghost: true, children: node.children.map(ghostOf) });

/** `node` with the calls that only `larger` makes put in their places. */
function withGhosts(node: TreeNode, larger: TreeNode): TreeNode {
  const own = new Map(node.children.map((child) => [keyOf(child), child]));
  const children = larger.children.map((other) => {
    const child = own.get(keyOf(other));
    own.delete(keyOf(other));
    return child ? withGhosts(child, other) : ghostOf(other);
  });
  return { ...node, children: [...children, ...own.values()] };
}

/** Lays out a trace, with the extra calls of a `larger` search as ghosts. Ghosts stop where a cut-off trace does. */
export function treeOf(trace: Trace, larger: Trace = [], isCutOff = false): Tree {
  const [other] = rootsOf(larger);
  const tree: Tree = { nodes: [], calls: [], columns: 0, levels: 0 };
  function place(node: TreeNode, parent?: TreeNode): void {
    if (isCutOff && tree.calls.length === trace.length) return;
    tree.nodes.push(node);
    if (!node.ghost) tree.calls.push(node);
    tree.levels = Math.max(tree.levels, node.depth + 1);
    node.parent = parent;
    node.from = tree.columns;
    for (const child of node.children) place(child, node);
    tree.columns = node.to = Math.max(tree.columns, node.from + 1);
  }
  for (const root of rootsOf(trace)) place(other ? withGhosts(root, other) : root);
  return tree;
}

/** The nodes from the root down to `node`. */
export const pathTo = (node: TreeNode): TreeNode[] => [...(node.parent ? pathTo(node.parent) : []), node];
