import { html, type TemplateResult } from "lit";
import type { Count } from "../../../lib/api.js";
import type { Lang } from "../../../lib/prose.js";
import type { LogScale } from "../../ui/charts.js";
import { countText } from "../../ui/count-text.js";

/** Counting stops by nodes long before this, so that everyone gets the same figures and the CDN can keep them. */
export const COUNTING_MS = "5000";

/** A search's name and calls over its bar, which is hatched unless the count is exact. */
export function renderCount(name: unknown, count: Count | undefined, scale: LogScale, lang: Lang): TemplateResult {
  const exact = count?.kind === "exact";
  return html`<p class="count"><span>${name}</span> <b>${count ? countText(count, lang) : "…"}</b></p>
    ${scale.renderBar(exact ? count.log10 : undefined, exact ? undefined : count?.log10)}`;
}
