/** Looks for pastes that the reader is slow on, or crashes on: `npx tsx scripts/fuzz-reader.ts [seconds] [seed]`. */
import fc from "fast-check";
import { ladderText } from "../lib/ladder/text.js";
import { read } from "../lib/reader/index.js";
import { MAX_INPUT_BYTES, type TextForm } from "../lib/text-form.js";
import { yutText } from "../lib/yut/text.js";

const BITS = [
  ..."0125 \t\n\\/#:=-.,;|_@$<>[](){}\"'*?aN답말번\u0301\u0316\u1100\u1161\u200b",
  ...["1 ", "1) ", "test 1", "Case 1 ", "output", "Out[1]: ", "->", "word ", "k=2 ", "N=2 ", "d1,", "http://", "5 1 2"],
];
/** Eight times the text may take this many times as long. Linear is 8, and quadratic 64. */
const MAX_GROWTH = 24;
/** Shorter times are mostly noise. */
const MIN_MS = 20;
/** Long enough for quadratic time to show. Only the slowest paste is then timed at the size limit. */
const SIZE = 16_384;

const [seconds = 60, seed = 1] = process.argv.slice(2).map(Number);
const bits = (minLength: number) => fc.string({ unit: fc.constantFrom(...BITS), minLength, maxLength: 3 });

function msToRead(form: TextForm<unknown>, [before, unit, after]: string[], size: number): number {
  const paste = before + unit.repeat((size - 64) / unit.length) + after;
  // Processor time, so that a busy machine raises no false alarm.
  const start = process.cpuUsage();
  read(form, paste);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

let slowest = { ms: 0, parts: [""], form: yutText as TextForm<unknown> };
let tried = 0;
const pastes = fc.sample(fc.tuple(bits(0), bits(1), bits(0)), { numRuns: 200 * seconds, seed });
const end = performance.now() + seconds * 1000;
for (const parts of pastes) {
  if (performance.now() > end) break;
  const form = tried++ % 2 ? ladderText : yutText;
  const bestAt = (size: number): number => Math.min(...[1, 2, 3].map(() => msToRead(form, parts, size)));
  if (msToRead(form, parts, SIZE) < Math.min(MIN_MS, slowest.ms)) continue;
  const ms = bestAt(SIZE);
  if (ms > slowest.ms) slowest = { ms, parts, form };
  if (ms > MIN_MS && bestAt(4 * SIZE) > MAX_GROWTH * bestAt(SIZE / 2)) {
    console.log(`Worse than linear: ${JSON.stringify(parts)}`);
    process.exitCode = 1;
  }
}
const ms = msToRead(slowest.form, slowest.parts, MAX_INPUT_BYTES).toFixed(0);
console.log(`${tried} pastes. The slowest, ${JSON.stringify(slowest.parts)}, takes ${ms} ms at the size limit.`);
