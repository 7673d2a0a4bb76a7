// Iterable and Iterator.
import { declare } from "../runtime/declare.js";
import { JavaObject } from "../runtime/object.js";
import { raise } from "../runtime/throwable.js";
import type { Lambda } from "./functions.js";
import "./functions.js";

export abstract class JavaIterator<Item = unknown> extends JavaObject {
  abstract hasNext(): boolean;
  abstract next(): Item;

  remove(): void {
    raise("UnsupportedOperationException", "remove");
  }
}

export interface JavaIterable<Item = unknown> {
  iterator(): JavaIterator<Item>;
  /** The library's collections have their own, which notices a change even on the last item. */
  forEach?(action: (item: Item) => void): void;
}

export function* itemsOf<Item>(iterable: JavaIterable<Item>): Generator<Item> {
  for (const iterator = iterable.iterator(); iterator.hasNext(); ) yield iterator.next();
}

declare(
  "open interface java.util.Iterator<E>",
  {
    "boolean hasNext()": "hasNext",
    "E next()": "next",
    "default open void remove()": "remove",
    "void forEachRemaining(Consumer<? super E>)": (iterator: JavaIterator, action: Lambda) => {
      while (iterator.hasNext()) action.apply(iterator.next());
    },
  },
  JavaIterator,
);

declare<JavaIterable>("open interface java.lang.Iterable<T>", {
  "Iterator<T> iterator()": "iterator",
  "void forEach(Consumer<? super T>)": (iterable: JavaIterable, action: Lambda) => {
    if (iterable.forEach) iterable.forEach((item) => void action.apply(item));
    else for (const item of itemsOf(iterable)) action.apply(item);
  },
});
