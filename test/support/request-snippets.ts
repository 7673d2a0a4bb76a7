import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { expect, onTestFinished } from "vitest";
import { contentTypeOf, requestSnippets } from "../../site/ui/request-snippets.js";

const COMMANDS = {
  curl: ["sh", "-c"],
  fetch: [process.execPath, "--input-type=module", "-e"],
  Python: ["python3", "-c"],
};

const AWKWARD = `it's "5" $(echo x) \`echo x\` $HOME \\n \\ !! </script> 윷 🎲\r\n\t%20`;

export const REQUESTS = [
  ["a query", "/api/yut?input=5+1", undefined],
  ["an image", "/api/yut/picture.svg?input=5+1", undefined],
  ["an awkward query", `/api/yut?input=[1-3]{a,b} it's $(echo x) "윷"`, undefined],
  ["awkward text", "/api/yut", `@${AWKWARD}`],
  ["no text", "/api/yut", ""],
  [
    "awkward JSON",
    "/api/yut",
    JSON.stringify({ input: AWKWARD, list: [[1, true], { null: null }], [AWKWARD]: "true" }),
  ],
  ["malformed JSON", "/api/yut", `{"input": 'x'`],
  ["a field called __proto__", "/api/yut", '{"__proto__":{"input":"5"}}'],
];

const parsed = (body) => {
  try {
    return Object.entries(JSON.parse(body));
  } catch {
    return body;
  }
};

/** Runs the snippet against a server that notes what arrives. */
export async function expectSnippetSends(client, path, body) {
  const arrived = [];
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    arrived.push({ method, url, type: headers["content-type"], body: parsed(await text(request)) });
    response.end(url.includes(".svg") ? "<svg>214</svg>" : '{"answer":214}');
  }).listen(0, "127.0.0.1");
  onTestFinished(() => server.close());
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}${path}`;
  const [command, ...flags] = COMMANDS[client];
  const { stdout } = await promisify(execFile)(command, [...flags, requestSnippets({ url, body })[client]]);

  expect(stdout).toContain("214");
  const { pathname, search } = new URL(url);
  const sent =
    body === undefined
      ? { method: "GET", body: "" }
      : { method: "POST", type: contentTypeOf(body), body: parsed(body) };
  expect(arrived).toEqual([{ url: pathname + search, ...sent }]);
}
