import type { Unchecked } from "../../functions/common/fields.js";
import type { Endpoint } from "../../functions/common/http/response.js";
import type { Subject } from "../puzzles/subject.js";

export interface Example {
  request: Unchecked;
  response: unknown;
}

/** A request for each endpoint that wants more than an input, by its path. */
const REQUESTS: Record<string, (input: string, mistake: string) => Unchecked> = {
  "/play": (input, mistake) => ({ input, mistake: [mistake] }),
  "/diagnose": (input) => ({ observations: [{ input, output: 0 }] }),
  "/cases": () => ({ seed: 1, count: 2 }),
  "/judge": () => ({ language: "java", count: 1, runs: [] }),
};

/** A request about the third sample, with what the endpoint really answers. */
export function exampleOf(endpoint: Endpoint, { definition, mistakes }: Subject["mistakeSet"]): Example {
  const input = definition.samples[2];
  const request = REQUESTS[endpoint.path]?.(input, mistakes[0].id) ?? ("input" in endpoint.fields ? { input } : {});
  const { body, type } = endpoint.answer(request);
  // A fixed time keeps two builds of one commit the same.
  const steady = (key: string, value: unknown): unknown => (key === "elapsedMs" ? 0.1 : value);
  return { request, response: type.includes("json") ? JSON.parse(body, steady) : undefined };
}
