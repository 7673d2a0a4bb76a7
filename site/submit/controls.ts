// The bars above and below the editor.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { SourceText } from "../../judge/browser.js";
import { LANGUAGE_NAMES, type SourceLanguage } from "../../lib/judge/languages.js";
import type { Lang, Prose } from "../../lib/prose.js";
import { enteredIn } from "../ui/controls.js";
import { type Picked, pickedIn } from "./files.js";
import { renderMark } from "./marks.js";
import type { Running } from "./running.js";

const WORDS = {
  language: { en: "Language", ko: "언어" },
  automatic: { en: "Automatic", ko: "자동" },
  another: { en: "Another language…", ko: "다른 언어…" },
  starter: { en: "Starter", ko: "시작 코드" },
  starters: {
    en: "Or begin with a file that reads the input:",
    ko: "입력을 읽는 부분만 짜 둔 코드로 시작해도 됩니다.",
  },
  files: { en: "Open files", ko: "파일 열기" },
  folder: { en: "Open a folder", ko: "폴더 열기" },
  private: {
    en: "It runs in this browser. Your code stays here: only what it prints is sent.",
    ko: "이 브라우저에서 실행합니다. 코드는 밖으로 나가지 않고 출력만 보냅니다.",
  },
  keys: { en: "Esc, then Tab, leaves the editor.", ko: "편집기에서 나가려면 Esc 다음 Tab을 누르세요." },
  run: { en: "Run samples", ko: "예제 실행" },
  submit: { en: "Submit", ko: "제출" },
  stop: { en: "Stop", ko: "중지" },
  download: { en: "Download now", ko: "미리 받기" },
  size: (language: string, size: string): Prose => ({
    en: `Running ${language} takes a download of ${size}, once.`,
    ko: `${language} 실행에 필요한 ${size}를 처음 한 번 내려받습니다.`,
  }),
  warming: (language: string): Prose => ({ en: `Getting ${language} ready`, ko: `${language} 준비 중` }),
  ready: (language: string): Prose => ({ en: `${language} is ready`, ko: `${language} 준비 완료` }),
};

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

const ANOTHER = "another";

export interface Tools {
  /** The language that was chosen, and the one in force. */
  chosen: SourceLanguage | undefined;
  language: SourceLanguage | undefined;
  choose(language: SourceLanguage | undefined): void;
  /** Shows the ways to be judged outside the page. */
  goElsewhere(): void;
  start(language: SourceLanguage): void;
  open(picked: Picked[]): void;
}

export function renderTools(tools: Tools, lang: Lang): TemplateResult {
  const { chosen = "", language } = tools;
  const automatic = `${WORDS.automatic[lang]}${language && !chosen ? ` (${LANGUAGE_NAMES[language]})` : ""}`;
  const choices = [["", automatic], ...Object.entries(LANGUAGE_NAMES), [ANOTHER, WORDS.another[lang]]];
  const choose = (event: Event): void => {
    const value = enteredIn(event);
    if (value === ANOTHER) tools.goElsewhere();
    else tools.choose((value || undefined) as SourceLanguage | undefined);
  };
  const pick = ({ target }: Event): void => {
    const picker = target as HTMLInputElement;
    if (picker.files) tools.open(pickedIn(picker.files));
    picker.value = "";
  };
  const browse = ({ target }: Event): void => ((target as Element).nextElementSibling as HTMLElement).click();
  const option = ([value, name]: string[]): TemplateResult =>
    html`<option value=${value} .selected=${live(value === chosen)}>${name}</option>`;
  const starter =
    language && html`<button class="slim" @click=${() => tools.start(language)}>${WORDS.starter[lang]}</button>`;
  return html`<div class="tools">
    <select aria-label=${WORDS.language[lang]} @change=${choose}>
      ${choices.map(option)}
    </select>
    ${starter}
    <button class="slim" @click=${browse}>${WORDS.files[lang]}</button>
    <input type="file" hidden multiple @change=${pick} />
    <button class="slim folder" @click=${browse}>${WORDS.folder[lang]}</button>
    <input type="file" hidden webkitdirectory @change=${pick} />
  </div>`;
}

/** What an empty editor offers. */
export function renderStarters({ start }: Tools, lang: Lang): TemplateResult {
  const one = ([language, name]: [string, string]): TemplateResult =>
    html`<button class="slim" @click=${() => start(language as SourceLanguage)}>${name}</button>`;
  return html`<div class="stack starters">
    <p>${WORDS.starters[lang]}</p>
    <div class="row">${Object.entries(LANGUAGE_NAMES).map(one)}</div>
    <p class="quiet">${WORDS.private[lang]}<br />${WORDS.keys[lang]}</p>
  </div>`;
}

function renderState(running: Running, source: SourceText | undefined, lang: Lang): unknown {
  const { activity, warm } = running;
  if (activity) {
    const { what, done = 0, total, unit } = activity;
    const count = total && (unit ? `${megabytes(done)} / ${megabytes(total)}` : `${done} / ${total}`);
    return html`${total ? html`<div class="progress" .style=${`width:${(100 * done) / total}%`}></div>` : nothing}
      ${renderMark("busy")}<span class="activity">${what[lang]} ${count}</span>
      <button class="slim" @click=${() => running.stop()}>${WORDS.stop[lang]}</button>`;
  }
  if (!source) return nothing;
  const [name, bytes] = [LANGUAGE_NAMES[source.language], running.downloadFor(source.language)];
  if (bytes > 0) {
    return html`<span class="download">${WORDS.size(name, megabytes(bytes))[lang]}</span>
      <button class="slim" @click=${() => running.download(source)}>${WORDS.download[lang]}</button>`;
  }
  if (warm?.language !== source.language) return nothing;
  if (!warm.isReady) return html`${renderMark("busy")}<span>${WORDS.warming(name)[lang]}</span>`;
  return html`${renderMark("good")}<span class="ready">${WORDS.ready(name)[lang]}</span>`;
}

interface Actions {
  running: Running;
  source: SourceText | undefined;
  runSamples(): void;
  submit(): void;
}

export function renderActions({ running, source, runSamples, submit }: Actions, lang: Lang): TemplateResult {
  return html`<div class="actions">
    <div class="state">${renderState(running, source, lang)}</div>
    <button title="Ctrl+'" aria-keyshortcuts="Control+'" @click=${runSamples}>${WORDS.run[lang]}</button>
    <button class="primary" title="Ctrl+Enter" aria-keyshortcuts="Control+Enter" @click=${submit}
      >${WORDS.submit[lang]}</button>
  </div>`;
}
