import { describe, expect, test } from "vitest";
import { solve as solveLadder } from "../../dist/functions/ladder.mjs";
import { solve as solveYut } from "../../dist/functions/yut.mjs";
import { isDoubted } from "../../judge/own-run/contradictions.js";
import { corrected } from "../../judge/pipeline/causes.js";
import { readResultLink, writeResultLink } from "../../lib/judge/link.js";
import { detailOf } from "../../lib/judge/own-run.js";
import { playInLink } from "../../lib/judge/plays/index.js";
import { ladderFormat } from "../../lib/ladder/format.js";
import { randomLadder } from "../../lib/ladder/rules.js";
import { seededRandom, sum, upTo } from "../../lib/numbers.js";
import { totalOf } from "../../lib/yut/rules.js";
import { judgeCommand, lineWith, programText, saved } from "../support/judge.js";
import { playOf } from "../support/own-run.js";

const casesOf = (solve, inputs) =>
  Promise.all(inputs.map(async (input) => ({ input, answer: (await solve({ input })).answer })));

const random = seededRandom(7);
const GAMES = await casesOf(solveYut, [
  "5 1 2 3 4 5 5 3 2 4",
  "5 5 5 5 5 5 5 1 1 1",
  "5 5 5 5 5 5 5 2 1 1",
  "1 1 5 1 1 3 1 1 1 1",
  "1 2 3 4 1 2 3 4 1 2",
  ...upTo(10).map(() =>
    upTo(10)
      .map(() => random(1, 5))
      .join(" "),
  ),
]);
const BOARDS = await casesOf(
  solveLadder,
  upTo(150).map(() => ladderFormat.print(randomLadder(random, random(2, 5), random(1, 4), random(1, 4)))),
);

const yut = (...edits) => programText("yut.js", ...edits);
const TWO_FORTIES = [
  ["31, 20, 32]", "31, 33, 32, 32]"],
  ["35, 0]", "35, 0, 40]"],
];
const CHOOSES_FINISHED = ["    if (start === FINISH) continue;\n", ""];
const RETURNING = [
  ["    best = Math.max(best, total);\n    return;\n  }", "    return 0;\n  }\n  let most = 0;"],
  ["play(turn + 1, total + points[cell]);", "most = Math.max(most, points[cell] + play(turn + 1));"],
  ["  }\n}\n\nplay(0, 0);", "  }\n  return most;\n}\n\nbest = play(0);"],
];
const UNDOING = [
  ["play(turn, total)", "play(turn)"],
  ["let best = 0;", "let best = 0, total = 0;"],
  ["play(turn + 1, total + points[cell]);", "total += points[cell]; play(turn + 1); total -= points[cell];"],
];

const BY_PIECE = [
  ["let best = 0;", "let best = 0;\nconst score = [0, 0, 0, 0];"],
  ["Math.max(best, total)", "Math.max(best, score[0] + score[1] + score[2] + score[3])"],
  ["play(turn + 1, total + points[cell]);", "score[i] += points[cell]; play(turn + 1); score[i] -= points[cell];"],
];
const BY_NAMED_PIECE_FROM_1 = [
  ["let best = 0;", "let best = 0;\nconst team = [null, { won: 0 }, { won: 0 }, { won: 0 }, { won: 0 }];"],
  [
    "best = Math.max(best, total);",
    "total = 0; for (let k = 1; k < 5; k++) total += team[k].won; best = Math.max(best, total);",
  ],
  [
    "play(turn + 1, total + points[cell]);",
    "const it = team[i + 1], { won } = it; it.won = it.won + points[cell]; play(turn + 1); it.won = won;",
  ],
];
const NAMED_AS_THE_GAIN = [
  ["play(turn + 1, total + points[cell]);", "const to = { total: points[cell] }; play(turn + 1, total + to.total);"],
];

describe("yut", () => {
  test.each([
    ["passed down", []],
    ["returned", RETURNING],
    ["added and taken off", UNDOING],
    ["kept for each piece", BY_PIECE],
    ["kept in each piece, and they are numbered from 1", BY_NAMED_PIECE_FROM_1],
    ["named as the gain is", NAMED_AS_THE_GAIN],
  ])("two pieces on 40 are seen when the total is %s", async (_shape, edits) => {
    const source = yut(...TWO_FORTIES, ...edits);
    const play = await playOf("yut", source, GAMES);
    expect(play).toMatchObject({ finding: "lands-on-piece", output: 218, answer: 214 });
    expect(play.line).toBe(lineWith(source, "points[cell]"));
    expect([totalOf(play.moves), totalOf(play.best), play.moves[play.step].to]).toEqual([218, 214, "outer-40"]);
    expect(detailOf(play).en).toBe(`On turn ${play.step + 1} your program scores 40, but a piece is already there.`);
  });

  test.each([
    ["skips-roll", [CHOOSES_FINISHED], /throwing a roll away.*has finished/],
    ["wrong-gain", [[", 15: 26 }", " }"]], /scores 32, but no piece can/],
    [
      "misses-move",
      [["cell !== FINISH && pieces.includes(cell)", "cell === 29 || (cell !== FINISH && pieces.includes(cell))"]],
      /never plays .*centre 25\.$/,
    ],
  ])("%s", async (finding, edits, words) => {
    const play = await playOf("yut", yut(...edits), GAMES);
    expect([play.finding, sum(play.gains)]).toEqual([finding, play.output]);
    expect(detailOf(play).en).toMatch(words);
  });

  test("a total that is added up and then refused is not taken for the program's game", async () => {
    const addsFirst = [
      ["    if (cell !== FINISH &&", "    const next = total + points[cell];\n    if (cell !== FINISH &&"],
      ["turn + 1, total + points[cell]", "turn + 1, next"],
    ];
    expect((await playOf("yut", yut(CHOOSES_FINISHED, ...addsFirst), GAMES)).finding).toBe("skips-roll");
  });

  test("nothing is said of a copy that prints something else, or of a search whose totals are mixed up", async () => {
    const other = (copy) => copy.replace("console.log(best)", "console.log(best + 1)");
    expect(await playOf("yut", yut(...TWO_FORTIES), GAMES, other)).toBeUndefined();
    const breadthFirst = [
      ["play(turn + 1, total + points[cell]);", "queue.push([turn + 1, total + points[cell], [...pieces]]);"],
      ["if (start === FINISH)", "if (start === FINISH || pieces.indexOf(start) < i)"],
      [
        "play(0, 0);",
        "var queue = [[0, 0, [0, 0, 0, 0]]];\nfor (const [a, b, c] of queue) pieces.splice(0, 4, ...c), play(a, b);",
      ],
    ];
    expect(await playOf("yut", yut(...TWO_FORTIES, ...breadthFirst), GAMES)).toBeUndefined();
  });
});

const ladder = (...edits) => programText("ladder.js", ...edits);
const UNPRUNED = [
  "if (wrong > 2 * left) return false;\n  if (left === 0) return true;",
  "if (left === 0 && wrong === 0) return true;\n  if (left === 0) return false;",
];
const BY_SWAPS = [
  "at += rung[row][at] - rung[row][at - 1];",
  "for (let c = 1; c < n; c++) if (rung[row][c]) at += (at === c) - (at === c + 1);",
];
const TOUCHES = ["row[column - 1] || row[column] || row[column + 1]", "row[column]"];

describe("ladder", () => {
  test.each([
    ["rungs-touch", [BY_SWAPS, TOUCHES], /touches/],
    ["accepts-unsolved", [["start <= n;", "start <= n - 2;"]], /end on the wrong line/],
    [
      "leaves-board",
      [
        ["slot < h * (n - 1)", "slot < (h + 1) * (n - 1)"],
        ["length: h + 1", "length: h + 2"],
        ["row <= h;", "row <= h + 1;"],
      ],
      /off the board/,
    ],
    [
      "rejects-solution",
      [["if (left === 0) return true;", "if (left === 0) return first < h * (n - 1);"]],
      /sends every token home, and yet prints -1/,
    ],
    ["stops-early", [UNPRUNED, ["[0, 1, 2, 3]", "[0, 3, 2, 1]"]], /first solution/],
    ["never-tries", [["search(count, 0)", "search(count, 1)"]], /never tries \(1, 1\) as its first rung/],
    [
      "never-tries",
      [["search(left - 1, slot + 1)", "search(left - 1, slot + n)"]],
      /adds \(\d, \d\), and then never tries/,
    ],
    ["erases-rung", [["row[column - 1] || row[column] ||", "row[column - 1] ||"]], /erases/],
  ])("%s", async (finding, edits, words) => {
    const play = await playOf("ladder", ladder(...edits), BOARDS);
    expect(play.finding).toBe(finding);
    expect(detailOf(play).en).toMatch(words);
    expect(play.best).toHaveLength(Math.max(0, play.answer));
    expect(playInLink(JSON.parse(JSON.stringify(play)), "ladder")).toEqual({
      ...play,
      lines: undefined,
      line: undefined,
    });
  });

  test("a board that is copied for each rung is followed, even where the first rung touches another", async () => {
    const copies = [
      ["row[column - 1] || row[column] || row[column + 1]", "row[column]"],
      ["const rung =", "let rung ="],
      [
        "    row[column] = 1;",
        "    const old = rung, copy = rung.map((cells) => [...cells]);\n    copy[rung.indexOf(row)][column] = 1;\n    rung = copy;",
      ],
      ["    row[column] = 0;", "    rung = old;"],
    ];
    expect((await playOf("ladder", ladder(BY_SWAPS, ...copies), BOARDS)).finding).toBe("rungs-touch");
  });

  test("a program that only miscounts is not said to accept a bad board", async () => {
    const miscounts = [
      "console.log([0, 1, 2, 3].find((count) => search(count, 0)) ?? -1)",
      "console.log(([0, 1, 2, 3].find((count) => search(count, 0)) ?? 0) - 1)",
    ];
    const play = await playOf("ladder", ladder(miscounts), BOARDS);
    expect(play).toBeUndefined();
  });

  test("nothing is said if the last rung is never written to the array", async () => {
    const virtual = [
      "    row[column] = 1;",
      "    if (left === 1) { Reflect.set(row, column, 1); const ok = !misplaced(); Reflect.set(row, column, 0); if (ok) return true; continue; }\n    row[column] = 1;",
    ];
    expect(await playOf("ladder", ladder(virtual, ["search(count, 0)", "search(count, 1)"]), BOARDS)).toBeUndefined();
  });
});

describe("beside the catalogue, and in a link", async () => {
  const play = await playOf("yut", yut(...TWO_FORTIES), GAMES);
  const shared = { language: "c", verdict: "wrong-answer", ran: 1, maxMs: 1, maxMemoryMb: 1, limitMs: 1, failure: 0 };
  const link = writeResultLink("yut", { ...shared, runs: [{ input: play.input, output: 218 }], findings: {} });
  const naming = (id, certainty) => ({ link, toCheck: [], diagnosis: { certainty, exact: true, mistakes: [{ id }] } });
  const withOwnRun = (judgement, ownRun) => corrected(judgement, { ownRun, locations: [] });
  const findingsIn = (judgement) => readResultLink(judgement.link.split("#")[1]).findings;

  test("one of two that disagree gives way", () => {
    expect(withOwnRun(naming("forty-not-shared", "likely"), play).diagnosis).not.toBeNull();
    const refuted = withOwnRun(naming("wrong-points", "likely"), play);
    expect([refuted.diagnosis, findingsIn(refuted).conclusion.diagnosis]).toEqual([null, null]);
    expect(["likely", "sure"].map((certainty) => isDoubted(play, naming("wrong-points", certainty)))).toEqual([
      false,
      true,
    ]);
  });

  test("a link has the play without its lines, and a forged one is passed over", () => {
    const { play: linked } = findingsIn(withOwnRun(naming("forty-not-shared", "sure"), play));
    expect(JSON.stringify(linked)).not.toContain("line");
    expect(playInLink(linked, "yut").moves).toEqual(play.moves);
    const forged = [
      { step: 10 },
      { input: "<b>" },
      { finding: "toString" },
      { moves: [{ to: "x" }] },
      { best: null },
      { gains: ["<b>"] },
    ];
    for (const change of forged) expect(playInLink({ ...linked, ...change }, "yut")).toBeUndefined();
    for (const value of [undefined, null, 7]) expect(playInLink(value, "yut")).toBeUndefined();
    expect(playInLink(linked, "ladder")).toBeUndefined();
  });
});

test("the command prints both plays", async () => {
  const source = ladder(["search(count, 0)", "search(count, 1)"]);
  const { out } = await judgeCommand(["--cases", "1", "--no-edits", "--lang", "en", saved("ladder.js", source)]);
  expect(out).toMatch(/never tries \(1, 1\)[\s\S]*Its own play[\s\S]*The best solution \(1\)\n +> Adds \(1, 1\)/);
});
