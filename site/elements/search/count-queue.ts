import type { Count, Understood } from "../../../lib/api.js";
import type { Pending } from "../../ui/requests.js";
import { ranOutOfTime } from "./counts.js";
import type { StrategyChoice } from "./search-element.js";

type Counted = Count & Understood<unknown, unknown>;

/** Counts that run side by side share the server's processors, and so use up each other's time. */
const AT_ONCE = 2;

/** Asks for the counts of many searches a few at a time, and keeps them for as long as the question stands. */
export class CountQueue {
  private readonly known = new Map<string, Counted>();
  private question?: string;
  private atOnce = AT_ONCE;

  /** Call it in every update. A search that waits for its turn has neither a value nor a failure. */
  get(
    question: unknown,
    searches: readonly StrategyChoice[],
    ask: (search: StrategyChoice) => Pending<Counted>,
  ): Pending<Counted>[] {
    if (JSON.stringify(question) !== this.question) {
      this.question = JSON.stringify(question);
      this.known.clear();
      this.atOnce = AT_ONCE;
    }
    let underWay = 0;
    return searches.map((search) => {
      const key = JSON.stringify(search);
      const value = this.known.get(key);
      if (value || underWay === this.atOnce) return { value };
      const pending = ask(search);
      if (pending.value) this.known.set(key, pending.value);
      else underWay++;
      return pending;
    });
  }

  /** Counts again those on which time ran out, now one at a time. */
  goOn(): void {
    for (const [key, count] of this.known) if (ranOutOfTime(count)) this.known.delete(key);
    this.atOnce = 1;
  }
}
