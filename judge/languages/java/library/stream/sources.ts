// The methods of other classes that give a stream.
import { Source } from "../io/input.js";
import { STREAMED } from "../lang/functions.js";
import { type CharSequence, charactersOf } from "../lang/string.js";
import type { JavaArray } from "../runtime/arrays.js";
import { declareMore } from "../runtime/declare.js";
import { decline } from "../runtime/declined.js";
import { raise } from "../runtime/throwable.js";
import type { BitSet } from "../util/bit-set.js";
import "../util/bit-set.js";
import type { Collection } from "../util/collection.js";
import type { Pattern } from "../util/regex.js";
import "../util/regex.js";
import { counted, Stream } from "./pipeline.js";
import { streamOf } from "./streams.js";

/** When the JDK notices a change to the collection, and what it has passed on by then, differs from class to class. */
function* unchangedItems(collection: Collection): Generator<unknown> {
  const { changes } = collection;
  for (const iterator = collection.iterator(); iterator.hasNext(); ) {
    yield iterator.next();
    if (collection.changes !== changes) decline("ConcurrentModificationException");
  }
}

function* linesOf(source: Source): Generator<unknown> {
  for (let line = source.readLine(); line; line = source.readLine()) yield line;
}

function spanOf(array: JavaArray, start: number, end: number): Stream {
  if (start < 0 || start > end || end > array.length) raise("ArrayIndexOutOfBoundsException");
  return new Stream(counted(start, end), () => end - start).map((index: number) => array[index]);
}

declareMore("Collection", {
  "Stream<E> stream()": (collection: Collection) => new Stream(unchangedItems(collection), () => collection.size()),
});
declareMore("CharSequence", { "IntStream chars()": (text: CharSequence) => streamOf(charactersOf(text)) });
declareMore("String", {
  "Stream<String> lines()": ({ value }: CharSequence) => new Stream(linesOf(new Source(value))),
});
declareMore("BufferedReader", { "Stream<String> lines()": (source: Source) => new Stream(linesOf(source)) });
declareMore("BitSet", { "IntStream stream()": (bits: BitSet) => new Stream(bits.indices()) });
declareMore("Pattern", {
  "Stream<String> splitAsStream(CharSequence)": (pattern: Pattern, text: CharSequence) => streamOf(pattern.split(text)),
});
declareMore("Arrays", {
  "static <T> Stream<T> stream(T[])": streamOf,
  "static <T> Stream<T> stream(T[], int, int)": spanOf,
});
for (const [Type, type] of Object.entries(STREAMED)) {
  declareMore("Arrays", {
    [`static ${Type}Stream stream(${type}[])`]: streamOf,
    [`static ${Type}Stream stream(${type}[], int, int)`]: spanOf,
  });
}
