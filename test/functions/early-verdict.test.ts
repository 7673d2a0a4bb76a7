// The order of the cases, the verdict that comes before the last of them, and what follows an acceptance.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { puzzleOf } from "../../functions/common/diagnosis/cases.js";
import { judgeSetup as ladder } from "../../functions/ladder/lazy-endpoints.js";
import { judgeSetup as yut } from "../../functions/yut/lazy-endpoints.js";
import { afterReply, NOT_BEGUN } from "../../judge/pipeline/progress.js";
import { answerOf, programOf } from "../support/diagnosis.js";
import { judged } from "../support/exchange.js";
import { call } from "../support/handlers.js";

const EARLY = { showsEarly: true, count: 20 };
/** So slow that no case but the decisive ones fits in before an early verdict. */
const slowly = (program) => (input) => ({ output: `${program(input)}`, ms: 900 });
const earlyIn = ({ replies }) => replies.flatMap(({ early }) => early ?? []);

describe.each([
  ["ladder", ladder],
  ["yut", yut],
])("%s", (name, judgeSetup) => {
  const { mistakeSet, decisive } = judgeSetup;
  const right = (input) => answerOf(mistakeSet, input);

  test("a right program gets a verdict after the decisive and the slowest cases, and then runs the same as any", async () => {
    const result = await judged(judgeSetup, slowly(right), EARLY);
    const [{ verdict, ran }] = earlyIn(result);
    const first = result.runs.slice(0, ran);
    expect([verdict, result.verdict]).toEqual(["accepted", "accepted"]);
    expect(first.map(({ input }) => input)).toEqual(expect.arrayContaining([...decisive]));
    expect(first.filter(({ step }) => step === "speed")).toEqual(result.runs.filter(({ step }) => step === "speed"));
    expect(ran).toBeLessThan(25);

    const plain = await judged(judgeSetup, right, { count: 20 });
    const inputsOf = ({ runs }) => runs.map(({ input }) => input).toSorted();
    expect([inputsOf(result), earlyIn(plain)]).toEqual([inputsOf(plain), []]);
  });

  test("a quick program passes many more cases before its early verdict", async () => {
    expect(earlyIn(await judged(judgeSetup, right, { showsEarly: true }))[0].ran).toBeGreaterThan(80);
  });

  test("a later failure withdraws the early verdict", async () => {
    const last = (await judged(judgeSetup, slowly(right), EARLY)).runs.at(-1).input;
    const wrongAtLast = slowly((input) => right(input) + Number(input === last));
    const result = await judged(judgeSetup, wrongAtLast, EARLY);
    expect(result.replies.reduce(afterReply, NOT_BEGUN)).toMatchObject({
      early: { verdict: "wrong-answer", failure: { input: last } },
      withdrawn: { verdict: "accepted", ran: earlyIn(result)[0].ran },
    });
  });

  test("the decisive cases catch every known mistake, and every published program that was seen to fail", () => {
    const inputs = [...mistakeSet.definition.samples, ...decisive];
    const isCaught = ({ id }) => {
      const program = programOf(mistakeSet, id);
      return inputs.toReversed().some((input) => program(input) !== right(input));
    };
    expect(mistakeSet.mistakes.filter((mistake) => !mistake.isFamily && !isCaught(mistake))).toEqual([]);
    const published = JSON.parse(readFileSync(`scripts/puzzles/${name}-failures.json`, "utf8"));
    const isMissed = (marks) => !decisive.some((input) => marks[published.inputs.indexOf(input)] === "x");
    expect(Object.values(published.failed).filter(isMissed)).toEqual([]);
  });
});

test("the inputs to retry run first, and a failure is told with the very next batch", async () => {
  const retry = ["2 0 7", "3 1 5\n5 2"];
  const wrong = (input) => answerOf(ladder.mistakeSet, input) + Number(input === retry[1]);
  const { runs, replies } = await judged(ladder, wrong, { ...EARLY, retry });
  expect(runs.slice(0, 2).map(({ input }) => input)).toEqual(retry);
  expect(replies[1].early).toMatchObject({ verdict: "wrong-answer", failure: { input: retry[1] } });
});

test("a time-out is not told before it is confirmed", async () => {
  const seen = new Set();
  const stalling = (input) =>
    seen.has(input) || seen.add(input).size !== 2
      ? answerOf(ladder.mistakeSet, input)
      : { output: "", stopped: "time" };
  const result = await judged(ladder, stalling, { showsEarly: true });
  expect(result.runs.some(({ step }) => step === "confirm")).toBe(true);
  expect(new Set(earlyIn(result).map(({ verdict }) => verdict))).toEqual(new Set(["accepted"]));
});

test.each([
  [["20 0 150"], "out-of-range"],
  [["2 1"], "wrong-count"],
  [Array(9).fill("2 0 1"), "bad-option"],
])("retrying %j is refused as %s", async (retry, code) => {
  expect(await (await call("/api/ladder/judge", { retry })).json()).toMatchObject({ code });
});

describe("the next idea", () => {
  const UNLIMITED = { timeLimitMs: Infinity, maxNodes: Infinity, trace: 0 };

  async function ideaFor(judgeSetup, callsOn) {
    const right = (input) => answerOf(judgeSetup.mistakeSet, input);
    const counter = async (input) => ({ output: `${right(input)}`, calls: callsOn(input) });
    return (await judged(judgeSetup, right, { count: 1, comparesCalls: true, counter })).nextIdea;
  }

  test.each([
    ["ladder", "naive", [], "best-so-far"],
    ["ladder", "custom", ["best-so-far"], "start-row"],
    ["ladder", "pruned", [], "no-call-past-cap"],
    ["ladder", "custom", ["best-so-far", "strict-order", "no-call-past-cap"], "misplaced-tokens"],
    ["ladder", "bounded", [], "fast"],
    ["yut", "enumerate", [], "games"],
    ["yut", "backtracking", [], "symmetry"],
    ["yut", "symmetry", [], "bound"],
  ])("for the %s search %s with %j is the lesson's step %s", async (name, strategy, rules, section) => {
    const judgeSetup = { ladder, yut }[name];
    const { backend, mistakeSet } = judgeSetup;
    const idea = await ideaFor(judgeSetup, (input) => {
      const puzzle = puzzleOf(mistakeSet, input);
      const question = { puzzle, options: backend.optionsFor(puzzle, {}) };
      return backend.search(question, strategy, rules, UNLIMITED).stats.nodesByDepth;
    });
    expect(idea).toMatchObject({ section, link: `/${name}/learn/?section=${section}&lang=en` });
    expect(readFileSync(`site/content/${name}/lesson.en.md`, "utf8")).toContain(`{% #${section} %}`);
  });

  test.each([
    ["takes or skips a slot in each call", [1, 2, 4, 8, ...Array(50).fill(400)]],
    ["tests its third rung without a call", [1, 38, 679]],
  ])("is not told of a ladder search that %s", async (_shape, calls) => {
    const idea = await ideaFor(ladder, (input) => (input.startsWith("5 7") ? calls : [1, 30]));
    expect(idea.section).toBeNull();
  });

  test("is still symmetry for a yut search that uses it on the first roll only", async () => {
    expect((await ideaFor(yut, () => [1, 1, 1, 4, 4, 4, 12, 12, 24, 48, 72])).section).toBe("symmetry");
  });

  test.each([
    ["has no recursion", 7000],
    ["places its first rung outside the recursion", [38, 679, 7586, 60_000]],
    ["takes or skips one slot a call", Array(40).fill(9000).with(0, 1)],
  ])("is not guessed for a program that %s", async (_what, calls) => {
    expect(await ideaFor(ladder, () => calls)).toMatchObject({ section: null, link: "/ladder/learn/?lang=en" });
  });
});

test("the cases that catch a mistake's rarer forms come right after the decisive ones", async () => {
  const { mistakeSet, decisive } = yut;
  const { runs } = await judged(yut, (input) => answerOf(mistakeSet, input), EARLY);
  const after = runs[mistakeSet.definition.samples.length + decisive.length];
  expect(mistakeSet.probes.others).toContain(after.input);
});
