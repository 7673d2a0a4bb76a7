import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { afterEach, describe, expect, test, vi } from "vitest";
import { probeInputs, puzzleOf } from "../../functions/common/diagnosis/cases.js";
import { screeningOf } from "../../functions/common/diagnosis/next.js";
import { estimateRequest } from "../../functions/common/solving.js";
import { ladderBackend } from "../../functions/ladder/backend.js";
import { ladderMistakes } from "../../functions/ladder/mistakes/index.js";
import { MANUAL_FILE, manualText } from "../../scripts/mistakes/catalogue.js";
import { packOf } from "../../scripts/mistakes/pack.js";
import { findProbes, survivorsOf, targetsOf } from "../../scripts/mistakes/search.js";
import { SUBJECTS } from "../../scripts/puzzles/index.js";
import { MUST_CATCH } from "../../scripts/puzzles/subject.js";
import { useSteppingClock } from "../support/clock.js";
import { answerOf, dialogue, programOf } from "../support/diagnosis.js";

useSteppingClock();

const builtCatalogue = (name) => JSON.parse(readFileSync(`dist/site/mistakes/${name}.json`, "utf8"));

afterEach(() => vi.unstubAllEnvs());

describe.each(SUBJECTS.map((subject) => [subject.mistakeSet.definition.name, subject]))("%s", (name, subject) => {
  const { mistakeSet } = subject;
  const { mistakes, pack } = builtCatalogue(name);
  const files = unzipSync(readFileSync(`dist/site/packs/${name}.zip`));
  const read = (file) => strFromU8(files[file]);

  test("every entry of the catalogue has its own id, both languages and a case", () => {
    expect(new Set(mistakes.map(({ id }) => id)).size).toBe(mistakeSet.mistakes.length + mistakeSet.causes.length);
    for (const { symptom, title, explanation, fix, witness, work, edge } of mistakes) {
      const { input, answer, output } = { wrong: witness, timeout: work, crash: edge }[symptom];
      expect(answer).toBe(answerOf(mistakeSet, input));
      expect(output).not.toBe(answer);
      for (const { en, ko } of [title, explanation, fix])
        expect([en, ko].map((text) => /[가-힣]/.test(text))).toEqual([false, true]);
    }
  });

  test("the pack has 40 to 90 different cases, in the judge's limits and exact format", () => {
    expect(pack.length).toBeGreaterThanOrEqual(40);
    expect(pack.length).toBeLessThanOrEqual(90);
    expect(new Set(pack.map(({ input }) => input)).size).toBe(pack.length);
    for (const { name: file, answer } of pack) {
      const input = read(`test/${file}.in`);
      expect(input).toMatch(name === "yut" ? /^[1-5]( [1-5]){9}\n$/ : /^\d+ \d+ \d+\n(\d+ \d\n)*$/);
      expect(mistakeSet.definition.beyondJudge(puzzleOf(mistakeSet, input))).toBeUndefined();
      expect([read(`test/${file}.out`), answer]).toEqual([
        `${answerOf(mistakeSet, input)}\n`,
        answerOf(mistakeSet, input),
      ]);
    }
  });

  test("the pack holds every probe", () => {
    expect(pack.map(({ input }) => input)).toEqual(expect.arrayContaining(probeInputs(mistakeSet.probes)));
  });

  test("file names, the catalogue's list and the CPH array agree on the order", () => {
    const names = Object.keys(files).sort();
    const inputs = names.filter((file) => file.endsWith(".in"));
    expect(names.filter((file) => !file.startsWith("test/"))).toEqual([
      "Judge.java",
      "README.md",
      "check.sh",
      "cph.json",
    ]);
    expect(inputs.map(read)).toEqual(pack.map(({ input }) => `${input}\n`));
    expect(JSON.parse(read("cph.json"))).toEqual(
      inputs.map((file) => ({ input: read(file), output: read(file.replace(/in$/, "out")) })),
    );
  });

  test("each mistake fails the case that is named after it", () => {
    for (const { id } of mistakeSet.mistakes) {
      const { input, answer } = pack.find((item) => item.name.slice(3) === id);
      expect(programOf(mistakeSet, id)(input), id).not.toBe(answer);
    }
  });

  test("the dialogue catches every preset, and needs every cell or every edge of a full board", () => {
    const puzzles = screeningOf(mistakeSet).map((input) => puzzleOf(mistakeSet, input));
    const required = targetsOf(subject).filter(({ weight }) => weight >= MUST_CATCH);
    expect(required.length).toBeGreaterThan(mistakeSet.mistakes.length);
    expect(survivorsOf(mistakeSet, required, puzzles).map((target) => target.name)).toEqual([]);
  });

  test("the zip has the same bytes in any time zone, and knows its site", () => {
    const [east, west] = ["Pacific/Kiritimati", "America/Anchorage"].map((zone) => {
      vi.stubEnv("TZ", zone);
      return Buffer.from(packOf(subject, pack, "https://site.example/"));
    });
    expect(east.equals(west)).toBe(true);
    expect(strFromU8(unzipSync(east)["check.sh"])).toContain("GAJICHIGI_URL:-'https://site.example'");
  });
});

test("naive needs over a billion nodes on at least three cases of the ladder's pack", () => {
  const nodes = builtCatalogue("ladder").pack.map(
    ({ input }) => estimateRequest(ladderBackend, { input }).strategies.naive.nodes,
  );
  expect(nodes.filter((count) => count > 1e9).length).toBeGreaterThanOrEqual(3);
});

test("the search finds inputs that name each of a few mistakes, starting from none", () => {
  const few = {
    ...ladderMistakes,
    mistakes: ladderMistakes.mistakes.slice(0, 4),
    probes: { witnesses: {}, screening: [], others: [] },
  };
  const probes = findProbes({ mistakeSet: few, targets: [], effort: { steps: 100, largest: 140 } }, () => {});
  for (const { id } of few.mistakes) expect(dialogue({ ...few, probes }, programOf(few, id)).named).toEqual([id]);
});

test("the list of mistakes in the docs is current (npm run docs:mistakes)", () => {
  expect(readFileSync(MANUAL_FILE, "utf8").replaceAll("\r", "")).toBe(manualText());
});
