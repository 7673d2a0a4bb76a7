import { inBraces, type Tracing, withGoal } from "../../common/tracing.js";
import TRACER from "./tracer.h" with { type: "text" };

export const tracing: Tracing = {
  // Some of the tracer's functions are macros, which would split an argument at a template's comma.
  call: (name, given) => `tracer_${name}(${given.map((one) => `(${one})`).join(",")})`,
  between: inBraces,
  withTracer: (source, goal) => withGoal(TRACER, goal) + source,
};
