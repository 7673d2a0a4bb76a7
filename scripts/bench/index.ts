import { cpus } from "node:os";
import { commandLine } from "../puzzles/index.js";
import type { Subject } from "../puzzles/subject.js";
import { printBesideBaseline } from "./baseline.js";
import { printColdStart, printLargest } from "./footprint.js";
import { printJavaInPage } from "./java.js";
import { printJudging } from "./judge.js";
import { printGrowth, printReach, printSideBySide } from "./speed.js";
import { printWaits } from "./waits.js";

const SECTIONS: Record<string, (subject: Subject) => void | Promise<void>> = {
  cold: printColdStart,
  baseline: printBesideBaseline,
  strategies: printSideBySide,
  growth: printGrowth,
  reach: printReach,
  largest: printLargest,
  judge: printJudging,
  java: printJavaInPage,
  waits: printWaits,
};

const { subjects, sections } = commandLine("bench", Object.keys(SECTIONS));
const processors = cpus();
console.log(`Node ${process.version} on ${process.platform}, ${processors.length} × ${processors[0]?.model}.\n`);
for (const section of sections) for (const subject of subjects) await SECTIONS[section](subject);
