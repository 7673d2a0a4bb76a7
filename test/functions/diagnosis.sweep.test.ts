import { describe, expect, test } from "vitest";
import { drawCases, puzzleOf } from "../../functions/common/diagnosis/cases.js";
import { Deadline } from "../../functions/common/diagnosis/deadline.js";
import { changesOf, presetsOf } from "../../functions/common/diagnosis/mistakes.js";
import { ladderMistakes } from "../../functions/ladder/mistakes/index.js";
import { yutMistakes } from "../../functions/yut/mistakes/index.js";
import { seededRandom, upTo } from "../../lib/numbers.js";
import {
  answerOf,
  diagnosisOf,
  dialogue,
  idsOf,
  observe,
  packInputs,
  programOf,
  programWith,
} from "../support/diagnosis.js";

/** No outputs can tell these apart: both find just the solutions that run down and to the right. */
const TWINS = { "row-not-reset": "column-not-reset", "column-not-reset": "row-not-reset" };

/** A typo gives the same outputs as each of these on every input that the dialogue finds, so it must not be sure. */
const IMITATED_BY = {
  "centre-not-shared": "cell-not-shared",
  "centre-thirty-not-shared": "cell-not-shared",
  "routes-not-shared": "cell-not-shared",
  "turns-when-passing": "wrong-destination",
};

describe.each([
  { name: "ladder", mistakeSet: ladderMistakes, most: 8, beyond: "12 1 40\n40 11" },
  { name: "yut", mistakeSet: yutMistakes, most: 6, beyond: "5 1 2 3 4 5 5 3 2 4 1 2" },
])("$name", ({ mistakeSet, most, beyond }) => {
  const ids = presetsOf(mistakeSet).map(({ mistake }) => mistake.id);
  const right = (input) => answerOf(mistakeSet, input);
  const sizeOf = ({ input }) => mistakeSet.sizeOf(puzzleOf(mistakeSet, input));
  const [large] = drawCases(mistakeSet, 3, 10, "full").filter(({ answer }) => answer > 0);
  const namedOrTwin = (id) => (TWINS[id] ? ["column-not-reset"] : [id]);

  test.each(ids)(`%s is named within ${most} inputs`, (id) => {
    const { named, ids: suspected, observations, suspects, advice } = dialogue(mistakeSet, programOf(mistakeSet, id));
    expect([named, advice]).toEqual([namedOrTwin(id), undefined]);
    expect(observations.length).toBeLessThanOrEqual(most);
    expect(suspects[suspected.indexOf(id)].play).toMatchObject(
      observations.find(({ input, output }) => output !== right(input)),
    );
  });

  test.each(idsOf(mistakeSet.mistakes))("%s is wrong on its witness, and is named from the pack", (id) => {
    const witness = mistakeSet.probes.witnesses[id];
    expect(programOf(mistakeSet, id)(witness)).not.toBe(right(witness));
    const { named, diagnosis } = dialogue(mistakeSet, programOf(mistakeSet, id), packInputs(mistakeSet));
    expect([named, diagnosis.certainty]).toEqual([namedOrTwin(id), TWINS[id] || IMITATED_BY[id] ? "likely" : "sure"]);
    if (IMITATED_BY[id]) expect(idsOf(diagnosis.rivals.flat())).toContain(IMITATED_BY[id]);
    expect(diagnosis.mistakes[0].play.output).not.toBe(diagnosis.mistakes[0].play.answer);
  });

  test("a crash, or one output that it does not give, makes a sure diagnosis a likely one", () => {
    const id = { ladder: "allows-two", yut: "no-blocking" }[mistakeSet.definition.name];
    const observations = observe(programOf(mistakeSet, id), packInputs(mistakeSet));
    expect(diagnosisOf(mistakeSet, observations).diagnosis.certainty).toBe("sure");
    for (const output of ["crash", "debug 7", 1e6]) {
      const { diagnosis } = diagnosisOf(mistakeSet, [...observations, { input: large.input, output }]);
      expect([idsOf(diagnosis.mistakes), diagnosis.certainty, diagnosis.failures - diagnosis.explained]).toEqual([
        [id],
        "likely",
        1,
      ]);
    }
  });

  test("two changes are named if they give every failure, but not if they miss one in six", () => {
    const pair = { ladder: ["allows-two", "skips-first-row"], yut: ["no-blocking", "blue-thirty-missed"] };
    const both = pair[mistakeSet.definition.name];
    const inputs = [...packInputs(mistakeSet), ...drawCases(mistakeSet, 5, 100, "small").map(({ input }) => input)];
    const observations = observe(programOf(mistakeSet, ...both), inputs);
    const namedFrom = (some) => idsOf(diagnosisOf(mistakeSet, some).diagnosis?.mistakes).sort();
    expect(namedFrom(observations)).toEqual(both.toSorted());
    const missed = observations
      .filter(({ input, output }) => output !== right(input))
      .filter((_run, at) => at % 6 === 0);
    expect(namedFrom(observations.map((run) => (missed.includes(run) ? { ...run, output: 999 } : run)))).toEqual([]);
  });

  test("a lone suspect is put to the test, which clears a program that only looked like it", () => {
    const witness = mistakeSet.probes.witnesses[ids[0]];
    const lookAlike = (input) => (input === witness ? programOf(mistakeSet, ids[0]) : right)(input);
    expect(idsOf(diagnosisOf(mistakeSet, observe(lookAlike, [witness])).suspects)).toContain(ids[0]);
    const { ids: suspected, diagnosis } = dialogue(mistakeSet, lookAlike, [witness], true);
    expect([suspected, diagnosis]).toEqual([[], null]);
  });

  test("outputs that are wrong at random get no diagnosis", () => {
    for (const seed of upTo(6)) {
      const random = seededRandom(seed);
      const erratic = (input) => right(input) + (random(1, 2 * seed) === 1 ? random(1, 2) : 0);
      expect(diagnosisOf(mistakeSet, observe(erratic, packInputs(mistakeSet))).diagnosis).toBeNull();
    }
  });

  test.each([
    ["every input", () => true, 0.65],
    ["some inputs", (input) => sizeOf({ input }) % 3 === sizeOf(large) % 3, 0.99],
    ["that input alone", (input) => input === large.input, 1],
  ])("shrinking ends, and repeats nothing, for an unknown bug that fails %s", (_name, fails, share) => {
    const { observations, solution } = dialogue(
      mistakeSet,
      (input) => (fails(input) ? 9999 : right(input)),
      [large.input],
      true,
    );
    expect(new Set(observations.map(({ input }) => input)).size).toBe(observations.length);
    expect(observations.length).toBeLessThan(40);
    expect(fails(solution.input)).toBe(true);
    expect(sizeOf(solution)).toBeLessThanOrEqual(share * sizeOf(large));
  });

  test("an input beyond the judge's limits gets a note, and leads to inputs within them", () => {
    const { notes, observations } = dialogue(mistakeSet, () => 9999, [beyond]);
    expect(observations.length).toBeGreaterThan(1);
    expect(notes).toEqual([{ code: "outside-judge-limits", detail: expect.stringMatching(/^Observation 1: /) }]);
  });

  test("a program that is both slow and wrong is told of both", () => {
    const program = (input) => (input === large.input ? "timeout" : programOf(mistakeSet, ids[1])(input));
    const { suspects } = diagnosisOf(mistakeSet, observe(program, [large.input, mistakeSet.probes.witnesses[ids[1]]]));
    expect(idsOf(suspects)).toEqual(expect.arrayContaining([ids[1], mistakeSet.causes[0].id]));
  });

  test("every mistake shows at least three times in a thousand small cases", () => {
    const cases = drawCases(mistakeSet, 1, 1000, "small");
    const isRare = (id) => {
      const program = programOf(mistakeSet, id);
      return cases.filter(({ input, answer }) => program(input) !== answer).length < 3;
    };
    expect(ids.filter(isRare)).toEqual([]);
  });

  test("a model that is told what to expect agrees with one that is not", () => {
    const random = seededRandom(2);
    const cases = drawCases(mistakeSet, 2, 200, "small");
    const changes = changesOf(mistakeSet);
    for (const { input, answer } of cases) {
      const { edit } = changes[random(0, random(0, 1) ? 40 : changes.length - 1)];
      const output = programWith(mistakeSet, edit)(input);
      for (const expected of [output, output - 1, output + 1, answer, 0, -1]) {
        const printed = mistakeSet.model(edit).print(puzzleOf(mistakeSet, input), new Deadline(), expected);
        expect(printed === expected, `${JSON.stringify(edit)} on ${input}`).toBe(output === expected);
      }
    }
  });
});

test.each([
  [yutMistakes, ["finished-piece-burns-roll", "blue-thirty-missed"]],
  [yutMistakes, ["finished-piece-burns-roll", "forty-not-shared", "blue-thirty-missed"]],
  [yutMistakes, ["finished-piece-burns-roll", "wrong-destination"]],
  [ladderMistakes, ["allows-two", "skips-last-row", "no-zero-check"]],
])("several mistakes are found together (%#)", (mistakeSet, ids) => {
  const { named, diagnosis, suspects } = dialogue(mistakeSet, programOf(mistakeSet, ...ids), packInputs(mistakeSet));
  expect([named.toSorted(), diagnosis.certainty, suspects]).toEqual([ids.toSorted(), "sure", []]);
});

test.each([
  [
    yutMistakes,
    { points: { 25: 26, 27: 28 } },
    "The points of right 28 and right 26 are swapped",
    ["right-28", "right-26"],
  ],
  [yutMistakes, { points: { 17: 35 } }, "The cell outer 34 scores 35", ["outer-34"]],
  [yutMistakes, { red: { 22: 29 } }, "The red arrow from left 19 leads to centre 30, not centre 25", ["left-19"]],
  [ladderMistakes, { tracedRows: "first-ten" }, "The check stops at row 10", undefined],
  [ladderMistakes, { none: 2147483647 }, "Its own “none” is printed instead of -1", undefined],
])("the dialogue says which cell or row is meant (%#)", (mistakeSet, edit, title, cells) => {
  const [mistake, ...others] = dialogue(mistakeSet, programWith(mistakeSet, edit), [], true).diagnosis.mistakes;
  expect([mistake.title, mistake.play.cells, others]).toEqual([title, cells, []]);
});
