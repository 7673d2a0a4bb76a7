import { type Tracing, withGoal } from "../../common/tracing.js";
import TRACER from "./tracer.py" with { type: "text" };

export const tracing: Tracing = {
  call: (name, given) => `gajichigi.${name}(${given.join(",")})`,
  between: (before, statement, after) => [...before, statement, ...after].join("; "),
  // The tracer has a module of its own, because programs give their variables names such as `max` and `list`.
  withTracer: (source, goal) =>
    `gajichigi = type(__import__("os"))("gajichigi"); exec(${JSON.stringify(withGoal(TRACER, goal))}, vars(gajichigi))\n${source}`,
};
