// Counts of nodes in words, however large or uncertain they are.
import type { Count } from "../../lib/api.js";
import { counted, grouped, type Lang, type Prose } from "../../lib/prose.js";

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

export const powerOfTen = (exponent: number): string =>
  exponent < 3 ? `${10 ** exponent}` : `10${[...`${exponent}`].map((digit) => SUPERSCRIPTS[Number(digit)]).join("")}`;

const QUALIFIERS: Record<Count["kind"], Prose> = {
  exact: { en: "", ko: "" },
  "at-most": { en: "at most ", ko: "최대 " },
  about: { en: "about ", ko: "약 " },
  "at-least": { en: "at least ", ko: "최소 " },
};

/** Sampled figures that are closer than this may differ by chance alone. */
const NOISE = 1.25;

const rounded = (figure: number): string => grouped(Number(figure.toPrecision(2)));

export function countText({ nodes, log10, kind, method }: Count, lang: Lang): string {
  const whole = Math.floor(log10);
  const figure =
    nodes === null || whole >= 15
      ? `${(10 ** (log10 - whole)).toFixed(1)} × ${powerOfTen(whole)}`
      : (method === "sample" ? rounded : grouped)(nodes);
  return `${QUALIFIERS[kind][lang]}${figure}`;
}

/** What a rule saves, as far as the two counts show it. */
export function savingOf(without: Count, withRule: Count): Prose | undefined {
  if (withRule.kind === "at-least") return undefined;
  const ratio = 10 ** (without.log10 - withRule.log10);
  if (without.kind === "exact" && withRule.kind === "exact") {
    const saved = Number(without.nodes) - Number(withRule.nodes);
    if (saved <= 0) return { en: "saves nothing here", ko: "이 입력에서는 효과 없음" };
    if (ratio < 2) return { en: `saves ${counted(saved, "call")}`, ko: `${grouped(saved)}번 절약` };
  }
  if (ratio < NOISE) {
    return without.kind === "at-least" ? undefined : { en: "saves little or nothing", ko: "효과가 거의 없음" };
  }
  const times = ratio < 1e15 ? rounded(ratio) : powerOfTen(Math.floor(without.log10 - withRule.log10));
  if (without.kind === "at-least") return { en: `about ${times}× fewer, or better`, ko: `약 ${times}분의 1 이하` };
  return { en: `${times}× fewer`, ko: `${times}분의 1` };
}
