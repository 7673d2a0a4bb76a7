// A hash table with the JDK's buckets, so that it iterates in the JDK's order. Where that order cannot be known, the
// table still works, and only iterating over it is declined.
import type { Prose } from "../../../../../lib/prose.js";
import { decline } from "../runtime/declined.js";
import { noteGrowth } from "../runtime/heap.js";
import { areEqual, hashOf, identities } from "../runtime/object.js";
import { Entry, JavaMap } from "./map.js";

const BY_IDENTITY: Prose = {
  en: "the order of a hash table whose keys have no hashCode of their own",
  ko: "hashCode를 재정의하지 않은 키를 넣은 해시 테이블의 순서",
};
const CROWDED: Prose = { en: "a hash table in which many keys collide", ko: "해시 충돌이 많은 해시 테이블" };

export const DEFAULT_CAPACITY = 16;
export const LOAD_FACTOR = 0.75;
/** The JDK makes a longer bucket into a tree, which has another order. A small table is doubled instead. */
const MAX_CHAIN = 8;
const MIN_TABLE_FOR_TREES = 64;
/** Beyond this, a tree would be so much quicker than our list that the time would be wrong. */
const MAX_SEARCHED_CHAIN = 512;

class Node extends Entry {
  /** Neighbours in the order of insertion, which only LinkedHashMap uses. */
  older: Node | null = null;
  newer: Node | null = null;

  constructor(
    readonly hash: number,
    key: unknown,
    value: unknown,
    public next: Node | null,
  ) {
    super(key, value);
  }
}

export const tableSizeFor = (count: number): number => (count <= 1 ? 1 : 2 ** (32 - Math.clz32(count - 1)));

export const capacityFor = (count: number): number => tableSizeFor(Math.floor(count / LOAD_FACTOR + 1));

export class HashMap extends JavaMap {
  changes = 0;
  /** The length that the table will start with, if one was asked for. */
  capacity = 0;
  /** Why the order is unknown, if it is. */
  disorder: Prose | undefined;
  private table: (Node | null)[] = [];
  private count = 0;
  private hashedByIdentity = false;

  size(): number {
    return this.count;
  }

  private hashOf(key: unknown): number {
    const { isAllowed, taken } = identities;
    identities.isAllowed = true;
    try {
      const hash = hashOf(key);
      this.hashedByIdentity = identities.taken !== taken;
      return hash ^ (hash >>> 16);
    } finally {
      identities.isAllowed = isAllowed;
    }
  }

  find(key: unknown): Entry | null {
    if (this.count === 0) return null;
    const hash = this.hashOf(key);
    let node = this.table[hash & (this.table.length - 1)];
    while (node && !(node.hash === hash && areEqual(key, node.key))) node = node.next;
    return node;
  }

  findOrAdd(key: unknown, value: unknown, isComputed = false): Entry | null {
    const hash = this.hashOf(key);
    if (this.table.length === 0) this.resize();
    const bucket = hash & (this.table.length - 1);
    let last: Node | null = null;
    let chain = 0;
    for (let node = this.table[bucket]; node; last = node, node = node.next, chain++) {
      if (node.hash === hash && areEqual(key, node.key)) return node;
    }
    if (this.hashedByIdentity) this.disorder = BY_IDENTITY;
    // `put` adds at the end of the bucket and then grows the table. `merge` and its like add at the front, and grow it first.
    const added = this.newNode(hash, key, value, isComputed ? this.table[bucket] : null);
    if (last && !isComputed) last.next = added;
    else this.table[bucket] = added;
    if (chain + Number(isComputed) >= MAX_CHAIN) this.crowded(chain);
    this.changes++;
    noteGrowth(this, ++this.count);
    if (!isComputed) this.prepareToCompute();
    return null;
  }

  protected newNode(hash: number, key: unknown, value: unknown, next: Node | null): Node {
    return new Node(hash, key, value, next);
  }

  private crowded(chain: number): void {
    if (this.table.length < MIN_TABLE_FOR_TREES) this.resize();
    else this.disorder ??= CROWDED;
    if (chain > MAX_SEARCHED_CHAIN) decline(CROWDED);
  }

  protected override prepareToCompute(): void {
    if (this.table.length === 0 || this.count > Math.floor(this.table.length * LOAD_FACTOR)) this.resize();
  }

  /** Each bucket splits in two, and keeps its order. */
  private resize(): void {
    const old = this.table;
    const table = new Array<Node | null>(2 * old.length || this.capacity || DEFAULT_CAPACITY).fill(null);
    for (const first of old) {
      const tails: (Node | null)[] = [null, null];
      for (let node = first, next: Node | null; node; node = next) {
        const half = Number((node.hash & old.length) !== 0);
        const tail = tails[half];
        if (tail) tail.next = node;
        else table[node.hash & (table.length - 1)] = node;
        [next, tails[half]] = [node.next, node];
        node.next = null;
      }
    }
    this.table = table;
  }

  override putAll(other: JavaMap): void {
    const count = other.size();
    if (count > 0 && this.table.length === 0) this.capacity = Math.max(this.capacity, capacityFor(count));
    while (this.table.length > 0 && count > Math.floor(this.table.length * LOAD_FACTOR)) this.resize();
    super.putAll(other);
  }

  unlink(entry: Entry, following?: Entry | null): Entry | null | undefined {
    const { hash, next } = entry as Node;
    const bucket = hash & (this.table.length - 1);
    let before = this.table[bucket] as Node;
    if (before === entry) this.table[bucket] = next;
    else {
      while (before.next !== entry) before = before.next as Node;
      before.next = next;
    }
    this.count--;
    this.changes++;
    return following;
  }

  after(entry?: Entry): Entry | null {
    const node = entry as Node | undefined;
    if (node?.next) return node.next;
    const { table } = this;
    for (let bucket = node ? (node.hash & (table.length - 1)) + 1 : 0; bucket < table.length; bucket++)
      if (table[bucket]) return table[bucket];
    return null;
  }

  clear(): void {
    this.table.fill(null);
    this.count = 0;
    this.changes++;
  }

  override checkOrder(): void {
    if (this.disorder && this.count > 1) decline(this.disorder);
  }
}

export class LinkedHashMap extends HashMap {
  private oldest: Node | null = null;
  private newest: Node | null = null;

  protected override newNode(hash: number, key: unknown, value: unknown, next: Node | null): Node {
    const node = super.newNode(hash, key, value, next);
    node.older = this.newest;
    if (this.newest) this.newest.newer = node;
    this.oldest ??= node;
    this.newest = node;
    return node;
  }

  override unlink(entry: Entry, following?: Entry | null): Entry | null | undefined {
    const { older, newer } = entry as Node;
    if (older) older.newer = newer;
    else this.oldest = newer;
    if (newer) newer.older = older;
    else this.newest = older;
    return super.unlink(entry, following);
  }

  override after(entry?: Entry): Entry | null {
    return entry ? (entry as Node).newer : this.oldest;
  }

  override clear(): void {
    [this.oldest, this.newest] = [null, null];
    super.clear();
  }

  override checkOrder(): void {}
}
