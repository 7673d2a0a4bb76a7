// Deep recursion. A browser's stack runs out long before the JDK's, so every call passes on its depth, and past a few
// hundred a method goes on as a generator, whose frame is on the heap. It yields each call that it makes.
import type { Prose } from "../../../../../lib/prose.js";
import { decline } from "./declined.js";
import { exception } from "./throwable.js";

/** The JDK's default megabyte holds this many calls of any ordinary method, */
const SURELY_FITS = 5000;
/** and not this many of even the smallest. */
const SURELY_OVERFLOWS = 70_000;

const MAY_OVERFLOW: Prose = {
  en: "recursion so deep that the JDK's stack may or may not hold it",
  ko: "JDK에서 스택이 넘칠 수도, 넘치지 않을 수도 있을 만큼 깊은 재귀",
};

type Call = Generator<unknown, unknown, unknown>;

const CALL = Object.getPrototypeOf(function* () {}).prototype as object;
const isCall = (value: unknown): value is Call => Object.prototype.isPrototypeOf.call(CALL, value as object);

/** Runs a call to its end. A method that has no generator has run already, and what is yielded is its result. */
function finish(first: Call): unknown {
  const calls = [first];
  let [value, isThrown, isInDoubt]: [unknown, boolean, boolean] = [undefined, false, false];
  while (calls.length > 0) {
    const top = calls[calls.length - 1];
    try {
      const step: IteratorResult<unknown> = isThrown ? top.throw(value) : top.next(value);
      [value, isThrown] = [step.value, false];
      if (step.done) calls.pop();
      else if (isCall(value)) calls.push(value);
    } catch (thrown) {
      [value, isThrown] = [thrown, true];
      calls.pop();
    }
    isInDoubt ||= calls.length > SURELY_FITS;
    if (calls.length > SURELY_OVERFLOWS) {
      // The JDK may never have had the frames above these, and unwinding them all would be slow.
      calls.length = SURELY_FITS;
      [value, isThrown, isInDoubt] = [exception("StackOverflowError", null), true, false];
    }
  }
  if (isInDoubt) decline(MAY_OVERFLOW);
  if (isThrown) throw value;
  return value;
}

/** A generator calls with an infinite depth, and wants the call itself. Any other caller wants its result. */
export const onHeap = (call: Call, depth: number): unknown => (depth === Infinity ? call : finish(call));
