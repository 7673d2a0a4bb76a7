import { strToU8, zipSync } from "fflate";
import { checkScript, filled, judgeJava, siteUrl } from "../../judge/standalone/index.js";
import type { Catalogue } from "../../lib/diagnosis.js";
import type { Subject } from "../puzzles/subject.js";

/** `site` is the address that the pack's runners ask by default. */
export function packOf({ mistakeSet }: Subject, cases: Catalogue<unknown>["pack"], site?: string): Uint8Array {
  const values = {
    URL: siteUrl(site),
    PUZZLE: mistakeSet.definition.name,
    COUNT: `${cases.length}`,
    EN: mistakeSet.definition.title.en,
    KO: mistakeSet.definition.title.ko,
  };
  const texts = cases.map(({ input, answer }) => ({ input: `${input}\n`, output: `${answer}\n` }));

  const files: Record<string, string> = {
    "README.md": filled(new URL("../../site/content/pack-readme.md", import.meta.url), values),
    "Judge.java": judgeJava(values.URL),
    "check.sh": checkScript(values.PUZZLE, values.URL),
    "cph.json": `${JSON.stringify(texts, null, 2)}\n`,
  };
  for (const [index, { name }] of cases.entries()) {
    files[`test/${name}.in`] = texts[index].input;
    files[`test/${name}.out`] = texts[index].output;
  }
  const entries = Object.entries(files).map(([name, text]) => [name, strToU8(text)]);
  // A zip stores local time, so a fixed local time gives the same bytes in every zone.
  return zipSync(Object.fromEntries(entries), { mtime: new Date(2026, 0, 1, 12), level: 9 });
}
