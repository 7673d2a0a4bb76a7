// The page's judge in Safari's engine.
import { afterAll, expect, test, vi } from "vitest";
import { startServer } from "../../scripts/start-server.js";
import { lineWith, programText } from "../support/judge.js";
import { useWebKit } from "./driver.js";

const webkit = await useWebKit();
const server = await startServer();
afterAll(server.stop);

const until = (task) => vi.waitUntil(() => webkit.evaluate(task), { timeout: 280_000, interval: 500 });

/** Submits a ladder program, with one seeded case and an exact limit, and gives the detail of `gaji-judged`. */
async function judged(source, language, limitMs = 60_000) {
  await webkit.open(`${server.url}/robots.txt`);
  await webkit.evaluate((draft) => localStorage.setItem("gajichigi:draft:1:ladder", JSON.stringify(draft)), {
    source,
    language,
  });
  await webkit.open(`${server.url}/ladder/submit/?lang=en`);
  await webkit.evaluate(
    (settings) => {
      const send = fetch;
      window.fetch = (url, request) =>
        `${url}`.includes("/judge?")
          ? send(url, { ...request, body: JSON.stringify({ ...JSON.parse(request.body), ...settings }) })
          : send(url, request);
      addEventListener("gaji-judged", ({ detail }) => Object.assign(window, { judged: JSON.stringify(detail) }));
    },
    { count: 1, limitMs },
  );
  await until(() => {
    const within = (root) =>
      [...root.querySelectorAll("*")].flatMap((node) => [node, ...(node.shadowRoot ? within(node.shadowRoot) : [])]);
    const button = within(document).find((node) => node.matches("button.primary") && node.textContent === "Submit");
    button?.click();
    return Boolean(button);
  });
  return JSON.parse(await until(() => window.judged));
}

test.each([
  ["javascript", "ladder.js"],
  ["python", "ladder.py"],
  ["c", "ladder.c"],
  ["cpp", "ladder.cpp"],
])("a right program in %s is accepted", async (language, name) => {
  expect(await judged(programText(name), language)).toMatchObject({ language, verdict: "accepted" });
});

test("a wrong answer comes with an input that shows it", async () => {
  const { verdict, failure } = await judged("console.log(0);", "javascript");
  expect([verdict, failure.output, failure.answer === 0]).toEqual(["wrong-answer", 0, false]);
});

test.each([
  [
    "a missing row",
    "runtime-error",
    "const rung = [];\nconst at = (row) =>\n  rung[row][0]; // here\nconsole.log(at(1));",
  ],
  ["an error in a built-in", "runtime-error", "const none = [];\n\nnone.reduce(Math.max); // here\n"],
  ["endless recursion", "runtime-error", "\nconst deeper = (depth) => 1 + deeper(depth + 1); // here\ndeeper(0);"],
  ["a rejected promise", "runtime-error", "(async () => {\n  await 0;\n  missing(); // here\n})();"],
  ["a syntax error", "compile-error", "let a;\n\nlet b = ; // here\n"],
])("in JavaScript, %s gets its line", async (_name, verdict, source) => {
  const report = await judged(source, "javascript");
  expect([report.verdict, report.locations[0]?.line]).toEqual([verdict, lineWith(source, "// here")]);
});

test("an endless program is ended", async () => {
  expect(await judged("for (;;);", "javascript", 200)).toMatchObject({ verdict: "time-limit" });
});
