// What an instrumented copy of a learner's program showed on a failing input.
import { inOneLine, type Lang, type Prose } from "../prose.js";
import type { OwnPlay } from "./own-play.js";
import { PLAY_WORDS, playSections, tellerOf } from "./plays/index.js";
import { printable, type Section } from "./report.js";

/** The program tries a move, and leaves a variable changed. Putting it back was seen to cure failures. */
export interface NotRestored {
  finding: "not-restored";
  input: string;
  /** Of the call that tries the move, or of its loop if there are several. */
  line: number;
  /** As the source spells it. Of a long one, the first part that differs. */
  variable: string;
  /** Its value before the move was tried and after, as text. */
  before: string;
  after: string;
  /** The variables that had to be put back, that one first. */
  restored: string[];
  /** How many of the failing inputs that were tried turned right, if not all did. */
  partial?: { cured: number; failures: number };
}

export type OwnRun = NotRestored | OwnPlay;

export const playOf = (ownRun: OwnRun | undefined): OwnPlay | undefined =>
  ownRun?.finding === "not-restored" ? undefined : ownRun;

function notRestored({ line, variable, before, after, restored, partial }: NotRestored): Prose {
  const [en, ko] = [" and ", ", "].map((between) => restored.map((name) => `\`${name}\``).join(between));
  const outcome: Prose = partial
    ? {
        en: `${partial.cured} of ${partial.failures} failing inputs turn right. The rest may have another cause.`,
        ko: `틀렸던 입력 ${partial.failures}개 중 ${partial.cured}개를 맞혔습니다. 나머지는 다른 원인일 수 있습니다.`,
      }
    : { en: "it passes every case that we tried.", ko: "시험해 본 입력을 모두 통과했습니다." };
  return {
    en: `Your program tries a move at line ${line}, and does not put ${en} back. \`${variable}\` is ${before} before the move, and ${after} once it has been tried. With ${en} put back after every move, ${outcome.en}`,
    ko: `${line}번째 줄에서 한 수를 시도한 뒤 ${ko} 값을 되돌리지 않습니다. \`${variable}\` 값이 시도하기 전에는 ${before}, 시도한 뒤에는 ${after}입니다. 매번 ${ko} 값을 되돌려 주었더니 ${outcome.ko}`,
  };
}

export const detailOf = (ownRun: OwnRun): Prose =>
  ownRun.finding === "not-restored" ? notRestored(ownRun) : tellerOf(ownRun).detail(ownRun);

/** Names the input, unless that is `shownInput`, which the reader has before them. */
export function inputOf({ input }: OwnRun, shownInput: string | undefined, lang: Lang): string[] {
  const text = inOneLine(input);
  return input === shownInput ? [] : [{ en: `On the input ${text}:`, ko: `입력 ${text}에서:` }[lang]];
}

/** The finding, and both plays if there are any. */
export function ownRunSections(ownRun: OwnRun, shownInput: string | undefined, lang: Lang): Section[] {
  const lines = [...inputOf(ownRun, shownInput, lang), printable(detailOf(ownRun)[lang])];
  const play = playOf(ownRun);
  return [{ heading: PLAY_WORDS.heading[lang], lines }, ...(play ? playSections(play, lang) : [])];
}
