// The way to judge what the browser cannot run: two steps on the visitor's own machine.
import { html, type TemplateResult } from "lit";
import type { Download } from "../../judge/common/language.js";
import { DEFINITIONS } from "../../judge/languages/index.js";
import type { SourceLanguage } from "../../lib/judge/languages.js";
import type { Lang, Prose } from "../../lib/prose.js";
import { renderCopy } from "../ui/controls.js";
import { save } from "./files.js";

const WORDS = {
  get: { en: "Put these two files in one folder.", ko: "두 파일을 같은 폴더에 받아 주세요." },
  getRunner: { en: "Put this file in your program's folder.", ko: "이 파일을 내 프로그램이 있는 폴더에 받아 주세요." },
  orCurl: (file: string): Prose => ({
    en: `In a terminal, this gets ${file}:`,
    ko: `터미널에서는 ${file} 파일을 이렇게 받아도 됩니다:`,
  }),
  anyCommand: {
    en: "After --, write whatever runs your program, such as java -jar main.jar.",
    ko: "-- 뒤에는 java -jar main.jar처럼 내 프로그램을 실행하는 명령을 적으세요.",
  },
  older: (name: string): Prose => ({
    en: `With ${name}, run these instead:`,
    ko: `${name}에서는 대신 이렇게 실행하세요:`,
  }),
  yours: { en: "your code", ko: "내 코드" },
  run: (needs: string): Prose => ({
    en: `Run this in that folder. It needs ${needs}.`,
    ko: `그 폴더에서 아래 명령을 실행하세요. 필요한 것: ${needs}`,
  }),
  copy: { en: "Copy the command", ko: "명령 복사" },
  link: {
    en: "If the program fails, it prints a link that opens the result on this page.",
    ko: "틀렸다면 링크가 함께 나옵니다. 그 링크를 열면 이 페이지에서 결과를 볼 수 있습니다.",
  },
  orCommand: {
    en: "With Node, the command also looks for the line and counts calls",
    ko: "Node가 있다면 명령으로 틀린 줄과 호출 횟수까지 볼 수 있습니다",
  },
};

const COMMAND: Download = { file: "gajichigi.mjs", command: "node gajichigi.mjs judge", needs: "Node 20.19+" };

/** In Windows PowerShell, `curl` is another command, which misreads `-O`. */
const curl = (): string => (navigator.userAgent.includes("Windows") ? "curl.exe" : "curl");

/** What the visitor wants judged. */
interface Subject {
  puzzle: string;
  source: string;
  /** Absent if the editor is empty, or holds a language that we do not build. */
  language?: SourceLanguage;
}

function renderSteps({ puzzle, source, language }: Subject, download: Download, lang: Lang): TemplateResult {
  const { file: runner, command: start, needs, older } = download;
  const name = language && DEFINITIONS[language].fileName;
  const words = `--puzzle ${puzzle} --lang ${lang} ${name ?? "-- ./program"}`;
  const command = `${start} ${words}`;
  const instead =
    older &&
    html`<p class="quiet">
      ${WORDS.older(older.name)[lang]}<br /><code>${older.compile}</code><br /><code>${older.command} ${words}</code>
    </p>`;
  return html`<ol class="stack steps">
    <li>
      <p>${(name ? WORDS.get : WORDS.getRunner)[lang]}</p>
      <div class="row">
        <a class="button" href="/${runner}" download>${runner}</a>
        ${name ? html`<button @click=${() => save(source, name)}>${name} (${WORDS.yours[lang]})</button>` : ""}
      </div>
      <p class="quiet">${WORDS.orCurl(runner)[lang]}<br /><code>${curl()} -O ${location.origin}/${runner}</code></p>
    </li>
    <li>
      <p>${WORDS.run(needs)[lang]}</p>
      <pre>${command.split(" ").map((word) => html`<span>${word}</span> `)}</pre>
      ${name ? "" : html`<p class="quiet">${WORDS.anyCommand[lang]}</p>`}
      ${renderCopy(WORDS.copy[lang], command, lang)} ${instead}
    </li>
  </ol>`;
}

/** A language's own runner comes first, since it needs no Node. */
export function renderOwnMachine(subject: Subject, lang: Lang): TemplateResult {
  const standalone = subject.language && DEFINITIONS[subject.language].standalone;
  const alternative = html`<details>
    <summary>${WORDS.orCommand[lang]}</summary>
    ${renderSteps(subject, COMMAND, lang)}
  </details>`;
  return html`${renderSteps(subject, standalone ?? COMMAND, lang)}
    <p class="quiet">${WORDS.link[lang]}</p>
    ${standalone ? alternative : ""}`;
}
