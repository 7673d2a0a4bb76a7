import { readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020.js";
import { describe, expect, test } from "vitest";
import { useSteppingClock } from "../support/clock.js";
import { call } from "../support/handlers.js";
import { LADDER, YUT } from "../support/inputs.js";

useSteppingClock();

const document = JSON.parse(readFileSync("dist/site/openapi.json", "utf8"));
const ajv = new Ajv({ strict: false, allErrors: true });

/** The published schemas allow new fields. Closing them here shows any field that is sent but not described. */
const closed = (schema) =>
  JSON.parse(JSON.stringify(schema), (_key, value) => {
    if (value?.$ref) return closed(document.components.schemas[value.$ref.split("/").pop()]);
    return value?.properties ? { ...value, additionalProperties: false } : value;
  });

function faultsOf(schema, value) {
  const validate = ajv.compile(closed(schema));
  return validate(value) ? [] : validate.errors;
}

test("it is OpenAPI 3.1, with every endpoint of both puzzles", () => {
  expect(document.openapi).toBe("3.1.0");
  const paths = ["", "/estimate", "/count", "/strategies", "/picture.svg", "/play", "/diagnose", "/cases", "/judge"];
  expect(Object.keys(document.paths)).toEqual(
    ["ladder", "yut"].flatMap((name) => paths.map((path) => `/api/${name}${path}`)),
  );
});

describe.each([
  [
    "ladder",
    LADDER,
    { lines: 3, rows: 1, rungs: [[1, 1]], target: [1, 2, 3], maxAdded: "any" },
    -1,
    "odd-columns-reject",
  ],
  ["yut", YUT, { rolls: [1, 2, 3], pieces: 2 }, 218, "forty-not-shared"],
])("%s", (puzzle, input, fields, wrong, mistake) => {
  const query = `?${new URLSearchParams({ input })}`;
  const observed = (output) => ({ observations: [{ input, output }] });

  test.each([
    ["", query, undefined, 200],
    ["", `${query}&format=text`, undefined, 200],
    ["", "", fields, 200],
    ["", "", { input: `notes\n${input}\nanswer: 1`, trace: 50, lang: "ko" }, 200],
    ["", "", { input, strategy: "custom", rules: [], maxNodes: 5 }, 200],
    ["/estimate", query, undefined, 200],
    ["/estimate", "", fields, 200],
    ["/count", `${query}&strategy=custom`, undefined, 200],
    ["/picture.svg", query, undefined, 200],
    ["/picture.svg", `?mistake=${mistake}&step=1&moves=`, undefined, 200],
    ["/strategies", "", { input }, 200],
    ["/play", `?mistake=${mistake}`, undefined, 200],
    ["/play", "", { input, mistake: [mistake] }, 200],
    ["/play", "", { input, mistake: [] }, 400],
    ["/cases", "?count=3", undefined, 200],
    ["/diagnose", "", { observations: [] }, 200],
    ...[wrong, 9999, "timeout", "crash"].map((output) => ["/diagnose", "", observed(output), 200]),
    ["", "", { input: `${input}\n${input}` }, 422],
    ["", "", { input: "1 x" }, 422],
    ["", "", { input: "1".repeat(300_000) }, 413],
    ["", "", { input, stratgy: "fast" }, 400],
    ["", "", { input, trace: 5001 }, 400],
    ["/diagnose", "", observed(true), 400],
    ["/cases", "?count=1001", undefined, 400],
    ["/judge", "", { language: "java", runs: [] }, 200],
    ["/judge", "", { runs: [{ input, step: "check", output: "", stopped: "memory" }] }, 200],
    ["/judge", "", { runs: [{ input, step: "later", output: "" }] }, 400],
  ])("request %# is answered as described", async (path, search, body, status) => {
    const { requestBody, parameters, responses } = document.paths[`/api/${puzzle}${path}`][body ? "post" : "get"];
    const response = await call(`/api/${puzzle}${path}${search}`, body);
    expect(response.status).toBe(status);
    expect(parameters.map(({ name }) => name)).toEqual(expect.arrayContaining([...new URLSearchParams(search).keys()]));
    if (body) expect(faultsOf(requestBody.content["application/json"].schema, body).length > 0).toBe(status === 400);

    const [type] = response.headers.get("content-type").split(";");
    const { description, content } = responses[status] ?? responses.default;
    if (type === "text/plain") return expect(description).toContain("`format=text` the body is `text/plain`");
    const value = await (type.includes("json") ? response.json() : response.text());
    expect(faultsOf(content[type].schema, value)).toEqual([]);
  });
});

test("every JSON body has a named schema, and an example that fits it", () => {
  const bodies = Object.values(document.paths)
    .flatMap(Object.values)
    .flatMap(({ requestBody, responses }) => [requestBody, ...Object.values(responses)])
    .flatMap((body) => Object.entries(body?.content ?? {}).filter(([type]) => type.includes("json")));
  expect(bodies.length).toBeGreaterThan(20);
  for (const [, { schema, example }] of bodies) {
    expect(schema.$ref).toMatch(/^#\/components\/schemas\/[A-Z]\w+$/);
    expect(faultsOf(schema, example), schema.$ref).toEqual([]);
  }
});
