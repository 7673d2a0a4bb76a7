import { Refusal } from "../problem.js";
import { counted, type Prose } from "../prose.js";
import type { Token } from "../text-form.js";
import { type RawCase, type TextForm, tokenOf, tryBuild, twoReadings } from "../text-form.js";
import { ladderFormat } from "./format.js";
import type { Ladder } from "./rules.js";

/** How many numbers a case has, once its M is known. */
const lengthOf = (tokens: readonly Token[]): number => 3 + 2 * (tokens[1]?.value ?? Infinity);

/** What N, M and H are called, and then a rung's a and b. */
const ALIASES = [
  "n|lines|line_?count|cols|columns|width|세로선?",
  "m|rungs|rung_?count|가로선",
  "h|rows|row_?count|height|높이|행의",
  "a(?:_\\d+)?|r|row|행",
  "b(?:_\\d+)?|c|col|column|line|열",
];
const anyOf = (names: string): RegExp =>
  new RegExp(`^(?:\\w{1,9}\\.|num_?|--)?(?:${names})(?:_?count|[은는이가의])?$`, "i");
const PLACES = ALIASES.map(anyOf);
const placeOf = ({ name }: Token): number => (name ? PLACES.findIndex((names) => names.test(name)) : -1);

/** Puts named numbers where the judge has them. A second N, M or H starts another case. */
function cut(rows: readonly Token[][]): RawCase[] {
  const parts: { header: Token[]; rest: Token[][] }[] = [{ header: [], rest: [] }];
  for (const row of rows) {
    const others: Token[] = [];
    for (const token of row) {
      const place = placeOf(token);
      if (place < 0 || place > 2) others.push(token);
      else {
        if (parts[parts.length - 1].header[place]) parts.push({ header: [], rest: [] });
        parts[parts.length - 1].header[place] = token;
      }
    }
    if (others.length > 0) parts[parts.length - 1].rest.push(others);
  }
  return parts.flatMap(({ header, rest: given }) => {
    const rest = paired(given);
    if (header.length === 0) return cutInOrder(rest);
    // JSON's fields have no M, since the list of rungs gives it.
    const rungsAlone = rest.length < 2 || rest.every((row) => row.length < 3);
    if (header[0] && header[2] && rungsAlone && (rest[0]?.length !== 1 || rest[0][0].name)) {
      header[1] ??= tokenOf(Math.ceil(rest.flat().length / 2));
    }
    const first = [0, 1, 2].flatMap((place) => header[place] ?? rest.find((row) => row.length > 0)?.shift() ?? []);
    const below = rest.filter((row) => row.length > 0);
    return cutInOrder(
      below[0]?.length === 2 ? [first, ...below] : [[...first, ...(below[0] ?? [])], ...below.slice(1)],
    );
  });
}

/** Makes a rung of each named a and b. Two lists under other names could be either way round, and are refused. */
function paired(rows: Token[][]): Token[][] {
  const [a, b] = [3, 4].map((place) => rows.flat().filter((token) => placeOf(token) === place));
  if (a.length > 0 && a.length === b.length) {
    const rungs = new Map(a.map((token, at) => [token, [token, b[at]]]));
    return rows.flatMap((row) => {
      const unnamed = row.filter((token) => placeOf(token) < 0);
      return [unnamed, ...row.map((token) => rungs.get(token) ?? [])].filter(({ length }) => length > 0);
    });
  }
  const [one, other] = rows.slice(-2);
  const lists = other?.[0].setOff && one[0].setOff && one.length > 2 && one.length === other.length;
  if (lists && !one[0].doubt && lengthOf(one) !== one.length) throw notAPair(one);
  return rows;
}

/** Divides rows in the judge's order into cases. A count of the cases may come first, and an answer after each. */
function cutInOrder(rows: readonly Token[][]): RawCase[] {
  const hasCount = rows[0].length === 1 && rows[1]?.length >= 3;
  const cases: RawCase[] = [];
  /** Whether the case in hand has `N M H` on a row of its own, as the judge writes it. */
  let stacked = false;
  /** The cases whose last row is a pair. If one has a number too many, that is part of a rung, and not its answer. */
  const endsInPair = new Set<RawCase | undefined>();
  for (const row of rows.slice(hasCount ? 1 : 0)) {
    const current = cases.at(-1);
    const complete = current && current.tokens.length >= lengthOf(current.tokens);
    if (!current || (complete && row.length >= 3)) {
      cases.push({ tokens: [...row] });
      stacked = row.length === 3;
    } else if (stacked && row.length % 2 === 1 && !complete) throw notAPair(row);
    else if (!(complete && row.length === 1 && cases.length > 1)) for (const token of row) current.tokens.push(token);
    if (row.length === 2) endsInPair.add(current);
    else endsInPair.delete(current);
  }
  for (const found of cases) {
    const oneMore = found.tokens.length === lengthOf(found.tokens) + 1;
    if (oneMore && !endsInPair.has(found)) found.expected = found.tokens.pop()?.value;
  }
  if (hasCount && rows[0][0].value !== cases.length) throw notAHeader(rows[0][0], cases.length);
  return cases;
}

/**
 * In `{y:1,x:2},{x:4,y:3}` a number's place does not say whether it is the row, so either name may be. This takes the
 * one that fits the board, and asks if both do.
 */
function inOneOrder(found: RawCase): RawCase {
  const { tokens } = found;
  const pairs = tokens.flatMap((token, at) => (at > 3 && at % 2 === 0 ? [[tokens[at - 1], token]] : []));
  const names = pairs.map((pair) => pair.map(({ unknownName }) => unknownName));
  const [one, other] = names.find((pair) => pair.every(Boolean)) ?? [];
  const changesOrder = one !== other && names.some(([a, b]) => a === other && b === one);
  if (!changesOrder || tokens.length !== lengthOf(tokens)) return found;

  const withRow = (row?: string): Token[] => [
    ...tokens.slice(0, 3),
    ...pairs.flatMap(([a, b]) => (b.unknownName === row ? [b, a] : [a, b])),
  ];
  const valid = [one, other].map(withRow).filter((reading) => tryBuild(ladderText, reading));
  const texts = [...new Set(valid.map((reading) => ladderText.print(ladderText.build(reading))))];
  if (texts.length > 1) throw twoReadings(texts, pairs[0][0].line);
  return { ...found, tokens: valid[0] ?? withRow(one) };
}

function notAPair(row: readonly Token[]): Refusal {
  const en = `A rung is two numbers, its row and its left line, but here ${row.length === 1 ? "is" : "are"} ${row.length}. Correct this line, or M if the rungs are all there.`;
  const ko = `가로선은 행과 왼쪽 세로선, 두 수로 적는데 여기에는 ${row.length}개가 있습니다. 이 줄을 고치거나, 가로선이 다 있다면 M을 고쳐 주세요.`;
  return new Refusal("wrong-count", { en, ko }, { line: row[0].line });
}

function notAHeader({ line }: Token, cases: number): Refusal {
  const en = `This number is neither “N M H” nor a count of the ${counted(cases, "case")} below. Correct it, or remove it.`;
  const ko = `이 수는 “N M H”도 아니고, 아래에 있는 케이스의 수(${cases})도 아닙니다. 고치거나 지워 주세요.`;
  return new Refusal("wrong-count", { en, ko }, { line });
}

function hint(rows: readonly Token[][]): Prose | undefined {
  const values = rows.flat().map(({ value }) => value);
  const [, count, height, ...rungs] = values;
  if (rows.length === 1 && values.length === 10 && values.every((value) => value >= 1 && value <= 5)) {
    return {
      en: "This looks like ten rolls of dice yut, the other puzzle.",
      ko: "다른 문제인 주사위 윷놀이의 입력 같습니다.",
    };
  }
  // Joining two lines fuses two numbers into one, so each rung loses one.
  if (rows.length === 1 && count > 0 && rungs.length === count) {
    return {
      en: "The new lines seem to have been stripped, as curl -d does: use curl --data-binary.",
      ko: "줄바꿈이 사라진 것 같습니다. curl -d는 줄바꿈을 지우니 curl --data-binary를 쓰세요.",
    };
  }
  if (count !== height && rungs.length === 2 * height) {
    return {
      en: "M and H seem to be swapped: the order is N M H.",
      ko: "M과 H가 바뀐 것 같습니다. 순서는 N M H입니다.",
    };
  }
  if (rungs.includes(0) && rungs.length === 2 * count) {
    return {
      en: "Rows and lines are counted from 1, not from 0.",
      ko: "행과 세로선의 번호는 0이 아니라 1부터 셉니다.",
    };
  }
  return undefined;
}

export const ladderText: TextForm<Ladder> = {
  ...ladderFormat,
  names: anyOf(ALIASES.join("|")),
  option:
    /max[-_ ]?add(?:ed)?|\b(?:target|cap|goal|max|at most|(?<!\w )limit)s?(?=\W{1,4}(?:\d\d?\b|any))|\btarget(?= ?[=:,\t]|$)|(?:목표|(?:최대 )?추가)[ 가-힣]{0,9}[=:]|목표\W{0,3}\d|최대 ?(?!3\D)\d+개/i,
  cut: (rows) => cut(rows).map(inOneOrder),
  // An M with no line was not in the text: `cut` took it from the number of rungs, so it confirms nothing.
  addsUp: (tokens) => tokens.length === lengthOf(tokens) && tokens[1].line !== undefined,
  continues: /\d/,
  hint,
  wants: {
    en: "Give “N M H”, then one line “a b” for each of the M rungs.",
    ko: "첫 줄에 “N M H”를, 이어서 가로선 M개를 한 줄에 하나씩 “a b”로 적어 주세요.",
  },
};
