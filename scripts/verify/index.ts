import { commandLine } from "../puzzles/index.js";
import { verifyLadder } from "./ladder.js";
import { verifyYut } from "./yut.js";

/** Each checks its puzzle's `fast` against a reference, and throws at the first difference. */
const VERIFIERS: Record<string, (log: (line: string) => void) => void> = { ladder: verifyLadder, yut: verifyYut };

for (const { backend } of commandLine("verify").subjects) {
  const { name } = backend.definition;
  const start = performance.now();
  VERIFIERS[name](console.log);
  console.log(`${name} is verified, in ${Math.round((performance.now() - start) / 1000)} s`);
}
