// Rewrites any Java source so that it compiles as `Main.java` and runs under Runner.java.
import type { Adaptation } from "../../../common/shims.js";
import { blanked, closing, lineAt, matches, replacement, spliced } from "../../../common/source.js";
import { java } from "../index.js";

/** A class's name becomes a file's name, and not every locale allows Korean there. */
const inAscii = (name: string): string =>
  name.replace(/\P{ASCII}/gu, (letter) => `_u${letter.charCodeAt(0).toString(16)}`);

/** Undoes `inAscii` in the compiler's messages. */
export const respelled = (text: string): string =>
  text.replace(/_u([a-f\d]{4})/g, (_all, hex) => String.fromCharCode(Number.parseInt(hex, 16)));

interface Prepared {
  source: string;
  className: string;
  method: string;
  adaptations: Adaptation[];
}

/** Also finds the class and the method to start. */
export function prepare(source: string): Prepared {
  const code = java.codeOf(source);
  const packaged = /\bpackage\s+([^;]+);/.exec(code);
  const types = matches(code, /\b(?:class|interface|enum|record)\s+([\p{L}\w$]+)[^{;]*\{/gu).map((found) => ({
    name: found[1],
    start: found.index,
    end: closing(code, found.index + found[0].length - 1),
  }));
  const around = (at: number): typeof types => types.filter(({ start, end }) => start < at && at < end);

  const mains = matches(code, /\bvoid\s+(main)\s*\(/g);
  const main = mains.find(({ index }) => around(index).at(-1)?.name === "Main") ?? mains.at(0);
  const entry = main ?? /\bstatic\s+void\s+(run|solve|solution)\s*\(\s*\)/.exec(code);
  const owners = around(entry?.index ?? (types.at(0)?.end ?? 0) - 1);
  const simpleName = owners.map(({ name }) => name).join("$") || "Main";
  const adaptations: Adaptation[] = [];
  if (packaged) adaptations.push({ code: "package", line: lineAt(code, packaged.index) });
  if (simpleName !== "Main") adaptations.push({ code: "class-name", line: lineAt(code, owners[0].start) });
  if (entry && !main) adaptations.push({ code: "no-main", line: lineAt(code, entry.index) });

  const fileNames = new Set([...types.map(({ name }) => name), ...(packaged?.[1].split(/[\s.]+/) ?? [])]);
  const splices = [
    // A public class would have to be in a file of its own name.
    ...matches(code, /\bpublic\b/g).flatMap((found) =>
      around(found.index).length ? [] : replacement(found, blanked(found[0])),
    ),
    ...matches(code, /[\p{L}\w$]+/gu).flatMap((found) =>
      fileNames.has(found[0]) ? replacement(found, inAscii(found[0])) : [],
    ),
    ...matches(code, /\b(java\.lang\.)?System\s*\.\s*exit\b/g).map((found) =>
      replacement(found, "gajichigi.Runner.exit"),
    ),
  ];
  const className = inAscii(packaged ? `${packaged[1].replace(/\s/g, "")}.${simpleName}` : simpleName);
  return { source: spliced(source, splices), className, method: entry?.[1] ?? "main", adaptations };
}
