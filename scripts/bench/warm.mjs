// Solves a list of requests over and over, and prints each one's median run.
// Plain JavaScript, so that no TypeScript loader stands between the bundle and the clock.
import { readFileSync } from "node:fs";

/** Long enough for the compiler to finish with a quick search. A slow one warms up within its first run. */
const REPEAT_FOR_MS = 400;

const { bundle, requests, leastPasses } = JSON.parse(readFileSync(0, "utf8"));
const { solve } = await import(bundle);

const runs = requests.map(() => []);
const start = performance.now();
while (runs[0].length < leastPasses || performance.now() - start < REPEAT_FOR_MS) {
  for (const [index, request] of requests.entries()) {
    const called = performance.now();
    const { status, answer, stats } = await solve(request);
    const callMs = performance.now() - called;
    runs[index].push({ status, answer, nodes: stats.nodes, searchMs: stats.elapsedMs, callMs });
  }
}
const medianBy = (own, time) => own.toSorted((one, other) => one[time] - other[time])[own.length >> 1];
const medians = runs.map((own) => ({ ...medianBy(own, "searchMs"), callMs: medianBy(own, "callMs").callMs }));
console.log(JSON.stringify(medians));
