// Puts a program's own play into words, for the page and the terminal alike.
import type { Explanation } from "../../diagnosis.js";
import type { Lang, Prose } from "../../prose.js";
import { readExact } from "../../text-form.js";
import type { Film, OwnPlay, Teller } from "../own-play.js";
import type { Section } from "../report.js";
import { ladderTeller } from "./ladder.js";
import { yutTeller } from "./yut.js";

export const tellerOf = ({ puzzle }: OwnPlay): Teller<OwnPlay> =>
  (puzzle === "yut" ? yutTeller : ladderTeller) as Teller<OwnPlay>;

export const PLAY_WORDS = {
  heading: { en: "What your program does", ko: "내 프로그램이 실제로 한 일" },
  own: ({ output }: OwnPlay): Prose => ({
    en: `Its own play (prints ${output})`,
    ko: `내 프로그램의 풀이 (출력 ${output})`,
  }),
  best: ({ answer }: OwnPlay): Prose => ({ en: `The best solution (${answer})`, ko: `정답 풀이 (${answer})` }),
  line: (line: number): Prose => ({ en: `line ${line}`, ko: `${line}번째 줄` }),
};

/** With the answer -1 or 0 there is nothing to show. */
export const hasBest = ({ best }: OwnPlay): boolean => best.length > 0;

/** The program's own play takes the place of those of our models of it. */
export const withoutModelPlays = <Move>(diagnosis: Explanation<Move> | null): Explanation<Move> | null =>
  diagnosis && { ...diagnosis, mistakes: diagnosis.mistakes.map((mistake) => ({ ...mistake, play: undefined })) };

function linesOf({ listed, frameAt }: Film, lang: Lang): string[] {
  return listed.map(frameAt).map(({ narration, line, isMarked }) => {
    const place = line ? ` [${PLAY_WORDS.line(line)[lang]}]` : "";
    return `${isMarked ? ">" : " "} ${narration[lang]}${place}`;
  });
}

export function playSections(play: OwnPlay, lang: Lang): Section[] {
  const { own, best } = tellerOf(play);
  return [
    { heading: PLAY_WORDS.own(play)[lang], lines: linesOf(own(play), lang) },
    ...(hasBest(play) ? [{ heading: PLAY_WORDS.best(play)[lang], lines: linesOf(best(play), lang) }] : []),
  ];
}

/** No play has more moves than a yut game. */
const MAX_MOVES = 10;

/** The play in a link, if it can be told and drawn. Anyone can write a link. */
export function playInLink(value: unknown, puzzle: string): OwnPlay | undefined {
  try {
    const play = { ...(value as OwnPlay), lines: undefined, line: undefined };
    const { input, answer, output, moves, best, step = 0, missed = 0 } = play;
    const teller = tellerOf(play);
    const isValid =
      play.puzzle === puzzle &&
      readExact(teller.board.text, input) &&
      [answer, output, step, missed].every(Number.isInteger) &&
      Math.max(moves.length, best.length) <= MAX_MOVES &&
      step >= 0 &&
      step <= moves.length &&
      missed >= 0 &&
      missed < Math.max(1, best.length) &&
      teller.isValid(play);
    // Telling it throws if a part that its finding needs is missing.
    return isValid && teller.detail(play) && playSections(play, "en") ? play : undefined;
  } catch {
    return undefined;
  }
}
