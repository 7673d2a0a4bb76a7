// The errors of JavaScript engines that learners meet most.
import { COMMON, type Messages } from "../../common/messages.js";
import { matches } from "../../common/source.js";

export const MESSAGES: Messages = {
  commentMark: "//",
  meanings: [
    { pattern: /Unexpected end of (input|script)|missing } after/, explanation: COMMON.unclosed },
    {
      pattern: /already been declared|redeclaration of|Cannot declare a \w+ variable twice/,
      explanation: COMMON.declaredTwice,
    },
    { pattern: /is not defined|Can't find variable/, explanation: COMMON.unknownName },
  ],
  missingImports: (log) =>
    matches(log, /ReferenceError: (?:Can't find variable: )?(fs|readline)\b/g).map(
      ([, name]) => `const ${name} = require("${name}");`,
    ),
};
