import { html, type TemplateResult } from "lit";
import type { Count } from "../../../lib/api.js";
import type { Lang, Prose } from "../../../lib/prose.js";
import type { LogScale } from "../../ui/charts.js";
import { countText } from "../../ui/count-text.js";

/** Counting stops by nodes long before this, so that everyone gets the same figures and the CDN can keep them. */
export const COUNTING_MS = "5000";

const OUT_OF_TIME: Prose = { en: "time ran out", ko: "시간 부족" };

/** The clock left only a floor, which says how busy the server was and little of the search. */
export const ranOutOfTime = ({ kind, stoppedBy }: Count): boolean => kind === "at-least" && stoppedBy === "time";

export const callsText = (count: Count, lang: Lang): string =>
  `${countText(count, lang)}${ranOutOfTime(count) ? ` (${OUT_OF_TIME[lang]})` : ""}`;

const UNCOUNTED: Record<"time" | "size", Prose> = {
  time: { en: "Time ran out before this was counted.", ko: "다 세기 전에 시간이 끝났습니다." },
  size: { en: "There are too many calls to compare.", ko: "호출이 너무 많아 비교할 수 없습니다." },
};

/** Why two counts cannot be compared. Shown as a count, a low floor would make a rule seem to add calls. */
export function whyIncomparable(without: Count, withRule: Count): Prose | undefined {
  if (ranOutOfTime(without) || ranOutOfTime(withRule)) return UNCOUNTED.time;
  const isLowFloor = without.kind === "at-least" && (withRule.kind === "at-least" || without.log10 <= withRule.log10);
  return isLowFloor ? UNCOUNTED.size : undefined;
}

/** A search's name and calls over its bar, which is hatched unless the count is exact. */
export function renderCount(name: unknown, count: Count | undefined, scale: LogScale, lang: Lang): TemplateResult {
  const exact = count?.kind === "exact";
  return html`<p class="count"><span>${name}</span> <b>${count ? callsText(count, lang) : "…"}</b></p>
    ${scale.renderBar(exact ? count.log10 : undefined, exact ? undefined : count?.log10)}`;
}
