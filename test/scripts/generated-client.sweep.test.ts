import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import openapiTS, { astToString } from "openapi-typescript";
import { expect, onTestFinished, test } from "vitest";
import { YUT } from "../support/inputs.js";
import { startSteppingServer } from "../support/server.js";

const PROGRAM = `import createClient from "openapi-fetch";
import type { components, paths } from "./schema.js";

const client = createClient<paths>({ baseUrl: process.argv[2] });
const query = { input: "4 0 9", target: [4, 3, 2, 1], maxAdded: "any" as const };
const { data } = await client.GET("/api/ladder", { params: { query } });
const answer: number | null | undefined = data?.answer;
const stats: components["schemas"]["Stats"] | undefined = data?.stats;

const empty = await client.POST("/api/ladder", { body: { lines: 2, rows: 1 } });
const game = await client.POST("/api/yut", { body: { rolls: [5, 1, 2], pieces: 2 } });
const move: components["schemas"]["YutMove"] | undefined = game.data?.moves[0];
const text = await client.GET("/api/yut", { params: { query: { input: "${YUT}", format: "text" } }, parseAs: "text" });
const cases = await client.GET("/api/yut/cases", { params: { query: { count: 2 } } });
const diagnosis = await client.POST("/api/yut/diagnose", { body: { observations: [{ input: "${YUT}", output: 218 }] } });
// @ts-expect-error There is no such strategy.
const { error } = await client.GET("/api/yut", { params: { query: { input: "1", strategy: "quick" } } });

console.log(JSON.stringify([
  answer, typeof stats?.nodes, empty.data?.puzzle.rungs.length, game.data?.answer, move?.to, text.data?.trim(),
  cases.data?.cases.length, diagnosis.data?.verdict, error?.code,
]));`;

const node = (...words) => spawnSync(process.execPath, words, { encoding: "utf8" });

test("a client generated from /openapi.json compiles strictly, and gets right answers", async () => {
  const server = await startSteppingServer();
  onTestFinished(server.stop);
  // Inside the project, where its imports are found.
  const folder = mkdtempSync("node_modules/.generated-client-");
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const description = await (await fetch(`${server.url}/openapi.json`)).json();
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  writeFileSync(join(folder, "schema.d.ts"), astToString(await openapiTS(description)));
  writeFileSync(join(folder, "client.ts"), PROGRAM);

  const flags = "--ignoreConfig --strict --skipLibCheck --module nodenext --target es2022 --types node".split(" ");
  expect(node("node_modules/typescript/bin/tsc", ...flags, join(folder, "client.ts"))).toMatchObject({
    stdout: "",
    status: 0,
  });
  const { stdout, stderr } = node(join(folder, "client.js"), server.url);
  expect(stderr).toBe("");
  expect(JSON.parse(stdout)).toEqual([6, "number", 0, 42, "outer-10", "214", 2, "wrong", "bad-option"]);
});
