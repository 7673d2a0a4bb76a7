// IntSummaryStatistics and LongSummaryStatistics.
import { MAX_INT, MAX_LONG, MIN_INT, MIN_LONG } from "../runtime/arithmetic.js";
import { declare, declareMore } from "../runtime/declare.js";
import { decline } from "../runtime/declined.js";
import { JavaObject } from "../runtime/object.js";
import type { Stream } from "./pipeline.js";
import "./streams.js";

function declareStatistics<Value extends number | bigint>(Type: string, least: Value, greatest: Value): void {
  const [name, type] = [`${Type}SummaryStatistics`, Type.toLowerCase()];

  class Statistics extends JavaObject {
    count = 0;
    sum = 0n;
    min = greatest;
    max = least;

    /** It is a consumer, so this is `accept`. */
    apply(value: Value): void {
      this.count++;
      this.sum = BigInt.asIntN(64, this.sum + BigInt(value));
      if (value < this.min) this.min = value;
      if (value > this.max) this.max = value;
    }

    override toText(): never {
      return decline(`${name}.toString()`);
    }
  }

  declare(
    `class java.util.${name} implements ${Type === "Long" ? "LongConsumer, " : ""}IntConsumer`,
    {
      [`new ${name}()`]: () => new Statistics(),
      "long getCount()": ({ count }: Statistics) => BigInt(count),
      "long getSum()": ({ sum }: Statistics) => sum,
      [`${type} getMin()`]: ({ min }: Statistics) => (Type === "Long" ? BigInt(min) : min),
      [`${type} getMax()`]: ({ max }: Statistics) => (Type === "Long" ? BigInt(max) : max),
      "double getAverage()": ({ sum, count }: Statistics) => count && Number(sum) / count,
    },
    Statistics,
  );
  declareMore(`${Type}Stream`, {
    [`${name} summaryStatistics()`]: (stream: Stream) => {
      const statistics = new Statistics();
      for (const item of stream.take()) statistics.apply(item as Value);
      return statistics;
    },
  });
}

declareStatistics("Int", MIN_INT, MAX_INT);
declareStatistics("Long", MIN_LONG, MAX_LONG);
