import { type CSSResultGroup, css, html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import type { Count, Report } from "../../../lib/api.js";
import { grouped, type Lang, type Prose } from "../../../lib/prose.js";
import { COUNTING_MS } from "../../elements/search/counts.js";
import { Figure } from "../../elements/search/figure.js";
import { define } from "../../ui/dom.js";
import { renderFailure } from "../../ui/failure.js";

const SECONDS = 2;

const WORDS = {
  run: { en: `Run it for ${SECONDS} seconds`, ko: `${SECONDS}초 동안 돌려 보기` },
  running: { en: "Running…", ko: "돌리는 중…" },
  share: { en: "The share of the search that was done", ko: "전체 탐색 중 끝낸 비율" },
} satisfies Record<string, Prose>;

function outcomeOf({ stats, stoppedBy }: Report<unknown>, total: number): Prose {
  const [done, all] = [grouped(stats.nodes), grouped(total)];
  if (!stoppedBy) return { en: `It finished, after ${done} calls.`, ko: `${done}번 호출하고 끝났습니다.` };
  const share = `${Number(((100 * stats.nodes) / total).toPrecision(2))}%`;
  const seconds = grouped(Number(((stats.elapsedMs / 1000) * (total / stats.nodes)).toPrecision(2)));
  return {
    en: `Time is up after ${done} of ${all} calls, or ${share}. At this rate our server would need about ${seconds} seconds.`,
    ko: `${all}번 중 ${done}번(${share})을 호출하고 시간이 끝났습니다. 이 속도라면 저희 서버로 약 ${seconds}초가 걸립니다.`,
  };
}

/** Really runs a search for the judge's time limit, and shows how far it came. */
class TimeLimitFigure extends Figure {
  static override styles: CSSResultGroup = [
    Figure.styles,
    css`
      progress {
        width: 100%;
        height: 28px;
        accent-color: var(--red);
      }
      p {
        min-height: 3em;
      }
    `,
  ];

  @property() protected puzzle = "";
  @property() input = "";
  @property() strategy = "";

  @state() private started = false;

  protected renderContent(lang: Lang): unknown {
    const { input, strategy, started } = this;
    const count = this.ask<Count>("/count", { input, strategy, timeLimitMs: COUNTING_MS });
    const run = started ? this.ask<Report<unknown>>("", { input, strategy, timeLimitMs: `${1000 * SECONDS}` }) : {};
    const [report, total] = [run.value, count.value?.nodes];
    const failed = [run, count].find(({ failure }) => failure);
    const start = (): void => {
      this.started = true;
    };
    return html`<div class="stack">
      <div class="row">
        <button class="primary" aria-disabled=${started} @click=${start}>${WORDS.run[lang]}</button>
      </div>
      <progress aria-label=${WORDS.share[lang]} value=${report && total ? report.stats.nodes / total : 0}></progress>
      ${renderFailure(failed ?? {}, lang)}
      <p role="status">
        ${report && total ? outcomeOf(report, total)[lang] : started && !failed ? WORDS.running[lang] : nothing}
      </p>
    </div>`;
  }
}

define("gaji-run", TimeLimitFigure);
