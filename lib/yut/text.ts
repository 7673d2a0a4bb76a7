import { Refusal } from "../problem.js";
import type { Prose } from "../prose.js";
import type { Token } from "../text-form.js";
import { type RawCase, type TextForm, twoReadings } from "../text-form.js";
import { WANTS, yutFormat } from "./format.js";
import { JUDGE, LIMITS, type Yut } from "./rules.js";

/** Whether a number is too high for a roll, and low enough for a total. */
const couldBeTotal = ({ value }: Token): boolean => value >= 10 && value <= 40 * LIMITS.rolls;

/** Rolls may be written with no spaces, if nothing else is on their row. */
function rollsOn(row: readonly Token[]): Token[] {
  const [{ text, line }] = row;
  if (row.length > 1 || !/^\d+$/.test(text)) return [...row];
  // One more than the limit is enough to be refused.
  return [...text.slice(0, LIMITS.rolls + 1)].map((digit) => ({ value: Number(digit), text: digit, line }));
}

/** Each row as a game of its own, with the bare answer that follows it. */
function gamesOn(rows: readonly Token[][]): RawCase[] {
  const games: RawCase[] = [];
  for (const [index, row] of rows.entries()) {
    const last = games.at(-1);
    // The answers to several games may all come after them.
    if (games.length > 1 && last?.expected !== undefined && row.length === 1 && couldBeTotal(row[0])) continue;
    const afterGame = last && (last.tokens.length > 1 || (index === JUDGE.rolls && index === rows.length - 1));
    if (afterGame && last.expected === undefined && row.length === 1 && couldBeTotal(row[0])) {
      last.expected = row[0].value;
    } else if (row.length === JUDGE.rolls + 1 && row[JUDGE.rolls].value >= 100 && couldBeTotal(row[JUDGE.rolls])) {
      games.push({ tokens: row.slice(0, -1), expected: row[JUDGE.rolls].value });
    } else {
      // Among rolls that stand one to a line, 23 is a typo rather than two rolls.
      const amongLoneRolls = rows.length > 1 && row[0].text.length <= 2;
      games.push({ tokens: amongLoneRolls ? [...row] : rollsOn(row) });
    }
  }
  return games;
}

function isLadder(rows: readonly Token[][]): boolean {
  const [header, ...rest] = rows;
  const rungs = rest.filter((row) => row.length === 2).length;
  return header.length === 3 && header[1].value === rungs && rest.length <= rungs + 1;
}

function cut(rows: readonly Token[][]): RawCase[] {
  const games = gamesOn(rows);
  const below = games.slice(1);
  const tokens = games.flatMap((game) => game.tokens);
  const lone = games.filter((game) => game.tokens.length === 1).length;
  // Lists in brackets or under names are games of their own, unless they are the parts of ten rolls.
  const setOff = games.some(({ tokens: [first] }, at) => first.setOff && (at > 0 || first.doubt));
  const apart =
    below.some((game) => game.tokens.length >= JUDGE.rolls) ||
    (setOff && lone < games.length && (lone > 0 || tokens.length !== JUDGE.rolls));
  // A lone number on top may count the games, or the rolls of the only one.
  const [top] = rows[0];
  const counts = [below.length, below.length === 1 ? below[0].tokens.length : undefined];
  // The 1 of “1/3” before a game is no count, and its 3 is no roll.
  const isFraction = below[0]?.tokens[0].line === top.line && below[0].tokens.length === JUDGE.rolls + 1;
  if (rows[0].length === 1 && apart && counts.includes(top.value) && !isFraction) return below;

  const answered = games.slice(0, -1).some(({ expected }) => expected !== undefined);
  if (apart || answered || games[0].tokens.length >= JUDGE.rolls) {
    const stray = games.length > 1 && games.find(({ tokens }) => tokens.length === 1);
    if (stray) throw strayNumber(stray.tokens[0]);
    return games;
  }
  if (lone === 1 && rows[0].length === 1 && tokens.length !== JUDGE.rolls && counts.includes(top.value)) {
    throw twoReadings(
      [tokens, tokens.slice(1)].map((reading) => yutFormat.print(yutFormat.build(reading))),
      top.line,
    );
  }
  if (rows.length > 1 && isLadder(rows)) {
    yutFormat.build(tokens);
    const en = "If these are rolls, put them on one line.";
    throw new Refusal("wrong-count", { en, ko: "주사위 눈이 맞다면 한 줄에 적어 주세요." }, { line: top.line });
  }
  return [{ tokens, expected: games[games.length - 1].expected }];
}

function strayNumber({ line }: Token): Refusal {
  const en = "This number stands alone beside a whole game. Put each game's rolls on one line, or remove it.";
  const ko = "게임 하나가 끝난 자리에 수가 하나 따로 있습니다. 한 게임의 눈은 한 줄에 적거나, 이 수를 지워 주세요.";
  return new Refusal("wrong-count", { en, ko }, { line });
}

function hint(rows: readonly Token[][]): Prose | undefined {
  if (!isLadder(rows)) return undefined;
  return {
    en: "This looks like an input for the ladder, the other puzzle.",
    ko: "다른 문제인 사다리 조작의 입력 같습니다.",
  };
}

export const yutText: TextForm<Yut> = {
  ...yutFormat,
  names: /^(?:(?:rolls?|dice|die|주사위|눈)[은는]?_?\d{0,3}|[a-z]_?\d{1,3}|\d{1,3}(?:회|번째))$/i,
  // It lets a mention of four pieces pass, since that is the default.
  option:
    /(?:pieces?|horses?|pawns?|(?<![가-힣])말)(?:[_ ]?(?:count|cnt|num)|의? ?[개갯]?수)?[은는이을]?(?:\W{0,3}[=:]|(?<!piece)(?:\W{1,4}| is )[0-35-9](?![\d번])|\d| (?:[한두세] ?개|하나)(?:로|만|$))|(?<=^|[,\t|] ?)pieces(?= ?[,\t|]|$)|\b(?:[0-35-9]|with (?:one|two|three))(?:[ -](?:piece|horse|pawn)s?|개의 말)/i,
  cut,
  addsUp: (tokens) => tokens.length === JUDGE.rolls,
  continues: /^[1-5][ ,]+[1-5]\b/,
  hint,
  wants: WANTS,
};
