// Runs what the compiler has generated.
import "./index.js";
import { callCounts } from "./io/runner.js";
import { hasReadInput } from "./io/system.js";
import { Declined } from "./runtime/declined.js";
import { resetHeap } from "./runtime/heap.js";
import { Exit, type Host, machine } from "./runtime/machine.js";
import { Throwable } from "./runtime/throwable.js";
import { SUPPORT } from "./support.js";

/** What generated code gives. */
interface Linked {
  statics(): unknown[];
  /** Sets every static variable back to its first value, and starts the program. */
  main(): void;
}

/** `calls` are those of a copy that counts them, by function and depth. */
type Ending = { exitCode: number; hasReadInput: boolean; calls: number[][] } | Declined;

/** Gives a function that runs the program as if for the first time. The engine keeps its optimised code between runs. */
export function load(code: string): (host: Host) => Ending {
  const { statics, main }: Linked = new Function("support", code)(SUPPORT);
  function run(host: Host): number {
    try {
      main();
      return 0;
    } catch (thrown) {
      if (thrown instanceof Exit) return thrown.code & 255;
      if (!(thrown instanceof Throwable)) throw thrown;
      host.write(2, `Exception in thread "main" ${thrown.trace()}`);
      return 1;
    }
  }
  return (host) => {
    machine.host = { ...host };
    resetHeap(host.memoryMb, statics);
    try {
      return { exitCode: run(host), hasReadInput: hasReadInput(), calls: callCounts() };
    } catch (thrown) {
      if (thrown instanceof Declined) return thrown;
      throw thrown;
    }
  };
}
