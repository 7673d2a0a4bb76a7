import type { Location } from "../../../lib/judge/protocol.js";
import { countingWithFinally, functionBodies } from "../../common/calls.js";
import type { LanguageDefinition } from "../../common/language.js";
import { compilerErrors, crashAt } from "../../common/locations.js";
import { blanking, matches, QUOTED, SLASH_COMMENT, spliced } from "../../common/source.js";
import { MESSAGES } from "./messages.js";
import { shimsOf } from "./shims.js";

const TEXT_BLOCK = /"{3}[\s\S]*?"{3}/;

function stackTrace(stderr: string): Location[] {
  // The exception that began it all is printed last.
  const trace = stderr.slice(Math.max(0, stderr.lastIndexOf("Caused by: ")));
  const frame = matches(trace, /^\s*at .*\(main\.java:(\d+)\)/gim).at(0);
  return crashAt(frame, trace.replace(/^(Caused by: |Exception in thread "[^"]*" )/gm, ""));
}

export const java: LanguageDefinition = {
  id: "java",
  fileName: "Main.java",
  extensions: ["java"],
  interpreters: ["java", "kotlin", "scala"],
  recognises: (code) => /^\s*import\s+(static\s+)?java\.|\bstatic\s+void\s+main\s*\(|\bSystem\.out\./m.test(code),
  grammar: "java",
  tracing: async () => (await import("./tracing.js")).tracing,
  codeOf: blanking(SLASH_COMMENT, TEXT_BLOCK, QUOTED),
  shims: shimsOf,
  withCallCounting: (source, code) =>
    spliced(source, countingWithFinally(code, functionBodies(code, { hasReturnTypes: true }), "gajichigi.Runner")),
  editSwitch: { variable: "gajichigi.Runner.edit", constantLine: /\b(case|enum)\b|\bfinal\s+\w+\s+\w+\s*=/ },
  messages: MESSAGES,
  experiments: async () => (await import("./experiments.js")).EXPERIMENTS,
  compileErrors: compilerErrors,
  stackTrace,
  standalone: {
    file: "Judge.java",
    command: "java Judge.java",
    needs: "JDK 8+",
    older: { name: "JDK 8", compile: "javac Judge.java", command: "java -cp . Judge" },
  },
};
