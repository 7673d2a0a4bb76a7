import { describe, expect, test } from "vitest";
import { changeNamed, nameOf } from "../../functions/common/diagnosis/forms.js";
import { changesOf } from "../../functions/common/diagnosis/mistakes.js";
import { catalogueOf } from "../../scripts/mistakes/catalogue.js";
import { SUBJECTS } from "../../scripts/puzzles/index.js";
import { useSteppingClock } from "../support/clock.js";
import { call } from "../support/handlers.js";
import { LADDER, YUT } from "../support/inputs.js";

const clock = useSteppingClock();

const get = (path, params) => call(`/api/${path}?${new URLSearchParams(params)}`);
const play = async (puzzle, params) => (await get(`${puzzle}/play`, params)).json();
const picture = async (puzzle, params) => (await get(`${puzzle}/picture.svg`, params)).text();
/** The lines under the board, joined again. */
const captionIn = (svg) => [...svg.split("</g>")[1].matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text).join(" ");

describe.each(SUBJECTS.map((subject) => [subject.mistakeSet.definition.name, subject]))("%s", (puzzle, subject) => {
  const { mistakeSet } = subject;

  test("with no input, each mistake plays as the catalogue shows it", async () => {
    const entries = catalogueOf(subject).mistakes.filter(({ witness }) => witness);
    expect(entries).toHaveLength(mistakeSet.mistakes.length);
    for (const { id, title, witness } of entries) {
      const expected = { ...witness, title: title.ko, caption: witness.caption.ko };
      expect(await play(puzzle, { mistake: id, lang: "ko" })).toEqual(expected);
    }
  });

  test("each mistake can be drawn on every sample, and is harmless exactly where it prints the answer", async () => {
    for (const { id } of mistakeSet.mistakes) {
      for (const input of [...mistakeSet.definition.samples, puzzle === "yut" ? "5" : "2 0 1"]) {
        const { kind, output, answer } = await play(puzzle, { mistake: id, input });
        expect([id, input, kind === "harmless"]).toEqual([id, input, output === answer]);
        expect(captionIn(await picture(puzzle, { mistake: id, input }))).toContain(
          `prints: ${output} Answer: ${answer}`,
        );
      }
    }
  });

  test("the name of a fitted form leads back to that form", () => {
    const forms = mistakeSet.mistakes.flatMap((mistake) => changesOf({ mistakes: [mistake] }, [-7, 99]).slice(-3));
    expect(forms.length).toBeGreaterThan(mistakeSet.mistakes.length);
    for (const form of forms) expect(changeNamed(mistakeSet, nameOf(form)).edit).toEqual(form.edit);
  });
});

test("the famous 218 is played out, and the CDN may keep it", async () => {
  const response = await get("yut/play", { input: YUT, mistake: "forty-not-shared" });
  expect(response.headers.get("netlify-cdn-cache-control")).toContain("durable");
  const { moves, marked, ...rest } = await response.json();
  expect(rest).toMatchObject({ answer: 214, output: 218, kind: "illegal" });
  expect(moves[marked].to).toBe("outer-40");
});

test("of several mistakes, the caption is about one that matters", async () => {
  const input = "2 1 3\n1 1";
  const alone = await play("ladder", { input, mistake: "skips-last-column" });
  const both = await play("ladder", { input, mistake: "allows-four,skips-last-column" });
  expect(both).toMatchObject({ output: -1, caption: alone.caption });
  expect(both.title.split(" · ")).toHaveLength(2);
});

test("a diagnosis names the very form that it fitted", async () => {
  const input = "5 5 6\n1 1\n3 2\n2 3\n5 1\n5 4";
  const inputs = [input, "4 2 1\n1 1\n1 3", "2 1 1\n1 1", "3 1 1\n1 2", "5 2 1\n1 1\n1 4", "3 1 1\n1 1"];
  const observations = inputs.map((text) => ({ input: text, output: text === input ? 3 : 99 }));
  const { diagnosis } = await (await call("/api/ladder/diagnose", { observations })).json();
  const { mistake, ...shown } = diagnosis.mistakes[0].play;
  expect(mistake).toMatch(/^none-not-minus-one\./);
  expect(await play("ladder", { input: shown.input, mistake })).toMatchObject({ ...shown, output: 99 });
});

test("a play that takes too long is refused, not guessed", async () => {
  clock.stepMs = 10;
  expect(await play("yut", { input: "1 2 1 1 ".repeat(15), mistake: "finish-blocks" })).toMatchObject({
    code: "stopped",
  });
});

test.each([
  ["yut/play", {}, "“mistake” must be", "올 수 있는 값"],
  ["yut/play", { mistake: "odd-columns-reject" }, "not a known mistake", "없는 실수"],
  ["yut/play", { mistake: "wrong-points.points.1" }, "not a known mistake", "없는 실수"],
  ["yut/play", { mistake: "greedy", pieces: 2 }, "original problem's rules", "원래 문제의 규칙"],
  ["ladder/play", { mistake: "every-order" }, "time-out or a crash", "시간 초과"],
  ["ladder/play", { mistake: "allows-two,allows-four" }, "no one program", "함께 있을 수 없습니다"],
  ["yut/picture.svg", { input: YUT, step: -1 }, "“step” must be", "0 이상"],
  ["yut/picture.svg", { input: YUT, moves: "1 x" }, "“x” cannot be read", "“x” 부분"],
  ["yut/picture.svg", { input: YUT, moves: "1 3", pieces: 2 }, "no piece 3", "3번 말은 없습니다"],
  ["yut/picture.svg", { input: "1 2", moves: "1 1 1" }, "3 moves for 2 rolls", "이동은 3개"],
  ["yut/picture.svg", { input: "2 2", moves: "1,2" }, "Move 2 is illegal. Piece 2 would end on", "1번 말이 있습니다"],
  ["yut/picture.svg", { input: "5 5 5 5", moves: "1 1 1 1" }, "Piece 1 has finished", "이미 도착"],
  ["ladder/picture.svg", { input: LADDER, moves: "2 1, 4" }, "A number is missing", "모자랍니다"],
  ["ladder/picture.svg", { input: LADDER, moves: "1 5" }, "“1 5” is off the board", "사다리 밖"],
  ["ladder/picture.svg", { input: LADDER, moves: "1 2" }, "would touch on vertical line 2", "맞닿습니다"],
  ["ladder/picture.svg", { input: LADDER, moves: "4 1, 4 1" }, "there twice", "두 번"],
])("%s with %j says what is wrong, in both languages", async (path, params, en, ko) => {
  for (const [lang, words] of Object.entries({ en, ko })) {
    const problem = await (await get(path, { ...params, lang })).json();
    expect(problem).toMatchObject({ status: 400, code: "bad-option", detail: expect.stringContaining(words) });
  }
});

test("a picture draws a step, and opens a mistake on its marked move", async () => {
  expect(captionIn(await picture("yut", { input: YUT, step: 0 }))).toContain("Every piece is at the start.");
  expect(captionIn(await picture("yut", { input: YUT, step: 99 }))).toContain("Turn 10");
  expect(captionIn(await picture("ladder", { input: LADDER, step: 2 }))).toBe("Row 2 of 6 Answer: 3");
  const params = { input: YUT, mistake: "forty-not-shared" };
  const { marked } = await play("yut", params);
  const opened = await picture("yut", params);
  expect(opened).toContain('class="alarm"');
  expect(opened).toBe(await picture("yut", { ...params, step: marked + 1 }));
});

test("with the answer hidden, a picture keeps a try by hand and nothing of a mistake", async () => {
  const tried = await picture("ladder", { input: LADDER, moves: "4 1", hideAnswer: true });
  expect(tried.match(/class="added"/g)).toHaveLength(1);
  expect(captionIn(tried)).toMatch(/wrong line\. A try by hand Answer: \?$/);
  const hidden = { input: YUT, hideAnswer: true };
  expect(await picture("yut", { ...hidden, mistake: "forty-not-shared" })).toBe(await picture("yut", hidden));
});
