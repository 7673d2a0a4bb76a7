import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ladderText } from "../../lib/ladder/text.js";
import { Refusal } from "../../lib/problem.js";
import { decode } from "../../lib/reader/encoding.js";
import { readText } from "../../lib/reader/index.js";
import { yutText } from "../../lib/yut/text.js";
import { games, ladders } from "../support/arbitraries.js";
import { LADDER, YUT } from "../support/inputs.js";
import { READ, REFUSED, SURROUNDINGS, WITH_ANSWERS } from "./pastes.js";

const each = (text, change) => text.split("\n").map(change).join("\n");

function read(form, text) {
  try {
    const { puzzle, expected, remarks } = readText(form, text);
    return { text: form.print(puzzle), expected, notes: remarks.map(({ code }) => code) };
  } catch (error) {
    if (error instanceof Refusal) return error.toProblem("en");
    throw error;
  }
}

const WRAPPINGS = {
  "a byte-order mark and CRLF": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`,
  "CR alone": (text) => text.replaceAll("\n", "\r"),
  "tabs and no-break spaces": (text) => each(text, (line) => `\t${line.replaceAll(" ", "\u00a0")} `),
  "zero-width lines": (text) => text.replaceAll("\n", "\n\u200b\n"),
  "full-width digits": (text) => text.replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit))),
  "terminal colours": (text) => `\u001b[32m${text}\u001b[0m`,
  slashes: (text) => text.replaceAll("\n", " / "),
  "literal new lines": (text) => `String s = "${text.replaceAll("\n", "\\n")}\\n";`,
  "joined strings": (text) => each(text, (line) => `"${line}\\n" +`),
  "one line": (text) => text.replaceAll("\n", " "),
  "a number a line": (text) => text.replaceAll(" ", "\n"),
  "a spreadsheet": (text) => `${each(text, (line) => `${line.replaceAll(" ", ".0;")}.0;`)}\n;;`,
  "scientific notation": (text) => text.replace(/\d/g, "$&.000E+00"),
  "spaces that do not show": (text) => text.replaceAll(" ", "\u200b"),
  "HTML spaces": (text) => text.replaceAll(" ", "&nbsp;"),
  "a numbered variable": (text) => `input1 = """${text}"""`,
  "a sized array": (text) => `int[] a = new int[10]{${text}};`,
  "a pipe": (text) => `echo "${text}" | python3 main.py`,
  "a fence with a language": (text) => `\`\`\`c\n${text}\n\`\`\``,
  "line comments": (text) => each(text, (line) => `# ${line}`),
  "a block comment": (text) => `/**\n${each(text, (line) => ` * ${line}`)}\n */`,
  "a quotation": (text) => each(text, (line) => `> ${line}`),
  "remarks on each line": (text) => each(text, (line) => `${line} // N M H`),
  "a title": (text) => `[BOJ] 15684\n${text}`,
  "the problem's number alone": (text) => `# 17825\n${text}`,
  "an address and a date": (text) => `https://example.com/problem/12/3\nSaved 2024/01/05 12:30\n\n${text}`,
  "a sentence after it": (text) => `${text}\n이 반례에서 틀렸어요`,
  "a template with code after it": (text) => `const input = \`${text}\`.trim().split("\\n");`,
  "a call": (text) => `solve("""${text}""")`,
  "a label on the same line": (text) => `입력: ${text}`,
  "a numbered label": (text) => `Test case #2:\n${text}`,
  "a bold label": (text) => `**예제 입력 3**\n${text}`,
  "a count of one": (text) => `1\n${text}`,
  "decomposed Hangul": (text) => `예제 입력 3\n${text}`.normalize("NFD"),
  "an output label with nothing under it": (text) => `예제 입력 3 복사\n${text}\n예제 출력 3 복사`,
};

const ANSWERS = {
  bare: (text, answer) => `${text}\n\n${answer}`,
  "on the same line": (text, answer) => `${text.replaceAll("\n", " ")} ${answer}`,
  "the page's labels": (text, answer) => `예제 입력 1 복사\n${text}\n예제 출력 1 복사\n${answer}`,
  "the page's labels on one line": (text, answer) => `예제 입력 1 ${text} 예제 출력 1 ${answer}`.replaceAll("\n", " "),
  "English labels": (text, answer) => `Sample Input 2\n${text}\nSample Output 2\n${answer}`,
  "short labels": (text, answer) => `Input #1\n${text}\nOutput #1\n${answer}`,
  "labels in angle brackets": (text, answer) => `<입력>\n${text}\n<출력>\n${answer}`,
  "labels in square brackets": (text, answer) => `[Input 1]\n${text}\n[Output 1]\n${answer}`,
  "labels the other way round": (text, answer) => `입력 예제 1\n${text}\n출력 예제 1\n${answer}`,
  "another number after it": (text, answer) => `${text}\n(정답 ${answer}, 내 코드 7)`,
  "a sentence": (text, answer) => `${text}\n정답은 ${answer}입니다.`,
  "an arrow": (text, answer) => `${text} → ${answer}`,
  "a comment": (text, answer) => `${text} // answer ${answer}`,
  "a remark in brackets": (text, answer) => `${text} (답: ${answer})`,
  "beside a wrong output": (text, answer) => `${text}\n내 출력: 7\n정답: ${answer}\n오답: 8`,
};

describe.each([
  ["ladder", ladderText, LADDER, 3],
  ["yut", yutText, YUT, 214],
])("a %s paste", (name, form, clean, answer) => {
  test.each(SURROUNDINGS)("in %j", (paste) => {
    expect(read(form, paste.replace("X", clean))).toMatchObject({ text: clean, expected: undefined });
  });

  test.each(WITH_ANSWERS)("with its answer in %j", (paste) => {
    expect(read(form, paste.replace("X", clean).replace(/\bA\b/, answer))).toMatchObject({
      text: clean,
      expected: answer,
    });
  });

  test.each(READ[name].map((entry) => [entry].flat()))("written as %j", (paste, text = clean) => {
    expect(read(form, paste)).toMatchObject({ text });
  });

  test.each(REFUSED[name].map(([paste, code, cases]) => ({ paste, code, cases })))(
    "$paste is refused",
    ({ paste, code, cases }) => {
      const problem = read(form, paste);
      expect([problem.code, problem.cases]).toEqual([code, cases]);
    },
  );

  test.each(Object.entries(WRAPPINGS))("with %s", (_how, wrap) => {
    expect(read(form, wrap(clean))).toMatchObject({ text: clean, expected: undefined });
  });

  test.each(Object.entries(ANSWERS))("with its answer: %s", (_how, wrap) => {
    expect(read(form, wrap(clean, answer))).toMatchObject({ text: clean, expected: answer });
  });

  test.each([
    `${clean}\n${clean}`,
    `2\n${clean}\n\n${clean}`,
    `${clean}\n${answer}\n${clean}\n${answer}`,
    `반례 1\n${clean}\n답: ${answer}\n반례 2\n${clean}`,
  ])("of two cases lists both", (text) => {
    expect(read(form, text)).toMatchObject({ code: "several-cases", cases: [clean, clean] });
  });

  test("says what it skipped", () => {
    expect(read(form, `My notes\n${clean}`).notes).toEqual(["skipped-text"]);
    expect(read(form, clean).notes).toEqual([]);
  });

  test("never hides a typo, whichever number it hits", () => {
    for (const text of [clean, clean.replaceAll(" ", "\n")]) {
      for (const { index } of text.matchAll(/\d/g)) {
        for (const typo of ["S", "2.5", "1O", "ㅁ", "?", "1e1"]) {
          const line = text.slice(0, index).split("\n").length;
          const slipped = text.slice(0, index) + typo + text.slice(index + 1);
          expect(read(form, slipped), slipped).toMatchObject({ code: "not-a-number", line });
        }
      }
    }
  });

  test("gives a puzzle or a coded error, whatever it holds", () => {
    const bits = fc.constantFrom(
      ...'0123456 \n/#:=-.[("',
      "-1",
      "답",
      "input",
      "->",
      "\\n",
      "9".repeat(400),
      ..."N=|H=|k=|b=|d1,|Case |Out[1]: |word |],".split("|"),
    );
    const pastes = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: bits, maxLength: 40, size: "max" }));
    const property = fc.property(pastes, (paste) => {
      const reading = read(form, paste);
      if (reading.code) expect(reading.status).toBe(422);
      else expect(read(form, reading.text).text).toBe(reading.text);
    });
    fc.assert(property, { numRuns: 4000 });
  });

  // At this size, reading in quadratic time overruns the test's time limit many times over.
  test.each([
    ["", "\\"],
    ["test 1", " "],
    ["output 1", " "],
    ["a", "\u0301\u0316"],
    ["a", "[1]"],
    ["", "1"],
  ])(
    "of %j and then %j to the size limit is refused",
    (start, unit) => {
      expect(read(form, `${start}${unit.repeat(260_000 / unit.length)}x`).status).toBe(422);
    },
    10_000,
  );

  test.each(["a", " ", "1 ", "1\n", "a=", "a1", "-", "->", "#", "답 1 ", "(", "http"])(
    "of %j many times over is refused",
    (unit) => {
      expect(read(form, unit.repeat(250_000 / unit.length)).status).toBe(422);
    },
  );
});

test("printing and then reading changes nothing", () => {
  const survives = (form) => (puzzle) => {
    expect(readText(form, form.print(puzzle))).toEqual({ puzzle, remarks: [] });
  };
  fc.assert(fc.property(ladders(20, 40), survives(ladderText)));
  fc.assert(fc.property(games(100), survives(yutText)));
});

test("the short cut for the judge's exact format changes no reading", () => {
  const agrees = (form) => (puzzle, at, slip) => {
    const clean = form.print(puzzle);
    const text = clean.slice(0, at % clean.length) + slip + clean.slice((at % clean.length) + 1);
    // A blank line on top sends a text the long way round, and moves nothing but its line numbers.
    const [short, long] = [text, `\n${text}`].map((paste) => read(form, paste));
    expect([short.text, short.expected, short.code]).toEqual([long.text, long.expected, long.code]);
  };
  const slips = fc.constantFrom("", " ", "\n", "0", "1", "3", "01", "2 2", "\n2\n");
  fc.assert(fc.property(ladders(6, 6), fc.nat(), slips, agrees(ladderText)), { numRuns: 500 });
  fc.assert(fc.property(games(12), fc.nat(), slips, agrees(yutText)), { numRuns: 500 });
});

test.each([
  [ladderText, "N = 2\nM = 1\nH = 3\nrungs = [(1, 1)]", "2 1 3\n1 1"],
  [ladderText, "N=2, M=1, H=3\n1 1", "2 1 3\n1 1"],
  [ladderText, "N M H\n2 1 3\na b\n1 1", "2 1 3\n1 1"],
  [ladderText, "int[][] map = {{2, 1, 3}, {1, 1}};", "2 1 3\n1 1"],
  [yutText, "5123455324", YUT],
  [yutText, "int dice[10] = {5,1,2,3,4,5,5,3,2,4};", YUT],
  [yutText, "10\n5 1 2 3 4 5 5 3 2 4", YUT],
  [yutText, "5 1 2 3 4\n5 5 3 2 4", YUT],
  [yutText, "주사위 5 1 2 3 4 5 5 3 2 4", YUT],
  [yutText, "1) 5 1 2 3 4 5 5 3 2 4", YUT],
  [yutText, "예제 3\n5 1 2 3 4 5 5 3 2 4", YUT],
])("reads form %#", (form, paste, text) => {
  expect(read(form, paste).text).toBe(text);
});

test("names both readings of a number that may be a label's", () => {
  expect(read(yutText, "Case 1 5 1 2").detail).toContain("“1 5 1 2” or as “5 1 2”");
});

test("keeps no answer when two equally sure ones differ", () => {
  expect(read(yutText, `${YUT}\nOutput: 218\nOutput: 214`)).toMatchObject({ text: YUT, expected: undefined });
});

test("reads a typographic minus in the answer", () => {
  expect(read(ladderText, "2 1 1\n1 1\n\u22121").expected).toBe(-1);
});

test.each([
  [ladderText, "", "empty-input", undefined, "N M H"],
  [ladderText, "5 2 6\n0 0\n2 1", "out-of-range", 2, "counted from 1"],
  [ladderText, "5 6 5\n1 1\n3 2\n2 3\n5 1\n5 4", "wrong-count", 1, "swapped"],
  [ladderText, LADDER.replaceAll("\n", ""), "wrong-count", 1, "--data-binary"],
  [ladderText, "10 2 301 12 3", "out-of-range", 1, "--data-binary"],
  [ladderText, YUT, "wrong-count", 1, "dice yut"],
  [ladderText, "5 1 6\n1 1\n2 2", "wrong-count", 3, "has 2"],
  [ladderText, "5 2 6\n1 1 3\n2 2", "wrong-count", 2, "two numbers"],
  [ladderText, "5 2 6\n1 1\n2 two", "not-a-number", 3, "two"],
  [ladderText, "5 2 6\none 1\n2 2", "not-a-number", 2, "one"],
  [ladderText, "title\n\n5 1 6\n1 5", "out-of-range", 4, "from 1 to 4"],
  [ladderText, "5 2 6\n1 1\n1 1", "duplicate-rung", 3, "twice"],
  [ladderText, "5 2 6\n1 2\n1 1", "touching-rungs", 3, "line 2"],
  [ladderText, "1000000000 0 1000000000", "out-of-range", 1, "from 2 to 20"],
  [yutText, LADDER, "out-of-range", 1, "ladder"],
  [yutText, "2 1 3\n1 1", "wrong-count", 1, "ladder"],
  [yutText, "5 1 2 34 5 5 3 2 4", "out-of-range", 1, "Roll 4 is 34"],
  [yutText, "5123465324", "out-of-range", 1, "Roll 6 is 6"],
  [yutText, "5\n1\n23\n4", "out-of-range", 3, "Roll 3 is 23"],
  [yutText, "5\n1\ntwo\n3", "not-a-number", 3, "two"],
  [yutText, "5 -> 1 -> 2", "not-a-number", 1, "“-”"],
  [yutText, "five 1 2 3 4 5 5 3 2 4", "not-a-number", 1, "five"],
  [yutText, `${YUT}\npieces = 2`, "bad-option", 2, "Remove it from the text"],
  [yutText, `${YUT}\n2`, "wrong-count", 2, "alone"],
  [yutText, "1 ".repeat(101), "out-of-range", 1, "100"],
])("refuses bad input %#, with its line and likely cause", (form, paste, code, line, words) => {
  const problem = read(form, paste);
  expect([problem.code, problem.line]).toEqual([code, line]);
  expect(problem.detail).toContain(words);
});

test("decodes UTF-8, UTF-16 in either order with or without a mark, and CP949", () => {
  const text = `예제\n${YUT}`;
  const files = [text, `\ufeff${text}`].flatMap((saved) => [
    Buffer.from(saved),
    Buffer.from(saved, "utf16le"),
    Buffer.from(saved, "utf16le").swap16(),
  ]);
  files.push(Buffer.concat([Buffer.from("bfb9c1a6", "hex"), Buffer.from(`\n${YUT}`)]));
  for (const file of files) expect(decode(file)).toBe(text);
});

test("an empty cell, or a fraction before a game, changes no game silently", () => {
  expect(read(yutText, "5,1,,3,4,5,5,3,2,4")).toMatchObject({ code: "not-a-number", line: 1 });
  expect(read(yutText, `1/3 ${YUT}`)).toMatchObject({ code: "wrong-count", line: 1 });
  expect(read(yutText, "5,1,2,3,4,,5,5,3,2,4").text).toBe(YUT);
});

describe.each([",", ", ", ";", "\t"])("with %j between the cells", (separator) => {
  const rolls = YUT.split(" ");

  test("an empty one is refused, wherever it is", () => {
    for (const at of rolls.keys()) {
      const problem = read(yutText, `My game\n${rolls.with(at, "").join(separator)}\r\n214`);
      expect(problem, `cell ${at}`).toMatchObject({ code: "not-a-number", line: 2 });
      expect(problem.detail).toContain("A cell is empty");
    }
  });

  test("an empty one is only padding if the numbers add up", () => {
    expect(read(yutText, ["", ...rolls, ""].join(separator)).text).toBe(YUT);
    expect(read(ladderText, "5 2 6\n1 1 \n3 2 ".replaceAll(" ", separator)).text).toBe("5 2 6\n1 1\n3 2");
    expect(read(ladderText, "5 3 6\n1 1 \n3 2 ".replaceAll(" ", separator)).detail).toContain("M promises 3");
  });
});

test.each([
  "1 1 1 1 1 ... 1",
  "1,1,1,...,1",
  "[1, 1, 1, ...]",
  "1 1 1...",
  "1\n1\n...\n1",
  "1 1 ...... 1",
  "1 1 ~~~ 1",
])("the numbers left out of %j are asked for", (paste) => {
  expect(read(yutText, paste)).toMatchObject({ code: "not-a-number", detail: expect.stringContaining("left out") });
});

test.each([
  [`${YUT} ...`, YUT],
  ["Hmm...\n5 1 2\n..........", "5 1 2"],
  ["rolls = [\n  5, 1, 2,\n  3, 4, 5,\n]", "5 1 2 3 4 5"],
  ["\t5 1 2\t", "5 1 2"],
])("nothing is missing from %j", (paste, text) => {
  expect(read(yutText, paste).text).toBe(text);
});

test("a rung's unknown names are followed when their order changes", () => {
  for (const header of ["5 2 6", "N=5 H=6"]) {
    expect(read(ladderText, `${header}\n{y:1,x:2},{x:4,y:3}`)).toMatchObject({
      code: "several-cases",
      cases: ["5 2 6\n1 2\n3 4", "5 2 6\n2 1\n4 3"],
    });
  }
  // There is no line 6, so only y can be the row.
  expect(read(ladderText, "5 2 6\n{x:2,y:1},{y:6,x:4}").text).toBe("5 2 6\n1 2\n6 4");
  expect(read(ladderText, "5 2 6\n{y:1,x:2},{y:3,x:4}").text).toBe("5 2 6\n1 2\n3 4");
});

test.each([
  [yutText, `${YUT}\n214%`, YUT, 214],
  [yutText, `${YUT}%  `, YUT, undefined],
  [ladderText, `${LADDER}\n3%`, LADDER, 3],
  [ladderText, "2 1 1\n1 1\n-1\u001b[7m%\u001b[27m", "2 1 1\n1 1", -1],
])("zsh's mark after the last line is no part of it (%#)", (form, paste, text, expected) => {
  expect(read(form, paste)).toMatchObject({ text, expected });
});
