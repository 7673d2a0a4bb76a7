// Makes a request console's examples from the manual's curl commands and the API's description.

import type { EndpointExamples, RequestExample, RequestForm, Setting } from "../../docs/examples.js";
import { type JsonSchema, type OpenApi, type Operation, type Puzzle, resolved } from "./formats.js";

/** A word of a shell command, in single quotes or bare. */
const WORD = /'([^']*)'|(\S+)/g;

/** A command's path and request, if it has only an address and perhaps a body that is written out. */
function requestOf(command: string): (RequestExample & { path: string }) | undefined {
  const [program, ...words] = [...command.matchAll(WORD)].map(([, quoted, bare]) => quoted ?? bare);
  const flag = words.findIndex((word) => word === "-d" || word === "--data-binary");
  const [, body] = flag < 0 ? [] : words.splice(flag, 2);
  if (program !== "curl" || words.length !== 1 || body?.startsWith("@")) return undefined;
  const { pathname, searchParams } = new URL(words[0]);
  const form = body === undefined ? "query" : body.startsWith("{") ? "json" : "text";
  return { path: pathname, form, query: Object.fromEntries(searchParams), body };
}

/** What the description's own examples give, in each form that the endpoint takes. */
function describedExamples({ get, post }: OpenApi["paths"][string]): RequestExample[] {
  const given = get?.parameters.filter(({ example }) => example !== undefined) ?? [];
  const { "text/plain": text, "application/json": json } = post?.requestBody?.content ?? {};
  const query = Object.fromEntries(given.map(({ name, example }) => [name, `${example}`]));
  const { input: _inBody, ...options } = query;
  return [
    get && { form: "query", query },
    text && { form: "text", query: options, body: text.example },
    json && { form: "json", query: {}, body: JSON.stringify(json.example) },
  ].filter(Boolean) as RequestExample[];
}

function settingOf({ name, description, schema }: Operation["parameters"][0], mistakes: readonly string[]): Setting {
  const choices = name === "mistake" ? mistakes : schema.items ? schema.items.enum : undefined;
  if (choices) return { name, description, kind: "list", choices };
  if (schema.type === "boolean") return { name, description, kind: "choice", choices: ["true", "false"] };
  if (schema.enum) return { name, description, kind: "choice", choices: schema.enum };
  return { name, description, kind: name === "input" ? "lines" : "text" };
}

/** An object stays on one line up to this many characters. */
const SHORT_TYPE = 44;

function typeOf(api: OpenApi, given: JsonSchema, indent = ""): string {
  const schema = resolved(api, given);
  const inner = (part: JsonSchema): string => typeOf(api, part, indent);
  if (schema.anyOf) return schema.anyOf.map(inner).join(" | ");
  if (schema.enum || schema.const) return (schema.enum ?? [schema.const]).map((one) => `"${one}"`).join(" | ");
  if (schema.prefixItems) return `[${schema.prefixItems.map(inner).join(", ")}]`;
  if (schema.items) return `Array<${inner(schema.items)}>`;
  if (typeof schema.additionalProperties === "object") return `Record<string, ${inner(schema.additionalProperties)}>`;
  if (!schema.properties) return [schema.type ?? "unknown"].flat().join(" | ").replace("integer", "number");
  const fields = Object.entries(schema.properties).map(
    ([name, field]) => `${name}${schema.required?.includes(name) ? "" : "?"}: ${typeOf(api, field, `${indent}  `)}`,
  );
  if (fields.join("; ").length <= SHORT_TYPE) return `{ ${fields.join("; ")} }`;
  return `{\n${fields.map((field) => `${indent}  ${field};\n`).join("")}${indent}}`;
}

function typesOf(api: OpenApi, { requestBody, responses }: Operation): string | undefined {
  const schemas = [requestBody, responses[200]].flatMap((body) => body?.content["application/json"]?.schema ?? []);
  const types = schemas.map((schema) => `type ${schema.$ref?.split("/").at(-1)} = ${typeOf(api, schema)};`);
  return types.join("\n\n") || undefined;
}

/**
 * The examples for a block of curl commands that all call one endpoint, with the puzzle and form of the first.
 * Undefined if the block does anything else, such as sending a file.
 */
export function requestExamples(
  commands: string,
  api: OpenApi,
  puzzles: readonly Puzzle[],
): { endpoints: EndpointExamples[]; puzzle: number; form: RequestForm } | undefined {
  const parsed = commands.split(/^# → .*\n/m).flatMap((command) => (command.trim() ? [requestOf(command)] : []));
  const written = parsed.filter((request) => request !== undefined);
  if (written.length < parsed.length) return undefined;
  const ending = written[0].path.replace(/^\/api\/\w+/, "");

  const endpoints = puzzles.map(({ definition: { name, title }, mistakes }) => {
    const path = `/api/${name}${ending}`;
    const { get, post } = api.paths[path];
    const examples = describedExamples(api.paths[path]).map(
      (described) => written.find((one) => one.path === path && one.form === described.form) ?? described,
    );
    const settings = ((get ?? post) as Operation).parameters.map((parameter) => settingOf(parameter, mistakes));
    return { title, path, settings, examples, types: typesOf(api, (post ?? get) as Operation) };
  });
  return { endpoints, puzzle: endpoints.findIndex(({ path }) => path === written[0].path), form: written[0].form };
}
