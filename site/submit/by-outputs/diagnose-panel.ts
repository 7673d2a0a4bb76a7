import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { MAX_OBSERVATIONS } from "../../../lib/api.js";
import { type Diagnosis, type Observation, type Probe, TIME_LIMITS } from "../../../lib/diagnosis.js";
import { inOneLine, type Lang, type Prose } from "../../../lib/prose.js";
import { asSuspect, MistakesPanel, renderInput } from "../../shell/mistakes/explained.js";
import { renderFindings, renderSuspects } from "../../shell/mistakes/findings.js";
import { renderIcon } from "../../ui/controls.js";
import { define } from "../../ui/dom.js";
import { renderVerdicts } from "./verdicts.js";

/** After a whole pack, dozens of inputs may have failed. */
const MAX_RETESTED = 8;
/** Of a longer paste only the two ends are kept, which is where an answer or an error is. */
const LONGEST_OUTPUT = 2000;

const PENCIL = "M4 20l1-5L16 4l4 4L9 19z";

type Question = Pick<Probe, "input" | "timing"> & { isRetest?: boolean };

const WORDS = {
  how: {
    en: "Your code stays with you. Run it on each input and say what it printed; that is compared with what the known mistakes print.",
    ko: "코드는 보내지 않아도 됩니다. 입력마다 무엇이 출력됐는지만 알려 주면 흔한 실수와 대조해 원인을 찾습니다.",
  },
  judged: {
    en: "Outputs are judged by the original problem's rules, not by the options set in Solve.",
    ko: "‘풀어 보기’에서 바꾼 규칙이 아니라 원래 문제의 규칙으로 채점합니다.",
  },
  slow: {
    en: "These are things to check, the commonest first. This input brings them out.",
    ko: "시간 초과의 흔한 원인부터 차례로 확인해 보세요. 이 입력에서 잘 드러납니다.",
  },
  run: { en: "Run your program on this input", ko: "이 입력으로 내 코드를 실행해 보세요" },
  printed: { en: "What did it print?", ko: "무엇이 출력됐나요?" },
  anything: {
    en: "A number, or paste all that it printed, errors too",
    ko: "숫자 하나, 또는 에러 메시지까지 그대로 붙여 넣기",
  },
  timed: { en: "This one tests speed, so time it.", ko: "속도를 보는 입력입니다. 시간을 재 보세요." },
  retest: { en: "It failed this one before.", ko: "고치기 전에 틀렸던 입력입니다." },
  further: { en: "Try more inputs", ko: "입력을 더 넣어 보기" },
  notProof: {
    en: "That does not prove it right: the test pack catches more.",
    ko: "아직 정답 코드라고 단정할 수는 없습니다. 테스트 팩 전체를 돌리면 더 많은 실수가 걸러집니다.",
  },
  send: { en: "Next", ko: "다음" },
  timeout: { en: "It timed out", ko: "시간 초과" },
  crash: { en: "It crashed", ko: "런타임 에러" },
  log: { en: "So far", ko: "지금까지의 결과" },
  input: { en: "Input", ko: "입력" },
  undo: { en: "Take back the last one", ko: "마지막 결과 취소" },
  again: { en: "I fixed it, test again", ko: "고쳤어요, 다시 검사" },
  possible: { en: "Still possible", ko: "아직 남은 후보" },
  pack: { en: "Run the whole test pack", ko: "테스트 팩 전체 돌려 보기" },
} satisfies Record<string, Prose>;

/** "Find my bug": gives an input to run and asks for its output, again and again, until the cause is narrowed down. */
export class DiagnosePanel extends MistakesPanel {
  static override styles: CSSResultGroup = [
    MistakesPanel.styles,
    css`
      .log {
        max-height: 380px;
      }
      .log button {
        float: right;
        min-width: 28px;
        min-height: 26px;
        padding: 0;
        border-color: transparent;
        color: var(--muted);
      }
      .log table {
        table-layout: fixed;
      }
      .log th:first-child {
        width: 42%;
      }
      .log td:first-child {
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      .summary {
        font-size: 1.05em;
        font-weight: 600;
      }
      .possible {
        columns: 220px;
      }
      form .field {
        flex-basis: 100%;
      }
      form textarea {
        resize: vertical;
      }
    `,
  ];

  /** The last diagnosis. It stays on screen while the next one loads, so that the text box keeps the focus. */
  private latest?: { report: Diagnosis<unknown>; observations: readonly Observation[] };

  private get observations(): readonly Observation[] {
    return this.state.private.observations ?? [];
  }

  /** How many outputs had been entered when the user asked for more inputs. */
  @state() private goesOnAfter?: number;

  /** The input whose output is being entered again. */
  @state() private correcting?: string;

  private async correct(input: string): Promise<void> {
    this.correcting = input;
    await this.updateComplete;
    this.renderRoot.querySelector("textarea")?.focus();
  }

  private observe(observations: readonly Observation[]): void {
    this.correcting = undefined;
    this.change({ params: { symptom: undefined }, private: { observations: observations.slice(-MAX_OBSERVATIONS) } });
  }

  protected renderContent(lang: Lang): unknown {
    const { state, observations } = this;
    const [pending, catalogue] = [this.diagnose(observations), this.catalogue()];
    if (pending.value) this.latest = { report: pending.value, observations };
    const mistakes = catalogue.value?.mistakes ?? [];
    const slow = state.params.symptom === "timeout";
    if (slow && !catalogue.value) return this.renderWaiting(catalogue);
    if (!this.latest || pending.failure) return [this.renderWaiting(pending), this.renderControls(lang)];

    const { report } = this.latest;
    const causes = mistakes.filter(({ symptom }) => symptom === "timeout").map((entry) => asSuspect(entry, lang));
    const worstCase = causes[0]?.work && { input: causes[0].work.input, timing: TIME_LIMITS[lang] };
    const asked = slow ? worstCase : this.questionAfter(this.latest.observations, report);
    const question = this.correcting === undefined ? asked : { input: this.correcting };
    const possible = mistakes.filter(({ id }) => report.verdict !== "wrong" && report.possible.includes(id));
    const titles = slow ? [] : possible.map(({ title }) => html`<li>${title[lang]}</li>`);
    const changedRules = Object.values(state.options).some(Boolean);
    return html`<p>${WORDS.how[lang]} ${changedRules ? WORDS.judged[lang] : nothing}</p>
      <p class="notice summary ${report.verdict === "wrong" ? "bad" : ""}" role="status">
        ${slow ? WORDS.slow[lang] : report.summary}
      </p>
      <div class="split">
        ${question ? this.renderQuestion(question, Boolean(pending.value), lang) : nothing}
        <div class="stack">
          ${this.renderLog(this.latest.observations, report, lang)}
          ${question ? nothing : this.renderEnding(report, lang)}
          ${
            titles.length > 0
              ? html`<details><summary>${WORDS.possible[lang]} (${titles.length})</summary>
            <ul class="quiet possible">${titles}</ul>
          </details>`
              : nothing
          }
        </div>
      </div>
      ${slow ? renderSuspects(causes, state) : renderFindings(report, state)}`;
  }

  /** A retest starts with the inputs that failed. */
  private questionAfter(
    observations: readonly Observation[],
    { next, further }: Diagnosis<unknown>,
  ): Question | undefined {
    const input = this.state.private.retest?.find((failed) =>
      observations.every((observation) => observation.input !== failed),
    );
    if (input !== undefined) return { input, isRetest: true };
    return next ?? (this.goesOnAfter === observations.length ? further : undefined);
  }

  private renderQuestion(question: Question, ready: boolean, lang: Lang): TemplateResult {
    const answer = (event: Event, verdict?: "timeout" | "crash"): void => {
      event.preventDefault();
      const form = (event.target as Element).closest("form") as HTMLFormElement;
      const text = `${new FormData(form).get("output")}`;
      const typed =
        text.length > LONGEST_OUTPUT
          ? `${text.slice(0, LONGEST_OUTPUT / 2)}\n${text.slice(-LONGEST_OUTPUT / 2)}`
          : text;
      if (!ready) return;
      const outcome = verdict ? { output: verdict, error: typed || undefined } : { output: typed };
      const { observations } = this;
      const earlier = observations.findIndex(({ input }) => input === question.input);
      this.observe(
        observations.toSpliced(earlier < 0 ? observations.length : earlier, 1, { input: question.input, ...outcome }),
      );
      form.reset();
    };
    const sendOnEnter = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      (event.target as HTMLTextAreaElement).form?.requestSubmit();
    };
    return html`<div class="stack question" aria-busy=${!ready}>
      <h3>${WORDS.run[lang]}</h3>
      ${question.isRetest ? html`<p>${WORDS.retest[lang]}</p>` : nothing}
      ${question.timing ? html`<p class="notice timing">${WORDS.timed[lang]} ${question.timing}</p>` : nothing}
      ${renderInput(question, lang)}
      <form class="fields" @submit=${answer}>
        <label class="field">
          <span>${WORDS.printed[lang]}</span>
          <textarea name="output" rows="2" required placeholder=${WORDS.anything[lang]}
            @keydown=${sendOnEnter}></textarea>
        </label>
        <div class="row">
          <button class="primary">${WORDS.send[lang]}</button>
          <button type="button" @click=${(event: Event) => answer(event, "timeout")}>${WORDS.timeout[lang]}</button>
          <button type="button" @click=${(event: Event) => answer(event, "crash")}>${WORDS.crash[lang]}</button>
        </div>
      </form>
    </div>`;
  }

  private renderLog(observations: readonly Observation[], { results }: Diagnosis<unknown>, lang: Lang): unknown {
    if (observations.length === 0) return nothing;
    const rows = observations.map(({ input, output }, index) => {
      const label = html`<code>${inOneLine(input)}</code>`;
      const name = { en: `Correct output ${index + 1}`, ko: `${index + 1}번째 출력 고치기` }[lang];
      const action = html`<button aria-label=${name} title=${name} @click=${() => this.correct(input)}
        >${renderIcon(PENCIL)}</button>`;
      return { label, output, answer: results[index].answer, action };
    });
    return html`<div class="stack">
      <h3>${WORDS.log[lang]} (${rows.length})</h3>
      <div class="log scroll">${renderVerdicts(WORDS.input, rows, lang)}</div>
      ${this.renderControls(lang)}
    </div>`;
  }

  /** What to offer once there is no next question. */
  private renderEnding({ verdict, further }: Diagnosis<unknown>, lang: Lang): unknown {
    const openPack = (): void => this.change({ params: { view: "pack" } });
    const goOn = (): void => {
      this.goesOnAfter = this.observations.length;
    };
    if (further) return html`<div class="row"><button @click=${goOn}>${WORDS.further[lang]}</button></div>`;
    if (verdict !== "right") return nothing;
    return html`<p>${WORDS.notProof[lang]}</p>
      <div class="row"><button @click=${openPack}>${WORDS.pack[lang]}</button></div>`;
  }

  private renderControls(lang: Lang): unknown {
    if (this.observations.length === 0) return nothing;
    const retest = (): void => {
      const { observations = [], report } = this.latest ?? {};
      const failed = observations.filter((_, index) => !report?.results[index].right).map(({ input }) => input);
      this.correcting = undefined;
      this.change({ private: { observations: [], retest: failed.slice(0, MAX_RETESTED) } });
    };
    return html`<div class="row">
      <button @click=${retest}>${WORDS.again[lang]}</button>
      <button @click=${() => this.observe(this.observations.slice(0, -1))}>${WORDS.undo[lang]}</button>
    </div>`;
  }
}

define("gaji-diagnose-panel", DiagnosePanel);
