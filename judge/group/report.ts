// A study group's results, grouped by the mistakes that they share. formats.ts writes them out.
import { detailOf, inputOf } from "../../lib/judge/own-run.js";
import { VERDICTS, type Verdict } from "../../lib/judge/protocol.js";
import { crashLines, figuresOf, printable, VERDICT_WORDS } from "../../lib/judge/report.js";
import { counted, type Lang, type Prose } from "../../lib/prose.js";
import { lineName, type Result } from "../pipeline/result.js";
import type { PassedOver } from "./files.js";

/** A file that could not be judged, and why. */
interface Skipped {
  file: string;
  error: string;
}

export type Member = Result | Skipped;

export const GROUP_WORDS = {
  title: { en: "Gajichigi: a study group's results", ko: "가지치기 스터디 채점 결과" },
  notJudged: { en: "Not judged", ko: "채점하지 못함" },
  passedOver: { en: "Passed over", ko: "건너뛴 파일" },
  input: { en: "Failing input", ko: "반례" },
  answer: { en: "Answer", ko: "정답" },
  output: { en: "Output", ko: "출력" },
  fix: { en: "Fix", ko: "고치는 법" },
  board: { en: "See it on the board", ko: "그림으로 보기" },
  likely: { en: "This cause is likely, not certain.", ko: "이 원인은 추정입니다." },
  unexplained: { en: "no known mistake was named", ko: "흔한 실수로는 설명하지 못함" },
} satisfies Record<string, Prose>;

/** One file in a report. Every string is plain text, and may have come from a learner. */
export interface Item {
  file: string;
  facts: string[];
  /** Text whose spaces and lines matter. */
  blocks: { label: string; text: string }[];
  link?: { label: string; url: string };
}

export interface GroupReport {
  lang: Lang;
  title: string;
  tally: string;
  sections: { heading: string; paragraphs: string[]; items: Item[] }[];
}

const isResult = (member: Member): member is Result => "verdict" in member;

export function tallyOf(members: readonly Member[], others: readonly PassedOver[]): Prose {
  const accepted = members.filter((member) => isResult(member) && member.verdict === "accepted").length;
  const [all, left] = [members.length, others.length];
  return {
    en: `${accepted} of ${all} accepted${left ? `, and ${counted(left, "file")} passed over` : ""}.`,
    ko: `${all}개 중 ${accepted}개가 맞았${left ? `고, 파일 ${left}개는 건너뛰었` : ""}습니다.`,
  };
}

/** A result's cause and line in a few words. */
export function causeOf({ judgement, locations }: Result, lang: Lang): string {
  const { certainty, mistakes = [] } = judgement?.diagnosis ?? {};
  const titles = mistakes.map(({ title }) => title).join("; ");
  const likely = { en: `Likely: ${titles}`, ko: `추정: ${titles}` };
  const line = locations.length > 0 && lineName(locations[0].line)[lang];
  return [titles && (certainty === "sure" ? titles : likely[lang]), line].filter(Boolean).join(" · ");
}

/** Each reason with its files. Those that may be programs come first. */
export function byReason(others: readonly PassedOver[], lang: Lang): [reason: string, files: string[]][] {
  const reasons = new Map<string, string[]>();
  for (const { file, reason } of others.toSorted((one, other) => +other.mayBeProgram - +one.mayBeProgram)) {
    reasons.set(reason[lang], [...(reasons.get(reason[lang]) ?? []), file]);
  }
  return [...reasons];
}

function itemOf(result: Result, lang: Lang): Item {
  const { file, verdict, judgement, locations, ownRun } = result;
  const { failure, diagnosis, advice, notes = [], link = "" } = judgement ?? {};
  const [place] = locations;
  const hasPrinted = verdict === "wrong-answer" || verdict === "bad-output";
  return {
    file,
    facts: [
      [VERDICT_WORDS[verdict][lang], judgement && figuresOf(judgement, lang)].filter(Boolean).join(" · "),
      ...(diagnosis?.certainty === "likely" ? [GROUP_WORDS.likely[lang]] : []),
      ...(failure ? crashLines(failure, lang) : []),
      ...(ownRun ? [[...inputOf(ownRun, failure?.input, lang), detailOf(ownRun)[lang]].join(" ")] : []),
      // The line's own text is left out, so that a report hands nobody's code around.
      ...(place ? [`${lineName(place.line)[lang]}: ${place.explanation?.[lang] ?? place.message}`] : []),
      ...notes.filter(({ code }) => code === "constant-output").map(({ detail }) => detail),
      ...(advice ? [advice] : []),
    ],
    blocks: failure
      ? [
          { label: GROUP_WORDS.input[lang], text: failure.input },
          { label: GROUP_WORDS.answer[lang], text: `${failure.answer}` },
          ...(hasPrinted ? [{ label: GROUP_WORDS.output[lang], text: printable(`${failure.output}`) }] : []),
        ]
      : [],
    link: failure ? { label: GROUP_WORDS.board[lang], url: link } : undefined,
  };
}

type Section = GroupReport["sections"][number];

/** A program with two mistakes is under both. The mistake that most programs share comes first. */
function byMistake(results: readonly Result[], lang: Lang): Section[] {
  const sections = new Map<string, Section>();
  for (const result of results) {
    for (const { title, explanation, fix } of result.judgement?.diagnosis?.mistakes ?? []) {
      const heading = `${title} (${result.puzzle})`;
      const paragraphs = [explanation, `${GROUP_WORDS.fix[lang]}: ${fix}`];
      const section = sections.get(heading) ?? { heading, paragraphs, items: [] };
      section.items.push(itemOf(result, lang));
      sections.set(heading, section);
    }
  }
  return [...sections.values()].toSorted((one, other) => other.items.length - one.items.length);
}

export function groupReport(members: readonly Member[], others: readonly PassedOver[], lang: Lang): GroupReport {
  const results = members.filter(isResult);
  const withVerdict = (verdict: Verdict): Section => {
    const name = VERDICT_WORDS[verdict][lang];
    const unexplained = results.filter((result) => result.verdict === verdict && !result.judgement?.diagnosis);
    return {
      heading: verdict === "wrong-answer" ? `${name}: ${GROUP_WORDS.unexplained[lang]}` : name,
      paragraphs: [],
      items: unexplained.map((result) => itemOf(result, lang)),
    };
  };
  const listing = (heading: Prose, files: readonly { file: string; why: string }[]): Section => ({
    heading: heading[lang],
    paragraphs: [],
    items: files.map(({ file, why }) => ({ file, facts: [why], blocks: [] })),
  });
  const skipped = members.flatMap((member) => (isResult(member) ? [] : { file: member.file, why: member.error }));
  const left = byReason(others, lang).map(([why, files]) => ({ file: files.join(", "), why }));
  const sections = [
    ...byMistake(results, lang),
    ...VERDICTS.filter((verdict) => verdict !== "accepted").map(withVerdict),
    withVerdict("accepted"),
    listing(GROUP_WORDS.notJudged, skipped),
    listing(GROUP_WORDS.passedOver, left),
  ];
  return {
    lang,
    title: GROUP_WORDS.title[lang],
    tally: tallyOf(members, others)[lang],
    sections: sections.filter(({ items }) => items.length > 0),
  };
}
