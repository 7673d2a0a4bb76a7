import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { parse } from "smol-toml";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { createApp } from "../../cli/server.js";
import { YUT } from "../support/inputs.js";
import { startSteppingServer } from "../support/server.js";

// Its clock stands still, so that a long search lasts until its client leaves.
const server = await startSteppingServer(0);
afterAll(server.stop);

const LONG_SEARCH = "/api/ladder?input=10+0+30&strategy=naive&timeLimitMs=5000";
const get = (path, init) => fetch(`${server.url}${path}`, init);
const quickAnswer = async () => (await get("/api/yut?format=text", { method: "POST", body: YUT })).text();
const command = (...flags) => spawnSync(process.execPath, ["dist/server/cli.mjs", ...flags], { encoding: "utf8" });

test("static files get the headers of netlify.toml, and only hashed ones are cached for long", async () => {
  const [everywhere] = parse(readFileSync("netlify.toml", "utf8")).headers;
  for (const path of ["/", "/yut", "/ladder/", "/embed/", "/elements.js"]) {
    const { status, headers } = await get(path);
    expect(status).toBe(200);
    for (const [name, value] of Object.entries(everywhere.values)) expect(headers.get(name)).toBe(value);
    expect(headers.get("cache-control")).toContain("max-age=0");
  }
  for (const file of readdirSync("dist/site/assets")) {
    expect(file).toMatch(/-[A-Z\d]{8}\./);
    expect((await get(`/assets/${file}`)).headers.get("cache-control")).toContain("immutable");
  }
  expect((await get("/assets/gone.js")).headers.get("cache-control")).not.toContain("immutable");
});

test("nothing outside the built site is served", async () => {
  for (const path of ["/package.json", "/..%2f..%2fpackage.json", "/%2e%2e%5cfunctions%5cyut.mjs", "/%", "/%00"]) {
    expect((await get(path)).status, path).toBe(404);
  }
});

test("an unknown puzzle, and an oversized body of unknown length, get problem documents", async () => {
  expect(await (await get("/api/chess")).json()).toMatchObject({ status: 404, code: "not-found" });
  const body = new Blob(["1 ".repeat(150_000)]).stream();
  expect(await (await get("/api/yut", { method: "POST", body, duplex: "half" })).json()).toMatchObject({
    code: "too-large",
  });
});

test("a long search does not hold up a quick one", async () => {
  const leaving = new AbortController();
  const long = get(LONG_SEARCH, { signal: leaving.signal }).then(
    () => "the long search",
    () => "abandoned",
  );
  for (let round = 0; round < 3; round++) expect(await Promise.race([long, quickAnswer()])).toBe("214\n");
  leaving.abort();
});

test("an overloaded server says so, and recovers once its clients have left", async () => {
  const leaving = new AbortController();
  const flood = Array.from({ length: 200 }, () => get(LONG_SEARCH, { signal: leaving.signal }));
  const refused = await Promise.any(flood.map(async (sent) => ((await sent).ok ? Promise.reject() : sent)));
  expect([refused.status, refused.headers.get("retry-after")]).toEqual([503, "1"]);
  expect(await refused.json()).toMatchObject({ code: "busy" });
  leaving.abort();
  await expect.poll(quickAnswer).toBe("214\n");
});

test("the command explains itself, a taken port and a bad flag", () => {
  expect(command("--help").stdout).toContain("--port");
  expect(command("--version").stdout).toBe(`${JSON.parse(readFileSync("package.json", "utf8")).version}\n`);
  const { port } = new URL(server.url);
  expect(command("--port", port)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`${port} is already in use`),
  });
  expect(command("--port", "http")).toMatchObject({ status: 1, stderr: expect.stringContaining("must be a number") });
  expect(command("--prot")).toMatchObject({ status: 1, stderr: expect.stringContaining("--prot") });
});

test("an exception of the server's own is logged, and answered with a 500", async () => {
  const bug = new TypeError("a bug of ours");
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const app = createApp(new URL("../../", import.meta.url), { call: () => Promise.reject(bug) });
  const response = await app.request("/api/yut?input=1");
  expect([response.status, (await response.json()).code]).toEqual([500, "internal"]);
  expect(logged).toHaveBeenCalledWith(bug);
});

test.each([
  ["TRACE", "/api/yut", "GET, POST, OPTIONS"],
  ["TRACE", "/api/ladder/diagnose", "POST, OPTIONS"],
  ["CONNECT", "/api/yut", "GET, POST, OPTIONS"],
  ["PROPFIND", "/api/yut/picture.svg", "GET, OPTIONS"],
  ["PUT", "/api/ladder", "GET, POST, OPTIONS"],
  ["TRACE", "/", "GET, OPTIONS"],
  ["POST", "/yut/", "GET, OPTIONS"],
])("%s %s gets a 405 with the methods that work", async (method, path, allowed) => {
  // fetch refuses to send some of these.
  const socket = connect(Number(new URL(server.url).port), "127.0.0.1");
  socket.write(`${method} ${path} HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\n\r\n`);
  const response = await text(socket);
  expect(response).toMatch(/^HTTP\/1.1 405 /);
  expect(response).toContain(`allow: ${allowed}\r\n`);
  expect(response).toContain('"code":"method-not-allowed"');
});

test("an unknown page gets the 404 page, which leads to both puzzles", async () => {
  const response = await get("/yut/no/such/page");
  expect([response.status, response.headers.get("content-type")]).toEqual([404, expect.stringContaining("text/html")]);
  expect(await response.text()).toMatch(/Page not found.*href="\/ladder\/".*href="\/yut\/"/s);
});
