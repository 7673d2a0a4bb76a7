// What ../../node/Runner.java gives the judge's own copies of a program, so that the page runs the same copies.
import { declare } from "../runtime/declare.js";
import { machine, perRun } from "../runtime/machine.js";
import { raise } from "../runtime/throwable.js";
import { exit } from "./system.js";

/** Deeper calls are counted at the last depth. */
const MAX_DEPTHS = 512;

const counters = perRun<{ depth: number; calls: number[] }[]>(() => []);

/** For each function that has been called in this run, its calls by depth. */
export const callCounts = (): number[][] => counters().flatMap(({ calls }) => [calls]);

declare("final class gajichigi.Runner", {
  "static final int edit": () => machine.host.edit ?? -1,
  "static void exit(int)": exit,
  "static void enter(int)": (id: number) => {
    const all = counters();
    all[id] ??= { depth: 0, calls: [] };
    const { calls } = all[id];
    const depth = Math.min(all[id].depth++, MAX_DEPTHS - 1);
    calls[depth] = (calls[depth] ?? 0) + 1;
  },
  "static void leave(int)": (id: number) => counters()[id].depth--,
  // Only the compiler calls this, where the types in a call of `Arrays.fill` cannot agree.
  "static void fillWithWrongType(Object[], Object)": (array: unknown[], item: unknown) =>
    array.length > 0 && item !== null ? raise("ArrayStoreException") : array.fill(item),
});
