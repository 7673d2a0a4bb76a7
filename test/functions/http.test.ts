import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { createHandler } from "../../functions/common/http/handler.js";
import { yutBackend } from "../../functions/yut/backend.js";
import { solve } from "../../functions/yut/index.js";
import { useSteppingClock } from "../support/clock.js";
import { call } from "../support/handlers.js";
import { LADDER, YUT } from "../support/inputs.js";
import "../support/arbitraries.js";

useSteppingClock();

const query = (values) => `?${new URLSearchParams(values)}`;
const json = async (...request) => (await call(...request)).json();

test("a puzzle may come as a query, as text, as JSON, or as JSON that is not labelled so", async () => {
  const replies = [
    await json(`/api/yut${query({ input: YUT, utm_source: "blog", fbclid: "x" })}`),
    await json("/api/yut", YUT),
    await json("/api/yut/", { input: YUT }),
    await json("/api/yut", { rolls: YUT.split(" ").map(Number), maxNodes: null }),
    await json("/api/yut", `{ "input": "${YUT}" }`),
    await json("/api/yut", Buffer.from(`\ufeff${YUT}`, "utf16le")),
  ];
  for (const reply of replies) expect(reply).toMatchObject({ answer: 214, strategy: "fast", options: { pieces: 4 } });
});

test("options in the body override those in the query, where lists are comma-separated", async () => {
  const options = query({ strategy: "naive", rules: "best-so-far,start-row", target: "1,2,3,4,5", maxAdded: "3" });
  const reply = await json(`/api/ladder${options}`, { input: LADDER, strategy: "custom" });
  expect(reply).toMatchObject({ options: { maxAdded: 3, target: [1, 2, 3, 4, 5] }, stats: { nodes: 322 } });
});

test("digits alone in a query are still the input's text", async () => {
  expect(await json("/api/yut?input=5123455324")).toMatchObject({ answer: 214 });
});

test("format=text prints as the judge's programs do", async () => {
  expect(await (await call("/api/ladder?format=text", LADDER)).text()).toBe("3\n");
});

test("notes tell of a wrong pasted answer and of input past the judge's limits, in either language", async () => {
  const { notes, expected } = await json("/api/yut?lang=ko", "5 1 2\n답: 218");
  expect(expected).toBe(218);
  expect(notes.map(({ code }) => code)).toEqual(["outside-judge-limits", "expected-differs"]);
  expect(notes[1].detail).toContain("정답은");
});

test("a trace holds the first nodes, with their moves and outcomes", async () => {
  const { trace, stats } = await json("/api/ladder?strategy=pruned&trace=10", "2 1 3\n1 1");
  expect(stats).toMatchObject({ nodes: 3, checks: 2, nodesByDepth: [1, 2], pruned: { "best-so-far": 1 } });
  expect(trace).toEqual([
    { depth: 0, outcome: "expanded" },
    { depth: 1, move: [2, 1], outcome: "solution" },
    { depth: 1, move: [3, 1], outcome: "pruned", rule: "best-so-far" },
  ]);
});

test.each([
  ["/api/yut", '{"rolls": [1', 400, "bad-json"],
  ["/api/yut", { input: YUT, stratgy: "fast" }, 400, "bad-option"],
  ["/api/yut", { input: YUT, rolls: [1] }, 400, "bad-option"],
  ["/api/yut?pieces=5", YUT, 400, "bad-option"],
  ["/api/yut?pieces=1&pieces=2", YUT, 400, "bad-option"],
  ["/api/yut?timeLimitMs=5001", YUT, 400, "bad-option"],
  ["/api/yut?__proto__=1", YUT, 400, "bad-option"],
  ["/api/ladder?target=1,1,2,3,4", LADDER, 400, "bad-option"],
  ["/api/ladder?maxAdded=-1", LADDER, 400, "bad-option"],
  ["/api/yut", undefined, 422, "empty-input"],
  ["/api/yut", { rolls: [] }, 422, "empty-input"],
  ["/api/yut", { rolls: [1, "2"] }, 422, "not-a-number"],
  ["/api/yut", { rolls: [1.5] }, 422, "not-a-number"],
  ["/api/yut", { rolls: [1.0000000000000002] }, 422, "not-a-number"],
  ["/api/ladder", { lines: 1e30, rows: 1e30 }, 422, "out-of-range"],
  ["/api/ladder", { lines: 3 }, 422, "wrong-count"],
  ["/api/ladder", { lines: 3, rows: 3, rungs: [[1]] }, 422, "wrong-count"],
  ["/api/yut?format=text&strategy=backtracking&maxNodes=9", YUT, 422, "stopped"],
  ["/api/yut", "1 ".repeat(150_000), 413, "too-large"],
  ["/api/yut/nothing", undefined, 404, "not-found"],
  ["/api/yut/picture.svg", YUT, 405, "method-not-allowed"],
])("bad request %#, to %s, gets a problem document that any origin may read", async (path, body, status, code) => {
  const response = await call(path, body);
  expect(response.status).toBe(status);
  expect(response.headers.get("content-type")).toBe("application/problem+json");
  expect(response.headers.get("access-control-allow-origin")).toBe("*");
  expect(await response.json()).toMatchObject({ status, code, title: expect.any(String), detail: expect.any(String) });
});

test("errors follow the language of the query or of the body", async () => {
  expect((await json("/api/yut?lang=ko", "1 x")).detail).toMatch(/^1번째 줄/);
  expect((await json("/api/yut", { lang: "ko", input: "1 x" })).detail).toMatch(/^1번째 줄/);
});

test("no JSON gives a 500", async () => {
  const names = ["input", "lines", "rows", "rungs", "rolls", "target", "maxAdded", "pieces", "rules", "trace", "lang"];
  const values = fc.oneof(fc.jsonValue(), fc.nat(6), fc.array(fc.nat(6)), fc.array(fc.array(fc.nat(4))));
  const paths = fc.constantFrom("/api/yut", "/api/ladder", "/api/yut/estimate", "/api/ladder/estimate");
  const bodies = fc.dictionary(fc.constantFrom(...names), values, { maxKeys: 3 });
  const property = fc.asyncProperty(paths, bodies, async (path, body) => {
    expect([200, 400, 422]).toContain((await call(path, { ...body })).status);
  });
  await fc.assert(property, { numRuns: 1000 });
});

test("a preflight allows any origin to post JSON", async () => {
  const headers = { origin: "https://blog.example", "access-control-request-headers": "content-type" };
  const response = await call("/api/yut", undefined, { method: "OPTIONS", headers });
  expect(response.status).toBe(204);
  expect(response.headers.get("access-control-allow-origin")).toBe("*");
  expect(response.headers.get("access-control-allow-headers")).toBe("content-type");
});

test("only a GET that would come out the same again is cached", async () => {
  const caching = async (...request) => (await call(...request)).headers.get("netlify-cdn-cache-control");
  expect(await caching(`/api/yut${query({ input: YUT })}`)).toContain("durable");
  expect(await caching(`/api/yut/picture.svg${query({ input: YUT })}`)).toContain("durable");
  expect(await caching("/api/yut", YUT)).toBeNull();
  expect(await caching("/api/yut?input=x")).toBeNull();
  expect(await caching(`/api/ladder${query({ input: "10 0 30", strategy: "naive", timeLimitMs: 1 })}`)).toBeNull();
});

test("the handler works wherever another site mounts it", async () => {
  expect(await json("/games/dice", YUT)).toMatchObject({ answer: 214 });
  expect(await json("/yut/solve", YUT)).toMatchObject({ answer: 214 });
  expect(await json("/games/dice/estimate", YUT)).toHaveProperty("strategies.symmetry.nodes", 20787);
});

test("the picture shows the solution unless it is hidden, and repeats nothing that was pasted", async () => {
  const picture = async (values) => (await call(`/api/ladder/picture.svg${query(values)}`)).text();
  const shown = await picture({ input: `<script>alert</script>\n${LADDER}` });
  expect(shown.match(/class="added"/g)).toHaveLength(3);
  expect(shown).toContain("Answer: 3");
  expect(shown).not.toContain("script");
  const hidden = await picture({ input: LADDER, hideAnswer: "true" });
  expect(hidden).not.toMatch(/class="added"|Added|Answer: 3/);
});

test("solve rejects with the problem document", async () => {
  await expect(solve({ input: "1 6" })).rejects.toMatchObject({ problem: { code: "out-of-range", line: 1 } });
});

test("a body that breaks off is the client's fault, and a bug in a solver is a logged 500", async () => {
  const body = new ReadableStream({ pull: (controller) => controller.error(new Error("gone")) });
  expect(await json("/api/yut", body, { duplex: "half" })).toMatchObject({ status: 422, code: "empty-input" });

  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const broken = createHandler({ ...yutBackend, search: () => null.answer });
  expect((await broken(new Request("http://localhost/api/yut?input=1"))).status).toBe(500);
  expect(logged).toHaveBeenCalledWith(expect.any(TypeError));
});

test("HEAD gives a GET's headers and no body, and a wrong method is told the right ones", async () => {
  const head = await call("/api/yut?input=1", undefined, { method: "HEAD" });
  expect([head.status, head.headers.get("content-type"), await head.text()]).toEqual([
    200,
    "application/json; charset=utf-8",
    "",
  ]);
  expect((await call("/api/yut/diagnose")).headers.get("allow")).toBe("POST, OPTIONS");
});

test("a list may repeat its key in the query, and nothing else may", async () => {
  const reversed = "/api/ladder?input=4+0+9&maxAdded=any";
  for (const target of ["target=4&target=3&target=2&target=1", "target=4,3&target=2,1"]) {
    expect(await json(`${reversed}&${target}`)).toMatchObject({ answer: 6, options: { target: [4, 3, 2, 1] } });
  }
  const custom = await json("/api/ladder?strategy=custom&rules=best-so-far&rules=start-row", LADDER);
  expect(custom.stats.nodes).toBe(322);
  for (const again of ["maxAdded=any", "input=4+0+9"]) {
    expect((await json(`${reversed}&${again}`)).detail).toContain("twice");
  }
});

test.each([
  ["/api/ladder", (list) => ({ lines: 2, rows: 2, rungs: list }), "out-of-range"],
  ["/api/ladder/estimate", (list) => ({ lines: 2, rows: 2, rungs: [list] }), "out-of-range"],
  ["/api/yut", (list) => ({ rolls: list }), "out-of-range"],
  ["/api/ladder", (list) => ({ input: LADDER, target: list }), "bad-option"],
  ["/api/yut", (list) => ({ input: YUT, rules: list }), "bad-option"],
  ["/api/yut/diagnose", (list) => ({ observations: list }), "bad-option"],
])("huge list %# is refused", async (path, bodyWith, code) => {
  for (const list of [Array(130_000).fill(1), Array(80_000).fill([])]) {
    expect(await json(path, bodyWith(list))).toMatchObject({ code });
  }
});

test("a huge list is refused without a look at its items, and the largest board is not", async () => {
  const rolls = Object.defineProperty(Array(1e6), 0, { get: () => expect.unreachable() });
  await expect(solve({ rolls })).rejects.toMatchObject({ problem: { code: "out-of-range" } });
  const rungs = Array.from({ length: 1500 }, (_, index) => [Math.floor(index / 10) + 1, 2 * (index % 10) + 1]);
  expect((await json("/api/ladder", { lines: 20, rows: 150, rungs })).puzzle.rungs).toHaveLength(1500);
});

const CP949_LABEL = Buffer.from("bfb9c1a620c0d4b7c2", "hex"); // 예제 입력
/** What Netlify hands the function for a text or form body. */
const throughUtf8 = (bytes) => Buffer.from(bytes.toString());

test.each([
  ["UTF-16", Buffer.from(`\ufeff${YUT}`, "utf16le")],
  ["UTF-16 with a label", Buffer.from(`\ufeff예제 입력 1\r\n${YUT}`, "utf16le")],
  ["CP949", Buffer.concat([CP949_LABEL, Buffer.from(` 1\r\n${YUT}`)])],
])("a %s file is read when it comes whole, and when damaged is told how to come whole", async (_name, file) => {
  const headers = { "content-type": "application/octet-stream" };
  expect(await json("/api/yut", file, { headers })).toMatchObject({ answer: 214 });
  expect(await json("/api/yut", throughUtf8(file))).toMatchObject({
    status: 422,
    detail: expect.stringContaining("application/octet-stream"),
  });
});

test("damage away from the numbers does no harm, but is named if the text is refused", async () => {
  const damaged = (rolls) => throughUtf8(Buffer.concat([Buffer.from("// "), CP949_LABEL, Buffer.from(`\n${rolls}`)]));
  expect(await json("/api/yut", damaged(YUT))).toMatchObject({ answer: 214 });
  expect((await json("/api/yut", damaged("1 9"))).detail).toContain("application/octet-stream");
});

test.each([
  ["ladder", { input: LADDER, maxAdded: "2" }, ["Add at most 2 rungs"]],
  ["ladder", { input: "2 0 3", maxAdded: "any", target: "2,1" }, ["Add any number of rungs", "Target lines: 2, 1"]],
  ["ladder", { input: "2 0 3", maxAdded: "3", target: "1,2" }, []],
  ["yut", { input: YUT, pieces: "2" }, ["Only 2 pieces"]],
  ["yut", { input: YUT, pieces: "4" }, []],
])("a picture of %s with %j states the changed rules, hidden or not", async (puzzle, values, stated) => {
  for (const hideAnswer of ["false", "true"]) {
    const picture = await (await call(`/api/${puzzle}/picture.svg${query({ ...values, hideAnswer })}`)).text();
    expect(picture.match(/(?<=>)(Add|Target|Only) [^<]*(?=<\/text>)/g) ?? []).toEqual(stated);
  }
});
