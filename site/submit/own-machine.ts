// The way to judge what the browser cannot run: two steps on the visitor's own machine.
import { html, type TemplateResult } from "lit";
import type { SourceLanguage } from "../../lib/judge/languages.js";
import type { Lang, Prose } from "../../lib/prose.js";
import { renderCopy } from "../ui/controls.js";

const WORDS = {
  get: { en: "Put these two files in one folder.", ko: "두 파일을 같은 폴더에 받아 주세요." },
  orCurl: { en: "In a terminal, this gets the first:", ko: "터미널에서는 첫 파일을 이렇게 받아도 됩니다:" },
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

const FILE_NAMES: Record<SourceLanguage, string> = {
  c: "main.c",
  cpp: "main.cpp",
  java: "Main.java",
  python: "main.py",
  javascript: "main.js",
};

interface Program {
  puzzle: string;
  source: string;
  language: SourceLanguage;
}

function save(source: string, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([source]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function renderSteps({ puzzle, source, language }: Program, lang: Lang, inJava: boolean): TemplateResult {
  const [runner, start, needs] = inJava
    ? ["Judge.java", "java Judge.java", "JDK 11+"]
    : ["gajichigi.mjs", "node gajichigi.mjs judge", "Node 20.19+"];
  const name = FILE_NAMES[language];
  const command = `${start} --puzzle ${puzzle} --lang ${lang} ${name}`;
  return html`<ol class="stack steps">
    <li>
      <p>${WORDS.get[lang]}</p>
      <div class="row">
        <a class="button" href="/${runner}" download>${runner}</a>
        <button @click=${() => save(source, name)}>${name} (${WORDS.yours[lang]})</button>
      </div>
      <p class="quiet">${WORDS.orCurl[lang]}<br /><code>curl -O ${location.origin}/${runner}</code></p>
    </li>
    <li>
      <p>${WORDS.run(needs)[lang]}</p>
      <pre>${command.split(" ").map((word) => html`<span>${word}</span> `)}</pre>
      ${renderCopy(WORDS.copy[lang], command, lang)}
    </li>
  </ol>`;
}

export function renderOwnMachine(program: Program, lang: Lang): TemplateResult {
  const inJava = program.language === "java";
  const alternative = html`<details>
    <summary>${WORDS.orCommand[lang]}</summary>
    ${renderSteps(program, lang, false)}
  </details>`;
  return html`${renderSteps(program, lang, inJava)}
    <p class="quiet">${WORDS.link[lang]}</p>
    ${inJava ? alternative : ""}`;
}
