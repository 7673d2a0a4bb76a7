// A red-black tree, as in Cormen and others' textbook and so in the JDK. Its shape matters: with a comparator that
// contradicts itself, what is found depends on the path taken.
import { type Comparator, NATURAL_ORDER } from "../lang/functions.js";
import { noteGrowth } from "../runtime/heap.js";
import { nonNull } from "../runtime/throwable.js";
import { Entry, JavaMap } from "./map.js";

/** Each operation is written for one side, and mirrored by `1 - side`. */
export type Side = 0 | 1;
export const LOW = 0;
export const HIGH = 1;
export const opposite = (side: Side): Side => (1 - side) as Side;

export abstract class SortedMap extends JavaMap {
  abstract readonly comparator: Comparator | null;

  /** The lowest entry, or the highest. */
  abstract end(side: Side): Entry | null;
  /** The entry nearest to a key, on one side of it. */
  abstract nearest(key: unknown, side: Side, isInclusive: boolean): Entry | null;
  abstract neighbour(entry: Entry, side: Side): Entry | null;

  compare(one: unknown, other: unknown): number {
    return (this.comparator ?? NATURAL_ORDER).apply(one, other);
  }

  after(entry?: Entry): Entry | null {
    return entry ? this.neighbour(entry, HIGH) : this.end(LOW);
  }
}

class Node extends Entry {
  readonly children: [Node | null, Node | null] = [null, null];
  isRed = true;

  constructor(
    key: unknown,
    value: unknown,
    public parent: Node | null,
  ) {
    super(key, value);
  }

  /** Which child of its parent it is. */
  get side(): Side {
    return this.parent?.children[LOW] === this ? LOW : HIGH;
  }

  furthest(side: Side): Node {
    return this.children[side]?.furthest(side) ?? this;
  }
}

export class TreeMap extends SortedMap {
  comparator: Comparator | null = null;
  changes = 0;
  private root: Node | null = null;
  private count = 0;

  size(): number {
    return this.count;
  }

  end(side: Side): Entry | null {
    return this.root?.furthest(side) ?? null;
  }

  neighbour(entry: Entry, side: Side): Entry | null {
    let node = entry as Node;
    const child = node.children[side];
    if (child) return child.furthest(opposite(side));
    while (node.parent && node.side === side) node = node.parent;
    return node.parent;
  }

  find(key: unknown): Entry | null {
    if (!this.comparator) nonNull(key);
    for (let node = this.root; node; ) {
      const sign = this.compare(key, node.key);
      if (sign === 0) return node;
      node = node.children[Number(sign > 0)];
    }
    return null;
  }

  nearest(key: unknown, side: Side, isInclusive: boolean): Entry | null {
    let best: Node | null = null;
    for (let node = this.root; node; ) {
      const sign = this.compare(key, node.key);
      if (sign === 0 && isInclusive) return node;
      const isOnSide: boolean = side === HIGH ? sign < 0 : sign > 0;
      if (isOnSide) best = node;
      node = node.children[isOnSide ? opposite(side) : side];
    }
    return best;
  }

  findOrAdd(key: unknown, value: unknown): Entry | null {
    // The JDK compares the first key with itself, to see that it can.
    let sign = this.root ? 0 : this.compare(key, key);
    let parent: Node | null = null;
    for (let node = this.root; node; parent = node, node = node.children[Number(sign > 0)]) {
      sign = this.compare(key, node.key);
      if (sign === 0) return node;
    }
    const added = new Node(key, value, parent);
    if (parent) parent.children[Number(sign > 0)] = added;
    else this.root = added;
    this.balanceAfterInsertion(added);
    this.changes++;
    noteGrowth(this, ++this.count);
    return null;
  }

  private replace(node: Node, replacement: Node | null): void {
    if (node.parent) node.parent.children[node.side] = replacement;
    else this.root = replacement;
    if (replacement) replacement.parent = node.parent;
  }

  /** Moves a node down to one side, and its other child up. */
  private rotate(node: Node, side: Side): void {
    const riser = node.children[opposite(side)] as Node;
    const middle = riser.children[side];
    this.replace(node, riser);
    node.children[opposite(side)] = middle;
    if (middle) middle.parent = node;
    riser.children[side] = node;
    node.parent = riser;
  }

  private balanceAfterInsertion(added: Node): void {
    for (let node = added; node.parent?.isRed; ) {
      let parent: Node = node.parent;
      const grandparent = parent.parent as Node;
      const { side } = parent;
      const uncle = grandparent.children[opposite(side)];
      grandparent.isRed = true;
      if (uncle?.isRed) {
        parent.isRed = uncle.isRed = false;
        node = grandparent;
        continue;
      }
      if (node.side !== side) {
        this.rotate(parent, side);
        [node, parent] = [parent, node];
      }
      parent.isRed = false;
      this.rotate(grandparent, opposite(side));
    }
    (this.root as Node).isRed = false;
  }

  unlink(entry: Entry, following?: Entry | null): Entry | null | undefined {
    let node = entry as Node;
    // A node with two children takes over the entry after it, whose own node is the one to go.
    if (node.children[LOW] && node.children[HIGH]) {
      node = this.neighbour(entry, HIGH) as Node;
      Object.assign(entry, { key: node.key, value: node.value });
    }
    const child = node.children[LOW] ?? node.children[HIGH];
    if (child) this.replace(node, child);
    if (!node.isRed) this.balanceAfterDeletion(child ?? node);
    if (!child) this.replace(node, null);
    this.count--;
    this.changes++;
    return following === node ? entry : following;
  }

  private balanceAfterDeletion(start: Node): void {
    let node = start;
    while (node.parent && !node.isRed) {
      const { parent, side } = node;
      const far = opposite(side);
      const siblingOf = (): Node => parent.children[far] as Node;
      if (siblingOf().isRed) {
        [siblingOf().isRed, parent.isRed] = [false, true];
        this.rotate(parent, side);
      }
      if (!siblingOf().children.some((nephew) => nephew?.isRed)) {
        siblingOf().isRed = true;
        node = parent;
        continue;
      }
      if (!siblingOf().children[far]?.isRed) {
        [(siblingOf().children[side] as Node).isRed, siblingOf().isRed] = [false, true];
        this.rotate(siblingOf(), far);
      }
      [siblingOf().isRed, parent.isRed, (siblingOf().children[far] as Node).isRed] = [parent.isRed, false, false];
      this.rotate(parent, side);
      node = this.root as Node;
    }
    node.isRed = false;
  }

  clear(): void {
    [this.root, this.count] = [null, 0];
    this.changes++;
  }
}
