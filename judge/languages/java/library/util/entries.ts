// Map.Entry, and the entries of AbstractMap, which contest programs use as pairs.
import { type Comparator, comparator, NATURAL_ORDER } from "../lang/functions.js";
import { declare } from "../runtime/declare.js";
import { Entry, FrozenEntry } from "./map.js";

const byPart =
  (part: "key" | "value") =>
  (order: Comparator = NATURAL_ORDER) =>
    comparator((one: Entry, other: Entry) => order.apply(one[part], other[part]));

declare(
  "interface java.util.Map$Entry<K, V>",
  {
    "K getKey()": ({ key }: Entry) => key,
    "V getValue()": ({ value }: Entry) => value,
    "V setValue(V)": "setValue",
    "static <K extends Comparable<? super K>, V> Comparator<Entry<K, V>> comparingByKey()": byPart("key"),
    "static <K, V> Comparator<Entry<K, V>> comparingByKey(Comparator<? super K>)": byPart("key"),
    "static <K, V extends Comparable<? super V>> Comparator<Entry<K, V>> comparingByValue()": byPart("value"),
    "static <K, V> Comparator<Entry<K, V>> comparingByValue(Comparator<? super V>)": byPart("value"),
  },
  Entry,
);

const SIMPLE_ENTRIES = { SimpleEntry: class extends Entry {}, SimpleImmutableEntry: class extends FrozenEntry {} };

for (const [name, Class] of Object.entries(SIMPLE_ENTRIES)) {
  declare<Entry>(
    `class java.util.AbstractMap$${name}<K, V> implements Entry<K, V>, Serializable`,
    {
      [`new ${name}(K, V)`]: (key: unknown, value: unknown) => new Class(key, value),
      [`new ${name}(Entry<? extends K, ? extends V>)`]: ({ key, value }: Entry) => new Class(key, value),
    },
    Class,
  );
}
