// Writes a request to the API as code that sends it.

/** With a body it is a POST, and without one a GET. */
export interface HttpRequest {
  /** The whole address, with its origin. */
  url: string;
  /** A JSON object, or a puzzle's text. */
  body?: string;
}

export const REQUEST_CLIENTS = ["curl", "fetch", "Python"] as const;
export type RequestClient = (typeof REQUEST_CLIENTS)[number];

/** Malformed JSON keeps its type, so that the function's reply says what is wrong with it. */
export const contentTypeOf = (body: string): string =>
  body.trimStart().startsWith("{") ? "application/json" : "text/plain; charset=utf-8";

const forShell = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

/** A string in both JavaScript and Python. `<` is escaped so that the code may stand inside a script tag. */
const stringLiteral = (text: string): string => JSON.stringify(text).replaceAll("<", "\\u003c");

const PYTHON_WORDS: Record<string, string> = { true: "True", false: "False", null: "None" };

/** A JSON value as source code, with `words` in place of JSON's own. The outermost object has a line for each field. */
function literal(value: unknown, words: Record<string, string>, indent?: [outer: string, inner: string]): string {
  if (typeof value === "string") return stringLiteral(value);
  if (typeof value !== "object" || value === null) return words[`${value}`] ?? JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map((item) => literal(item, words)).join(", ")}]`;
  const fields = Object.entries(value).map(([key, field]) => `${stringLiteral(key)}: ${literal(field, words)}`);
  if (!indent) return `{${fields.join(", ")}}`;
  return `{\n${fields.map((field) => `${indent[1]}${field},\n`).join("")}${indent[0]}}`;
}

/** The body's fields, if a literal would send them unchanged. `__proto__` in a JavaScript literal makes no field. */
function fieldsOf(body: string): object | undefined {
  try {
    return body.trimStart().startsWith("{") && !body.includes("__proto__") ? JSON.parse(body) : undefined;
  } catch {
    return undefined;
  }
}

const givesImage = (url: string): boolean => new URL(url).pathname.endsWith(".svg");

function curl({ url, body }: HttpRequest): string {
  // curl would take brackets and braces for a list of addresses.
  const command = `curl ${/[[\]{}]/.test(url) ? "--globoff " : ""}${forShell(url)}`;
  if (body === undefined) return command;
  // Unlike --data, --data-raw does not read a file when the text starts with @.
  return [command, `-H 'Content-Type: ${contentTypeOf(body)}'`, `--data-raw ${forShell(body)}`].join(" \\\n  ");
}

function javascript({ url, body }: HttpRequest): string {
  const print = `console.log(await response.${givesImage(url) ? "text" : "json"}());`;
  if (body === undefined) return `const response = await fetch(${stringLiteral(url)});\n${print}`;
  const fields = fieldsOf(body);
  return [
    `const response = await fetch(${stringLiteral(url)}, {`,
    '  method: "POST",',
    `  headers: { "Content-Type": "${contentTypeOf(body)}" },`,
    `  body: ${fields ? `JSON.stringify(${literal(fields, {}, ["  ", "    "])})` : stringLiteral(body)},`,
    "});",
    print,
  ].join("\n");
}

/** It needs only the standard library. */
function python({ url, body }: HttpRequest): string {
  const fields = body === undefined ? undefined : fieldsOf(body);
  const lines = [
    ...(fields || !givesImage(url) ? ["import json"] : []),
    "from urllib.request import Request, urlopen",
    "",
  ];
  if (body === undefined) lines.push(`request = Request(${stringLiteral(url)})`);
  else {
    lines.push(
      `body = ${fields ? `json.dumps(${literal(fields, PYTHON_WORDS, ["", "    "])})` : stringLiteral(body)}`,
      "request = Request(",
      `    ${stringLiteral(url)},`,
      "    data=body.encode(),",
      `    headers={"Content-Type": "${contentTypeOf(body)}"},`,
      ")",
    );
  }
  const reply = givesImage(url) ? "urlopen(request).read().decode()" : "json.load(urlopen(request))";
  return [...lines, `print(${reply})`].join("\n");
}

/** The curl command is for a POSIX shell. */
export function requestSnippets({ url, body }: HttpRequest): Record<RequestClient, string> {
  // A browser escapes spaces and letters beyond ASCII by itself, but curl and Python do not.
  const request = { url: new URL(url).href, body };
  return { curl: curl(request), fetch: javascript(request), Python: python(request) };
}
