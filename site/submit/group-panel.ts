import { type CSSResultGroup, css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { BrowserJudge } from "../../judge/browser.js";
import { CannotJudge } from "../../judge/common/program.js";
import { byName, type PassedOver, passedOver } from "../../judge/group/files.js";
import { REPORT_FORMATS } from "../../judge/group/formats.js";
import { byReason, causeOf, GROUP_WORDS, groupReport, type Member, tallyOf } from "../../judge/group/report.js";
import type { Task } from "../../judge/hosts/browser/workers.js";
import { languageOfFile } from "../../judge/languages/index.js";
import { puzzleOfText } from "../../judge/pipeline/puzzles.js";
import type { Candidate } from "../../judge/pipeline/settings.js";
import type { SourceLanguage } from "../../lib/judge/languages.js";
import { VERDICT_WORDS } from "../../lib/judge/report.js";
import type { Lang, Prose } from "../../lib/prose.js";
import { Panel } from "../shell/panel.js";
import { define, emit } from "../ui/dom.js";
import { type Picked, save, sourceIn } from "./files.js";
import { type Mark, markOf, markStyles, renderMark } from "./marks.js";
import { candidatesOverHttp } from "./puzzle.js";
import type { Running } from "./running.js";

const WORDS = {
  report: { en: "One report to hand out, grouped by mistake:", ko: "같은 실수끼리 묶은 보고서 내려받기:" },
  goOn: { en: "Judge the rest", ko: "나머지 채점하기" },
  waiting: { en: "Waiting", ko: "대기 중" },
  judging: { en: "Judging…", ko: "채점 중…" },
  stopped: { en: "The judging was stopped before this file was done.", ko: "이 파일을 채점하기 전에 멈췄습니다." },
  open: { en: "Open in the editor", ko: "편집기로 불러오기" },
} satisfies Record<string, Prose>;

interface Program {
  path: string;
  file: File;
  language: SourceLanguage;
}

/** Judges a study group's files in turn. It asks with `file-open` for one to be put in the editor. */
class GroupPanel extends Panel {
  static override styles: CSSResultGroup = [
    Panel.styles,
    markStyles,
    css`
      .members {
        padding: 0;
        list-style: none;
      }
      .members li {
        display: grid;
        grid-template-columns: auto minmax(0, 1fr) auto;
        align-items: center;
        gap: 0 8px;
        padding: 6px 0;
        border-bottom: 1px solid var(--line);
      }
      .members button {
        justify-content: start;
        min-height: 28px;
        padding: 0;
        border: 0;
        text-align: left;
        text-decoration: underline var(--line);
      }
      .members p {
        grid-column: 2 / -1;
      }
    `,
  ];

  @property({ attribute: false }) picked: readonly Picked[] = [];
  @property({ attribute: false }) running!: Running;
  @state() private judged: ReadonlyMap<Program, Member> = new Map();
  @state() private current: Program | undefined;

  private programs: Program[] = [];
  private others: PassedOver[] = [];

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("picked")) return;
    [this.programs, this.others, this.judged] = [[], [], new Map()];
    for (const { path, file } of this.picked.toSorted((one, other) => byName(one.path, other.path))) {
      const [why, language] = [passedOver(path, Boolean(file)), languageOfFile(path)];
      if (why) this.others.push(why);
      else if (file && language) this.programs.push({ path, file, language });
    }
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has("picked")) this.judgeRest();
  }

  private judgeRest(): void {
    const left = this.programs.filter((program) => !this.judged.has(program));
    if (left.length === 0) return;
    void this.running.start(async (judge, task) => {
      const { pages, lang } = this.state;
      try {
        const candidates = await candidatesOverHttp(pages, lang, task.signal);
        for (const program of left) {
          this.current = program;
          const member = await this.judgeOne(program, judge, task, candidates);
          this.judged = new Map(this.judged).set(program, member);
        }
      } finally {
        this.current = undefined;
      }
    });
  }

  private async judgeOne(
    { path, file, language }: Program,
    judge: BrowserJudge,
    task: Task,
    puzzle: Candidate[],
  ): Promise<Member> {
    const { page, lang } = this.state;
    try {
      const text = await sourceIn(file);
      const origin = { file: path, guess: puzzleOfText(path, text) ?? page.definition.name };
      const settings = { puzzle, lang, site: location.origin, skipsEdits: true };
      return await judge.judge({ text, language, isGuessed: false }, task, settings, origin);
    } catch (error) {
      // One file that cannot be judged does not hold up the others.
      if (error instanceof CannotJudge && !task.signal.aborted) return { file: path, error: error.detail[lang] };
      throw error;
    }
  }

  protected renderContent(lang: Lang): unknown {
    const { programs, judged, others, current } = this;
    const members = programs.map((one) => judged.get(one) ?? { file: one.path, error: WORDS.stopped[lang] });
    const isUnfinished = programs.some((one) => !judged.has(one));
    const download = ({ name, extensions, write }: (typeof REPORT_FORMATS)[number]): TemplateResult => {
      const hand = (): void => save(write(groupReport(members, others, lang)), `report.${extensions[0]}`);
      return html`<button class="slim" ?disabled=${Boolean(current)} @click=${hand}>${name}</button>`;
    };
    const goOn = html`<button class="slim" @click=${this.judgeRest}>${WORDS.goOn[lang]}</button>`;
    const reasons = byReason(others, lang).map(
      ([reason, files]) => html`<p><b>${files.join(", ")}</b><br /><span class="quiet">${reason}</span></p>`,
    );
    const left = html`<h3>${GROUP_WORDS.passedOver[lang]}</h3><div class="stack others">${reasons}</div>`;
    return html`<div role="status"><h2>${tallyOf(members, others)[lang]}</h2></div>
      <div class="row">
        <span class="quiet">${WORDS.report[lang]}</span>${REPORT_FORMATS.map(download)}
        ${isUnfinished && !current ? goOn : nothing}
      </div>
      <ul class="members">${programs.map((program) => this.renderMember(program, lang))}</ul>
      ${others.length > 0 ? left : nothing}`;
  }

  private renderMember(program: Program, lang: Lang): TemplateResult {
    const member = this.judged.get(program);
    let [mark, name, detail]: [Mark, Prose, string] =
      program === this.current ? ["busy", WORDS.judging, ""] : ["waiting", WORDS.waiting, ""];
    if (member && "error" in member) [name, detail] = [GROUP_WORDS.notJudged, member.error];
    else if (member)
      [mark, name, detail] = [markOf(member.verdict), VERDICT_WORDS[member.verdict], causeOf(member, lang)];
    return html`<li>
      ${renderMark(mark)}
      <button title=${WORDS.open[lang]} @click=${() => emit(this, "file-open", program.file)}>${program.path}</button>
      <b class=${mark}>${name[lang]}</b> ${detail ? html`<p class="quiet">${detail}</p>` : nothing}
    </li>`;
  }
}

define("gaji-group-panel", GroupPanel);
