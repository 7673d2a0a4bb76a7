// Java is run exactly, or not at all. Whatever might come out otherwise than on the JDK ends here, with no verdict.
import type { Prose } from "../../../../../lib/prose.js";

export class Declined {
  /** While a program runs, the line is filled in as this leaves the innermost method. */
  constructor(
    readonly what: Prose,
    public line?: number,
  ) {}
}

const MAX_CODE_CHARACTERS = 60;

/** `what` is a piece of Java, or a description. */
export function decline(what: string | Prose, line?: number): never {
  if (typeof what !== "string") throw new Declined(what, line);
  const code = what.replace(/\s+/g, " ").slice(0, MAX_CODE_CHARACTERS);
  throw new Declined({ en: code, ko: code }, line);
}
