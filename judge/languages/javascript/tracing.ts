import { inBraces, type Tracing, withGoal } from "../../common/tracing.js";
import TRACER from "./tracer.cjs" with { type: "text" };

export const tracing: Tracing = {
  call: (name, given) => `gajichigi.${name}(${given.join(",")})`,
  // A statement may have no semicolon of its own.
  between: (before, statement, after) => inBraces(before, `${statement};`, after),
  withTracer: (source, goal) => withGoal(TRACER, goal) + source.replace(/^#!.*/, ""),
};
