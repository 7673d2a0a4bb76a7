import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Execution, Verdict } from "../../lib/judge/protocol.js";
import { crashLines, printable, VERDICT_WORDS } from "../../lib/judge/report.js";
import { verdictOfRun } from "../../lib/judge/verdict.js";
import { pathOf } from "../../lib/places.js";
import { grouped, type Lang, type Prose } from "../../lib/prose.js";
import { read } from "../../lib/reader/index.js";
import { Panel } from "../shell/panel.js";
import { enteredIn } from "../ui/controls.js";
import { define, emit } from "../ui/dom.js";
import { renderFailure } from "../ui/failure.js";
import { linkTo } from "../ui/links.js";
import type { Pending } from "../ui/requests.js";
import { loadInputs, saveInputs } from "./kept/draft.js";
import { type Mark, markOf, markStyles, renderMark } from "./marks.js";

const WORDS = {
  cases: { en: "Samples and your own inputs", ko: "예제와 내 입력" },
  sample: (number: number): Prose => ({ en: `Sample ${number}`, ko: `예제 ${number}` }),
  own: (number: number): Prose => ({ en: `Mine ${number}`, ko: `내 입력 ${number}` }),
  add: { en: "Add an input", ko: "입력 추가" },
  remove: { en: "Remove this input", ko: "이 입력 삭제" },
  run: { en: "Run on this input", ko: "이 입력으로 실행" },
  board: { en: "See it on the board", ko: "그림으로 보기" },
  input: { en: "Input", ko: "입력" },
  hint: { en: "Type an input. We work out its answer.", ko: "입력을 적으면 정답은 저희가 구해 드립니다." },
  answer: { en: "Answer", ko: "정답" },
  output: { en: "Output", ko: "출력" },
  error: { en: "Error output", ko: "에러 출력" },
  nothing: { en: "(nothing)", ko: "(없음)" },
  passed: { en: "Passed", ko: "통과" },
  flooded: { en: "Stopped: it printed too much", ko: "출력이 너무 많아 중단" },
  stopped: {
    en: "Stopped at the time limit. Submit may allow more on this device.",
    ko: "제한 시간이 지나 멈췄습니다. 제출하면 기기 속도에 맞춰 시간을 더 드릴 수도 있습니다.",
  },
  unjudged: { en: "So its output is not judged.", ko: "그래서 출력은 채점하지 않습니다." },
  stale: { en: "The code has changed since this run.", ko: "실행한 뒤에 코드가 바뀌었습니다." },
  tally: (passed: number, all: number): Prose => ({
    en: `${passed} of ${all} passed`,
    ko: `${all}개 중 ${passed}개 통과`,
  }),
};

/** The runs of one source on samples and own inputs. */
export interface Trials {
  source: string;
  /** What was asked for, in order. */
  inputs: readonly string[];
  runs: ReadonlyMap<string, Execution>;
  isRunning: boolean;
}

interface TestCase {
  name: Prose;
  /** As typed. */
  text: string;
  /** What the program is given. */
  input: string;
  /** Its index among the learner's own inputs. */
  own?: number;
  /** Why the problem would never give this input. */
  objection?: Prose;
}

/** A run's time is left out, because only Submit scales the limit to the device. */
const UNLIMITED = { ms: Infinity, memoryMb: Infinity };

/** The samples and the learner's own inputs, with their answers. It asks for runs with `run-inputs`. */
export class TestsPanel extends Panel {
  static override styles: CSSResultGroup = [
    Panel.styles,
    markStyles,
    css`
      .chips button[aria-pressed="true"] {
        border-color: var(--ink);
        background: var(--sunken);
        color: var(--ink);
        font-weight: 600;
      }
      .chips .add {
        border-style: dashed;
        color: var(--accent);
      }
      .pair {
        display: grid;
        grid-template-columns: repeat(2, minmax(0, 1fr));
        gap: 12px;
      }
      pre {
        min-height: 37px;
        max-height: 190px;
      }
      textarea {
        resize: vertical;
      }
      h2 {
        display: flex;
        align-items: center;
        gap: 8px;
      }
    `,
  ];

  @property({ attribute: false }) trials: Trials | undefined;
  /** The editor's text. */
  @property({ attribute: false }) source = "";
  /** Answers are asked for only once the tab has been seen. */
  @property({ attribute: false }) isSeen = false;
  /** Absent until one is chosen: then the first that fails is shown. */
  @state() private chosen: number | undefined;

  private get puzzle(): string {
    return this.state.page.definition.name;
  }

  private get cases(): TestCase[] {
    const { definition } = this.state.page;
    const caseOf = (name: Prose, text: string, own?: number): TestCase => {
      const { puzzle, clean, refusal } = read(definition.text, text);
      const objection = refusal ? refusal.detail : definition.beyondJudge(puzzle);
      return { name, text, own, objection, input: objection || !clean ? text.trimEnd() : clean };
    };
    return [
      ...definition.samples.map((text, index) => caseOf(WORDS.sample(index + 1), text)),
      ...loadInputs(this.puzzle).map((text, index) => caseOf(WORDS.own(index + 1), text, index)),
    ];
  }

  runAll(): void {
    this.chosen = undefined;
    this.run(this.cases.filter(({ input }) => input));
  }

  /** Runs one input, which joins the learner's own unless it is here already. */
  runOn(input: string): void {
    if (!this.cases.some((one) => one.input === input)) this.setOwn((inputs) => [...inputs, input]);
    this.chosen = this.cases.findIndex((one) => one.input === input);
    emit(this, "run-inputs", [input]);
  }

  private run(cases: readonly TestCase[]): void {
    emit(this, "run-inputs", [...new Set(cases.map(({ input }) => input))]);
  }

  /** The list is read afresh, so that what another tab has added stays. */
  private setOwn(change: (inputs: string[]) => string[]): void {
    saveInputs(this.puzzle, change(loadInputs(this.puzzle)));
    emit(this, "inputs-change", undefined);
    this.requestUpdate();
  }

  private async add(): Promise<void> {
    this.setOwn((inputs) => [...inputs, ""]);
    this.chosen = this.cases.length - 1;
    await this.updateComplete;
    this.renderRoot.querySelector("textarea")?.focus();
  }

  private answerTo({ input, objection }: TestCase, lang: Lang): Pending<{ answer: number }> {
    return objection || !this.isSeen ? {} : this.requests.get({ url: `/api/${this.puzzle}`, params: { input } }, lang);
  }

  private verdictOn(one: TestCase, lang: Lang): Verdict | undefined {
    const [run, answer] = [this.trials?.runs.get(one.input), this.answerTo(one, lang).value?.answer];
    return run && answer !== undefined ? verdictOfRun(run, answer, UNLIMITED) : undefined;
  }

  protected renderContent(lang: Lang): unknown {
    const { cases, trials } = this;
    const verdicts = cases.map((one) => this.verdictOn(one, lang));
    const firstFailure = verdicts.findIndex((verdict) => verdict && verdict !== "accepted");
    const shown = Math.min(this.chosen ?? Math.max(firstFailure, 0), cases.length - 1);
    const current = trials?.isRunning ? trials.inputs.find((input) => !trials.runs.has(input)) : undefined;
    const chip = ({ name, input }: TestCase, index: number): TemplateResult => {
      const verdict = verdicts[index];
      const mark: Mark = verdict ? markOf(verdict) : input === current ? "busy" : "waiting";
      const choose = (): void => {
        this.chosen = index;
      };
      return html`<button class="slim" aria-pressed=${index === shown} @click=${choose}>
        ${renderMark(mark)}${name[lang]}
        <span class="unseen">${verdict && verdict !== "time-limit" ? nameOf(verdict)[lang] : nothing}</span>
      </button>`;
    };
    const asked = cases.filter(({ input, objection }) => !objection && trials?.inputs.includes(input)).length;
    const passed = verdicts.filter((verdict) => verdict === "accepted").length;
    const hasRun = trials?.isRunning || Boolean(trials?.runs.size);
    const colour = firstFailure >= 0 ? "failed" : passed === asked ? "good" : "";
    const tally = html`<h2 class="tally ${colour}">${WORDS.tally(passed, asked)[lang]}</h2>`;
    return html`<div role="status">${asked > 0 && hasRun ? tally : nothing}</div>
      ${trials && trials.source !== this.source ? html`<p class="quiet">${WORDS.stale[lang]}</p>` : nothing}
      <div class="row chips" role="group" aria-label=${WORDS.cases[lang]}>
        ${cases.map(chip)}<button class="slim add" @click=${this.add}>${WORDS.add[lang]}</button>
      </div>
      ${this.renderCase(cases[shown], verdicts[shown], lang)}`;
  }

  private renderCase(one: TestCase, verdict: Verdict | undefined, lang: Lang): TemplateResult {
    const { text, input, own, objection } = one;
    const [run, answer] = [this.trials?.runs.get(input), this.answerTo(one, lang)];
    const type = (event: Event): void => {
      this.chosen = this.cases.findIndex((other) => other.own === own);
      this.setOwn((inputs) => inputs.toSpliced(own as number, 1, enteredIn(event)));
    };
    const remove = (): void => this.setOwn((inputs) => inputs.toSpliced(own as number, 1));
    const box = html`<label class="field"><span>${WORDS.input[lang]}</span>
      <textarea rows="4" spellcheck="false" placeholder=${WORDS.hint[lang]} .value=${live(text)}
        @input=${type}></textarea>
    </label>`;
    const board = linkTo(pathOf(this.state.page.definition, "solve"), { input, lang });
    return html`${own === undefined ? renderText(WORDS.input, text, lang) : box}
      ${objection && text.trim() ? html`<p class="notice">${objection[lang]} ${WORDS.unjudged[lang]}</p>` : nothing}
      ${renderFailure(answer, lang)}
      <div class="stack ran">
        <div class="pair">
          ${renderText(WORDS.output, run ? run.output.trimEnd() || WORDS.nothing[lang] : "", lang)}
          ${objection ? nothing : renderText(WORDS.answer, `${answer.value?.answer ?? ""}`, lang)}
        </div>
        ${run?.error?.trim() ? renderText(WORDS.error, run.error.trimEnd(), lang) : nothing}
        ${run ? renderFacts(run, verdict, lang) : nothing}
      </div>
      <div class="row">
        <button class="slim" ?disabled=${!input} @click=${() => this.run([one])}>${WORDS.run[lang]}</button>
        ${own === undefined ? nothing : html`<button class="slim" @click=${remove}>${WORDS.remove[lang]}</button>`}
        ${objection ? nothing : html`<a class="button slim" href=${board} target="_blank">${WORDS.board[lang]}</a>`}
      </div>`;
  }
}

const nameOf = (verdict: Verdict): Prose => (verdict === "accepted" ? WORDS.passed : VERDICT_WORDS[verdict]);

const renderText = (label: Prose, text: string, lang: Lang): TemplateResult =>
  html`<div class="field">
    <span>${label[lang]}</span>
    <pre role="group" tabindex="0" aria-label=${label[lang]}>${printable(text)}</pre>
  </div>`;

function renderFacts({ stopped, exitCode, ms = 0 }: Execution, verdict: Verdict | undefined, lang: Lang): unknown {
  if (stopped === "time") return html`<p class="facts slow">${WORDS.stopped[lang]}</p>`;
  const ending = stopped === "output" ? WORDS.flooded : stopped ? VERDICT_WORDS["memory-limit"] : undefined;
  const name = ending ?? (verdict && nameOf(verdict));
  return html`<p class="facts">
    ${name ? html`<b class=${verdict === "accepted" ? "good" : "failed"}>${name[lang]}</b> · ` : nothing}
    ${[`${grouped(ms)} ms`, ...crashLines({ exitCode }, lang)].join(" · ")}
  </p>`;
}

define("gaji-tests-panel", TestsPanel);
