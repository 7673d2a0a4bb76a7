import { expect, test } from "vitest";
import { puzzleOf } from "../../functions/common/diagnosis/cases.js";
import { judgeSetup as ladder } from "../../functions/ladder/lazy-endpoints.js";
import { judgeSetup as yut } from "../../functions/yut/lazy-endpoints.js";
import { corrected } from "../../judge/pipeline/causes.js";
import { thingsToCheck } from "../../lib/diagnosis.js";
import { exitCodeText } from "../../lib/judge/exit-codes.js";
import { readResultLink } from "../../lib/judge/link.js";
import { useSteppingClock } from "../support/clock.js";
import { answerOf, idsOf, programOf } from "../support/diagnosis.js";
import { judged } from "../support/exchange.js";
import { call } from "../support/handlers.js";

useSteppingClock();

const sharedIn = (link) => readResultLink(link.split("#")[1]);

/** What the page asks when it opens a link. */
async function opened(puzzle, link) {
  const { runs, findings } = sharedIn(link);
  return (await call(`/api/${puzzle}/diagnose`, { observations: runs, conclusion: findings.conclusion })).json();
}

const claimsOf = ({ mistakes, ...rest }) => ({ ...rest, titles: mistakes.map(({ title }) => title) });

const crashingOn = (isEdge) => (input) =>
  isEdge(puzzleOf(ladder.mistakeSet, input))
    ? { output: "", exitCode: 1, error: "IndexError: list index out of range" }
    : answerOf(ladder.mistakeSet, input);

test.each([
  ["ladder", "first-found", ladder, "sure"],
  ["ladder", "column-not-reset", ladder, "likely"],
  ["yut", "wrong-points", yut, "sure"],
])("a link to %s's %s shows the cause and the certainty of its result", async (puzzle, id, judgeSetup, certainty) => {
  const result = await judged(judgeSetup, programOf(judgeSetup.mistakeSet, id), { count: 60 });
  const report = await opened(puzzle, result.link);
  expect(result.diagnosis.certainty).toBe(certainty);
  expect(claimsOf(report.diagnosis)).toEqual(claimsOf(result.diagnosis));
  expect(report.diagnosis.mistakes[0].play).toBeDefined();
  expect(idsOf(thingsToCheck(report))).toEqual(idsOf(result.toCheck));
});

test("a link holds a crash's exception, and drops a cause that the bounds checks refute", async () => {
  const result = await judged(
    ladder,
    crashingOn(({ rows }) => rows === 30),
    { count: 20 },
  );
  expect(sharedIn(result.link).findings).toMatchObject({ error: "IndexError: list index out of range", exitCode: 1 });
  expect(idsOf((await opened("ladder", result.link)).diagnosis.mistakes)).toEqual(["last-row-overrun"]);
  const { link } = corrected(result, { locations: [{ line: 1, message: "", source: "bounds", index: -7 }] });
  const report = await opened("ladder", link);
  expect([report.diagnosis, idsOf(report.suspects)]).toEqual([null, expect.not.arrayContaining(["last-row-overrun"])]);
});

test("a link opens with the rest of a sentence stuck to its end", async () => {
  const { link } = await judged(yut, () => 0, { count: 1 });
  expect(sharedIn(link).verdict).toBe("wrong-answer");
  for (const end of [".", ").", "에서", encodeURIComponent("를")]) expect(sharedIn(link + end)).toEqual(sharedIn(link));
});

test.each([[[]], [[[]]], [[["no-such-mistake"]]]])("a conclusion that names %j is refused", async (names) => {
  const diagnosis = { certainty: "sure", exact: true, explained: 1, failures: 1, names };
  const response = await call("/api/yut/diagnose", { conclusion: { diagnosis, toCheck: [] } });
  expect((await response.json()).code).toBe("bad-option");
});

test.each([
  [3221225477, "0xC0000005 (access violation): it used memory that is not its own"],
  [-1073741571, "0xC00000FD (stack overflow): the stack overflowed"],
  [136, "136 (SIGFPE): it divided by zero"],
  [3, "3"],
])("the exit code %i reads %j", (code, text) => {
  expect(exitCodeText(code, "en")).toBe(text);
});
