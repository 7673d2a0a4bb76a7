// Writes the manual's reference tables from the API's description and the elements' manifest. A table stands between
// `<!-- KIND of SUBJECT -->` and `<!-- end -->`, where P in the subject stands for each puzzle.

import { type Descriptions, type Documented, elementsIn, type JsonSchema, resolved } from "./formats.js";

const MARKED = /^(<!-- (\w+) of (\S+) -->)\r?\n[\s\S]*?^<!-- end -->/gm;

const HEADINGS: Record<string, string> = {
  fields: "Field",
  attributes: "Attribute",
  events: "Event",
  slots: "Slot",
  cssParts: "Part",
  cssProperties: "Property",
};

/** A name, its meaning, and the values that it takes, if those are limited. */
interface Entry {
  name: string;
  meaning: string;
  values?: string;
}

const code = (text: string): string => `\`${text}\``;

function valuesOf({ enum: choices, items, minimum, maximum = Infinity }: JsonSchema): string | undefined {
  if (choices) return choices.map(code).join(", ");
  if (items) return valuesOf(items);
  return maximum < Number.MAX_SAFE_INTEGER ? `${minimum}–${maximum}` : undefined;
}

/** An endpoint's query parameters, and the described fields of its JSON body. */
function fieldsOf({ api }: Descriptions, path: string): Entry[] | undefined {
  if (!(path in api.paths)) return undefined;
  const { get, post } = api.paths[path];
  const body = post?.requestBody?.content["application/json"]?.schema;
  const fields = body
    ? Object.entries(resolved(api, body).properties ?? {}).map(([name, schema]) => ({ name, schema, ...schema }))
    : (get?.parameters ?? []);
  return fields.flatMap(({ name, description, schema }) =>
    description ? { name, meaning: description, values: valuesOf(schema) } : [],
  );
}

function membersOf({ manifest }: Descriptions, tag: string, kind: string): Entry[] | undefined {
  const element = elementsIn(manifest).find(({ tagName }) => tagName === tag);
  const members: Documented[] | undefined = element && (Reflect.get(element, kind) ?? []);
  return members?.map(({ name, description = "", default: value }) => ({
    name,
    meaning: kind === "cssProperties" && value ? `${description} Default: ${code(value)}.` : description,
  }));
}

/** One row for each name. Whatever holds for only some puzzles says for which. */
function rowsOf(byPuzzle: readonly [puzzle: string, entries: Entry[]][]): { name: string; row: string }[] {
  const all = byPuzzle.flatMap(([puzzle, entries]) => entries.map((entry, place) => ({ puzzle, place, ...entry })));
  const inOrder = all.toSorted((one, other) => one.place - other.place);
  const inputFirst = new Set([...all.filter(({ name }) => name === "input"), ...inOrder].map(({ name }) => name));
  return [...inputFirst].map((name) => {
    const versions = all.filter((entry) => entry.name === name);
    const only = versions.length < byPuzzle.length ? ` (${versions.map(({ puzzle }) => puzzle).join(", ")})` : "";
    const values = versions.every(({ values }) => values === versions[0].values)
      ? versions[0].values && `Values: ${versions[0].values}.`
      : versions.map(({ puzzle, values }) => `For ${puzzle}: ${values}.`).join(" ");
    const meaning = [versions[0].meaning, values].filter(Boolean).join(" ").replace(/\s+/g, " ");
    return { name, row: `| ${code(name)}${only} | ${meaning.replaceAll("|", "\\|")} |` };
  });
}

/** The page with each marked table written anew. A row that an earlier table has is only named. */
export function withTables(markdown: string, file: string, descriptions: Descriptions): string {
  const written = new Set<string>();
  return markdown.replace(MARKED, (_all, marker: string, kind: string, subject: string, offset: number) => {
    const byPuzzle = descriptions.puzzles.map((puzzle): [string, Entry[]] => {
      const own = subject.replace("P", puzzle);
      const entries = kind === "fields" ? fieldsOf(descriptions, own) : membersOf(descriptions, own, kind);
      if (entries && kind in HEADINGS) return [puzzle, entries];
      throw new Error(`${file}:${markdown.slice(0, offset).split("\n").length}: There are no ${kind} of ${own}.`);
    });
    const rows = rowsOf(byPuzzle);
    const fresh = rows.filter(({ row }) => !written.has(row));
    const repeated = rows.filter(({ row }) => written.has(row)).map(({ name }) => code(name));
    for (const { row } of fresh) written.add(row);
    const table = [`| ${HEADINGS[kind]} | Meaning |`, "| --- | --- |", ...fresh.map(({ row }) => row)].join("\n");
    const parts = [
      fresh.length > 0 && table,
      repeated.length > 0 && `${HEADINGS[kind].replace(/y$/, "ie")}s as above: ${repeated.join(", ")}.`,
    ];
    return [marker, ...parts.filter(Boolean), "<!-- end -->"].join("\n\n");
  });
}
