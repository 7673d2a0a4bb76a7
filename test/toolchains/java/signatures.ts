import { execFileSync } from "node:child_process";
import { jdk } from "../../../judge/languages/java/compiler/types/jdk.js";
import { constructorsOf, methodsOf } from "../../../judge/languages/java/compiler/types/members.js";
import { display, erasure, ownType } from "../../../judge/languages/java/compiler/types/types.js";
import { LIBRARY } from "../../../judge/languages/java/library/index.js";

const erased = (types) => types.map((type) => display(erasure(type))).join();
const staticOf = ({ modifiers }) => (modifiers.has("static") ? "static " : "");

/** Whatever our library says of a class that reflection on the JDK does not, and any supertype that it leaves out. */
export function signatureDifferences(): string[] {
  const classes = [...LIBRARY.values()].filter(({ binaryName }) => binaryName.startsWith("java."));
  const input = classes.map(({ binaryName }) => binaryName).join("\n");
  const lines = execFileSync("java", ["test/toolchains/java/Signatures.java"], { input, encoding: "utf8" }).split(
    /\r?\n/,
  );
  return classes.flatMap(({ name, ancestors }, index) => {
    const facts = new Set(lines[index].split(";"));
    const symbol = jdk(name);
    const methods = [...methodsOf(ownType(symbol)), ...constructorsOf(ownType(symbol))].map((method) => method.symbol);
    const claims = [
      ...[...ancestors].map((ancestor) => `is ${ancestor}`),
      ...["final", "abstract"].filter((word) => symbol.modifiers.has(word)),
      ...[...symbol.fields.values()]
        .filter(({ library }) => library)
        .map((field) => `${staticOf(field)}${erased([field.type])} ${field.name}`),
      ...methods
        .filter(({ library }) => library)
        .map(
          (method) =>
            `${staticOf(method)}${erased([method.returns])} ${method.name}(${erased(method.parameters)}${method.isVariadic ? "..." : ""}) ${erased(method.throws)}`,
        ),
    ];
    const left = classes.filter(({ binaryName }) => facts.has(`is ${binaryName}`) && !ancestors.has(binaryName));
    return [...claims.filter((claim) => !facts.has(claim)), ...left.map((other) => `is not ${other.name}`)].map(
      (claim) => `${name}: ${claim}`,
    );
  });
}
