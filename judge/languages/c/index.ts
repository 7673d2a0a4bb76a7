// C and C++, which differ only in how they are recognised and in their compiler's flags.
import { functionBodies } from "../../common/calls.js";
import type { LanguageDefinition } from "../../common/language.js";
import { compilerErrors } from "../../common/locations.js";
import { blanking, insertion, QUOTED, SLASH_COMMENT, spliced } from "../../common/source.js";
import { boundsErrors, graveWarnings, stackTrace } from "./locations.js";
import { C_MESSAGES, CPP_MESSAGES } from "./messages.js";
import { shimsOf } from "./shims.js";

const RAW_STRING = /(?<=\b(?:u8|[uUL])?R)"(?<mark>[^(\s]*)\([\s\S]*?\)\k<mark>"/;

function withCallCounting(source: string, code: string): string {
  const bodies = functionBodies(code, { hasReturnTypes: true });
  return spliced(
    source,
    bodies.map((open, id) => insertion(open + 1, `GAJICHIGI_COUNT(${id})`)),
  );
}

const shared: Omit<LanguageDefinition, "id" | "fileName" | "extensions" | "recognises" | "messages" | "warnings"> = {
  interpreters: [],
  // It reads C too, but for a program that uses a keyword of C++ as a name.
  grammar: "cpp",
  tracing: async () => (await import("./tracing.js")).tracing,
  codeOf: blanking(SLASH_COMMENT, RAW_STRING, QUOTED),
  shims: shimsOf,
  withCallCounting,
  editSwitch: {
    variable: "gajichigi_edit",
    constantLine: /^\s*#|\b(case|enum|template|constexpr)\b|\bconst\s+\w+\s+\w+\s*=|\b(array|bitset)\s*</,
  },
  // An array's declared size. One that is too small shows up in a bounds check, which is far quicker than edits.
  uneditedAfter: /^\s*(?:static\s+|const\s+)?(?:bool|char|short|int|long)\s[^=(;]*\[[\w\s+*]*$/,
  experiments: async () => (await import("./experiments.js")).EXPERIMENTS,
  compileErrors: compilerErrors,
  stackTrace,
  checks: [
    {
      variant: "bounds",
      after: ["accepted", "wrong-answer", "bad-output", "runtime-error", "time-limit"],
      read: boundsErrors,
    },
    { variant: "sanitized", after: ["wrong-answer", "runtime-error"], read: stackTrace },
  ],
};

const INCLUDE = /^\s*#\s*include\s*[<"]/m;
const ONLY_CPP = /^\s*#\s*include\s*<(\w+|bits\/stdc\+\+\.h)>|\busing\s+namespace\b|\bstd::/m;

/** C has these words only with stdbool.h. */
const usesBuiltInBool = (code: string): boolean => /\b(bool|true|false)\b/.test(code) && !code.includes("stdbool.h");

export const cpp: LanguageDefinition = {
  ...shared,
  id: "cpp",
  fileName: "main.cpp",
  messages: CPP_MESSAGES,
  warnings: (log) => {
    const all = graveWarnings(log);
    // After a missing return optimised C++ may do anything, so its crash or its output is no clue to the line.
    return { all, decisive: all.filter(({ message }) => message.includes("-Wreturn-type")) };
  },
  extensions: ["cpp", "cc", "cxx", "c++"],
  recognises: (code) => ONLY_CPP.test(code) || (INCLUDE.test(code) && usesBuiltInBool(code)),
};

export const c: LanguageDefinition = {
  ...shared,
  id: "c",
  fileName: "main.c",
  messages: C_MESSAGES,
  // In C a missing return does no harm unless the value is used.
  warnings: (log) => ({ all: graveWarnings(log), decisive: [] }),
  extensions: ["c"],
  recognises: (code) => INCLUDE.test(code),
  // C++ that includes only C's headers looks like C.
  mayAlsoBe: cpp,
};
