import { inBraces, type Tracing, withGoal } from "../../common/tracing.js";
import TRACER from "./Tracer.java" with { type: "text" };

/** The argument that may be of any type. Taking it as it is would make the overloads ambiguous. */
const ANY_TYPE: Record<string, number> = { add: 3, keep: 1 };

export const tracing: Tracing = {
  call(name, given) {
    const typed = given.map((one, at) => (at === ANY_TYPE[name] ? `GajichigiTracer.number(${one})` : one));
    return `GajichigiTracer.${name}(${typed.join(",")})`;
  },
  between: inBraces,
  withTracer: (source, goal) => `${source}\n${withGoal(TRACER, goal)}`,
};
