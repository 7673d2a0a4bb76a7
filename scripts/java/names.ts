// The names that JDKs have, in the form of judge/languages/java/compiler/types/jdk-names.json.
import { execFileSync } from "node:child_process";
import { LIBRARY } from "../../judge/languages/java/library/index.js";

type Table = Record<string, string>;

/** `javas` are paths of the `java` command. The result has whatever any of them has. */
export function jdkNames(javas: readonly string[]): { packages: Table; members: Table } {
  const covered = [...LIBRARY.values()].map(({ binaryName }) => binaryName).filter((name) => name.startsWith("java."));
  const printed = javas.map((java) =>
    execFileSync(java, ["scripts/java/Names.java", ...covered], { encoding: "utf8" }),
  );
  const lines = [...new Set(printed.flatMap((text) => text.split(/\r?\n/)))].sort();
  function table(kind: string, separator: string): Table {
    const rows: Table = {};
    for (const [, key, name] of lines.flatMap((line) => [...line.matchAll(new RegExp(`^${kind} (\\S+) (.*)`, "g"))])) {
      rows[key] = key in rows ? rows[key] + separator + name : name;
    }
    return rows;
  }
  return { packages: table("class", " "), members: table("member", ";") };
}
