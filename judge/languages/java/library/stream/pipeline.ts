// A stream is a lazy sequence that can be used once. Each item goes through every stage before the next is taken, as in
// a sequential stream of the JDK, so side effects come in the same order.
import type { Lambda, Predicate } from "../lang/functions.js";
import { JavaObject } from "../runtime/object.js";
import { raise } from "../runtime/throwable.js";

export class Stream extends JavaObject {
  private isUsed = false;

  /** Where the JDK knows the `size` beforehand, `count` runs none of the stages. */
  constructor(
    private readonly source: Iterable<unknown>,
    readonly size?: () => number,
  ) {
    super();
  }

  take(): Iterable<unknown> {
    if (this.isUsed) raise("IllegalStateException", "stream has already been operated upon or closed");
    this.isUsed = true;
    return this.source;
  }

  toArray(): unknown[] {
    return [...this.take()];
  }

  /** The next stage. */
  through<Args extends unknown[]>(
    stage: (items: Iterable<unknown>, ...args: Args) => Iterable<unknown>,
    ...args: Args
  ): Stream {
    return new Stream(stage(this.take(), ...args));
  }

  map(change: (item: never) => unknown): Stream {
    return new Stream(mapped(this.take(), change), this.size);
  }

  /** A stage that needs all the items before it can give the first. */
  rearrange(arrange: (items: never[]) => Iterable<unknown>): Stream {
    const items = this.take();
    return new Stream({ [Symbol.iterator]: () => arrange([...items] as never[])[Symbol.iterator]() }, this.size);
  }

  slice(skipped: number, kept: number): Stream {
    if (skipped < 0 || kept < 0) raise("IllegalArgumentException", `${Math.min(skipped, kept)}`);
    const { size } = this;
    return new Stream(
      sliced(this.take(), skipped, kept),
      size && (() => Math.min(Math.max(size() - skipped, 0), kept)),
    );
  }

  /** The first item that passes the test, or nothing. */
  find(test: (item: unknown) => boolean): unknown {
    for (const item of this.take()) if (test(item)) return item;
    return undefined;
  }

  /** With no `start`, an empty stream gives nothing. */
  reduce<Result>(combine: (sum: Result, item: never) => Result, start?: Result): Result | undefined {
    let sum = start;
    for (const item of this.take()) sum = sum === undefined ? (item as Result) : combine(sum, item as never);
    return sum;
  }
}

function* mapped(items: Iterable<unknown>, change: (item: never) => unknown): Generator<unknown> {
  for (const item of items) yield change(item as never);
}

function* sliced(items: Iterable<unknown>, skipped: number, kept: number): Generator<unknown> {
  if (kept === 0) return;
  let count = 0;
  for (const item of items) {
    if (++count > skipped) yield item;
    if (count === skipped + kept) return;
  }
}

export function* filtered(items: Iterable<unknown>, test: (item: unknown) => boolean): Generator<unknown> {
  for (const item of items) if (test(item)) yield item;
}

export function* takenWhile(items: Iterable<unknown>, test: Predicate): Generator<unknown> {
  for (const item of items) {
    if (!test.apply(item)) return;
    yield item;
  }
}

export function* flattened(items: Iterable<unknown>, expand: Lambda<Stream | null>): Generator<unknown> {
  for (const item of items) yield* expand.apply(item)?.take() ?? [];
}

export function* concatenated(...parts: Iterable<unknown>[]): Generator<unknown> {
  for (const part of parts) yield* part;
}

export function* iterated(seed: unknown, next: Lambda): Generator<unknown> {
  for (let item = seed; ; item = next.apply(item)) yield item;
}

export function* generated(supply: Lambda): Generator<unknown> {
  for (;;) yield supply.apply();
}

export function* counted<Value extends number | bigint>(start: Value, end: Value): Generator<Value> {
  for (let value = start; value < end; value++) yield value;
}
