import * as z from "zod/mini";
import { type AnyFields, badOption, TIME_LIMIT } from "../../functions/common/fields.js";
import { solvingEndpoints } from "../../functions/common/http/endpoints.js";
import type { Endpoint } from "../../functions/common/http/response.js";
import { SUBJECTS } from "../puzzles/index.js";
import type { Subject } from "../puzzles/subject.js";
import { type Example, exampleOf } from "./examples.js";
import { PROBLEM, responsesOf } from "./responses.js";
import { Components, type Json, named, nameOf } from "./schemas.js";

const components = new Components();

const TEXT = { schema: { type: "string" } };
const PROBLEM_CONTENT = {
  "application/problem+json": {
    schema: components.describe(PROBLEM),
    example: badOption("timeLimitMs", TIME_LIMIT.wants).toProblem("en"),
  },
};
const FAILURES = {
  429: { description: "Netlify's rate limit. It may be no problem document, and may lack CORS headers." },
  default: { description: "A problem document (RFC 9457). The list of codes may grow.", content: PROBLEM_CONTENT },
};

/** Listing text beside JSON would make a generated client's `data` a union, whose fields cannot be read. */
const AS_TEXT = "With `format=text` the body is `text/plain` instead, so tell a generated client to parse it as text.";

const describedSchemas = (fields: AnyFields): [string, Json][] =>
  Object.entries(fields).map(([name, { schema, about }]) => [
    name,
    { ...components.describe(schema()), description: about },
  ]);

/** A query can hold a plain value, or a list of them. */
function fitsQuery({ type, items, $ref }: Json): boolean {
  return !$ref && type !== "object" && (!items || fitsQuery(items as Json));
}

function parametersOf(fields: AnyFields, method: string, { request }: Example): Json[] {
  // A mistake brings an input of its own, and a POST may name the mistake in its body.
  const required = "mistake" in fields ? method === "GET" && "mistake" in request && "mistake" : "input";
  return describedSchemas(fields)
    .filter(([name, schema]) => fitsQuery(schema) && !(method === "POST" && name === "input"))
    .map(([name, { description, ...schema }]) => ({
      name,
      in: "query",
      description,
      schema,
      example: request[name],
      ...(name === required && { required: true }),
      ...(schema.type === "array" && { explode: false }),
    }));
}

function requestBodyOf(name: string, fields: AnyFields, puzzleFields: Json, { request }: Example): Json {
  const takesPuzzle = "input" in fields;
  const properties = { ...(takesPuzzle && puzzleFields), ...Object.fromEntries(describedSchemas(fields)) };
  const schema = components.add(name, { type: "object", properties, additionalProperties: false });
  const asText = { "text/plain": { ...TEXT, example: request.input }, "application/octet-stream": TEXT };
  return { required: true, content: { "application/json": { schema, example: request }, ...(takesPuzzle && asText) } };
}

/** Generators take a field with a default for a required one, so defaults are left out. */
function puzzleFieldsOf(puzzle: z.ZodMiniObject): Json {
  const fields = Object.entries(components.describe(puzzle).properties as Record<string, Json>);
  return Object.fromEntries(fields.map(([name, { default: _default, ...schema }]) => [name, schema]));
}

function pathsOf({ backend, lazyEndpoints, mistakeSet, schemas }: Subject): Json {
  const { name: puzzle } = backend.definition;
  const endpoints = [...solvingEndpoints(backend), ...lazyEndpoints];
  const optionFields = backend.optionFields as AnyFields;
  const options = Object.entries(optionFields).map(([name, { schema }]) => [name, z.optional(schema())]);
  named(nameOf(puzzle, "move"), schemas.move);
  const responses = responsesOf(schemas, {
    puzzle: named(nameOf(puzzle), z.required(backend.json())),
    options: named(nameOf(puzzle, "options"), z.object(Object.fromEntries(options))),
  });

  function operation(endpoint: Endpoint, method: string): Json {
    const { path, summary, fields } = endpoint;
    const action = path.match(/\w+/)?.[0] ?? "solve";
    const example = exampleOf(endpoint, mistakeSet);
    const schema = responses[path] && components.describe(named(nameOf(puzzle, action, "response"), responses[path]));
    const content = schema ? { "application/json": { schema, example: example.response } } : { "image/svg+xml": TEXT };
    const description = "format" in fields && path !== "/estimate" ? `${summary}. ${AS_TEXT}` : summary;
    const requestName = nameOf(puzzle, action, "request");
    return {
      operationId: [method.toLowerCase(), puzzle, action].join("-"),
      tags: [puzzle],
      summary,
      parameters: parametersOf(fields, method, example),
      ...(method === "POST" && {
        requestBody: requestBodyOf(requestName, fields, puzzleFieldsOf(backend.json()), example),
      }),
      responses: { 200: { description, content }, ...FAILURES },
    };
  }

  const item = (endpoint: Endpoint): Json =>
    Object.fromEntries(endpoint.methods.map((method) => [method.toLowerCase(), operation(endpoint, method)]));
  return Object.fromEntries(endpoints.map((endpoint) => [`/api/${puzzle}${endpoint.path}`, item(endpoint)]));
}

/** The OpenAPI 3.1 description, made from the endpoints and the schemas that validate their requests. */
export function openApiDocument({ version, description }: { version: string; description: string }): Json {
  return {
    openapi: "3.1.0",
    info: { title: "Gajichigi", version, description, license: { name: "MIT", identifier: "MIT" } },
    servers: [{ url: "/" }],
    security: [],
    paths: Object.assign({}, ...SUBJECTS.map(pathsOf)),
    components: { schemas: components.schemas },
  };
}
