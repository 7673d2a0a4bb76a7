import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { startSteppingServer } from "../support/server.js";
import names from "./names.json" with { type: "json" };
import requests from "./requests.json" with { type: "json" };

const server = await startSteppingServer();
afterAll(server.stop);

test.each(requests)("$path is answered as it was", async ({ path, body, type, status, reply }) => {
  const init = body && { method: "POST", body: typeof body === "string" ? body : JSON.stringify(body) };
  const response = await fetch(`${server.url}${path}`, init);
  expect([response.status, response.headers.get("content-type")]).toEqual([status, type]);
  if (typeof reply === "string") expect(await response.text()).toContain(reply);
  else expect(await response.json()).toMatchObject(reply);
});

test("every route still takes its options", () => {
  const { paths } = JSON.parse(readFileSync("dist/site/openapi.json", "utf8"));
  for (const [route, options] of Object.entries(names.routes)) {
    const [method, path] = route.split(" ");
    expect(
      paths[path][method.toLowerCase()].parameters.map(({ name }) => name),
      route,
    ).toEqual(expect.arrayContaining(options));
  }
});

test("every export and every mistake keeps its name", () => {
  const read = (file) => JSON.parse(readFileSync(file, "utf8"));
  expect(Object.keys(read("package.json").exports)).toEqual(expect.arrayContaining(names.exports));
  const ids = ["ladder", "yut"].flatMap((name) => read(`dist/site/mistakes/${name}.json`).mistakes.map(({ id }) => id));
  expect(ids).toEqual(expect.arrayContaining(names.mistakeIds));
});
