import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import type { Catalogue, Diagnosis } from "../../../lib/diagnosis.js";
import type { Lang, Prose } from "../../../lib/prose.js";
import { MistakesPanel } from "../../shell/mistakes/explained.js";
import { renderFindings } from "../../shell/mistakes/findings.js";
import { define } from "../../ui/dom.js";
import type { Pending } from "../../ui/requests.js";
import { type Printed, readOutputs } from "./pasted-outputs.js";
import { renderVerdicts } from "./verdicts.js";
import "../../ui/paste-box.js";

const CHECK = "sh check.sh java Main";
const LOOP = `for f in test/*.in; do out=$(java Main < "$f" 2>/dev/null) || out=crash; echo \${out:-crash}; done`;

const WORDS = {
  holds: {
    en: "The samples, edge cases, a counterexample for every known mistake, and worst cases for time, as oj test and the CPH extension read them.",
    ko: "예제, 경계 조건, 흔한 실수별 반례, 가장 오래 걸리는 입력이 들어 있습니다. oj test와 CPH 확장에서 바로 쓸 수 있습니다.",
  },
  script: {
    en: "Its script runs any command over the pack, then over random cases, and names the bug:",
    ko: "함께 들어 있는 스크립트가 모든 케이스와 무작위 케이스를 돌려 보고 원인을 알려 줍니다.",
  },
  paste: {
    en: "Or run the cases yourself, and paste the outputs here:",
    ko: "직접 돌린 다음 출력을 여기에 붙여 넣어도 됩니다.",
  },
  outputs: { en: "Your program's outputs, one a line", ko: "내 코드의 출력 (한 줄에 하나씩)" },
  allRight: {
    en: "That rules out every known wrong answer. Outputs say nothing of speed, so check the time of the slowest cases.",
    ko: "흔한 오답 원인은 모두 피했습니다. 출력만으로는 속도를 알 수 없으니 오래 걸린 케이스의 시간도 확인해 보세요.",
  },
  verdicts: { en: "Each case", ko: "케이스별 결과" },
  name: { en: "Case", ko: "케이스" },
  more: { en: "Narrow it down", ko: "원인 더 좁혀 보기" },
} satisfies Record<string, Prose>;

/** The test pack to download, and a verdict on a program's outputs for it. */
export class PackPanel extends MistakesPanel {
  static override styles: CSSResultGroup = [
    MistakesPanel.styles,
    css`
      .verdicts {
        max-height: 320px;
      }
      .verdicts td:not(:first-child) {
        white-space: nowrap;
      }
      .command {
        white-space: pre-wrap;
      }
      gaji-paste-box {
        --paste-height: 200px;
      }
    `,
  ];

  protected renderContent(lang: Lang): unknown {
    const catalogue = this.catalogue();
    if (!catalogue.value) return this.renderWaiting(catalogue);
    const { pack } = catalogue.value;
    const file = `${this.state.page.definition.name}.zip`;
    const text = this.state.private.packOutputs ?? "";
    const reading = text.trim()
      ? readOutputs(
          text,
          pack.map(({ name }) => name),
        )
      : undefined;
    const fault = reading && "complaint" in reading ? reading : undefined;
    const typed = ({ detail }: CustomEvent): void =>
      this.change({ private: { packOutputs: detail.text }, quiet: true });
    const download = {
      en: `Download ${file} (${pack.length} cases)`,
      ko: `${file} 내려받기 (케이스 ${pack.length}개)`,
    };

    return html`<div class="split">
        <div class="stack">
          <p>${WORDS.holds[lang]}</p>
          <div class="row"><a class="button primary" href="/packs/${file}" download>${download[lang]}</a></div>
          <p>${WORDS.script[lang]}</p>
          <pre class="command">${CHECK}</pre>
        </div>
        <div class="stack">
          <p>${WORDS.paste[lang]}</p>
          <pre class="command">${LOOP}</pre>
          <gaji-paste-box
            .text=${text}
            .label=${WORDS.outputs[lang]}
            .placeholder=${WORDS.outputs[lang]}
            .invalid=${Boolean(fault)}
            .faultyLine=${fault?.line}
            @text-typed=${typed}
          ></gaji-paste-box>
          ${fault ? html`<p class="notice bad" role="alert">${fault.complaint[lang]}</p>` : nothing}
        </div>
      </div>
      ${reading && "outputs" in reading ? this.renderOutcome(pack, reading.outputs, lang) : nothing}`;
  }

  private renderOutcome(pack: Catalogue<unknown>["pack"], outputs: readonly Printed[], lang: Lang): TemplateResult {
    const cases = pack.map((item, index) => ({
      ...item,
      label: item.name,
      output: outputs[index],
      right: outputs[index] === item.answer,
    }));
    const passed = cases.filter(({ right }) => right).length;
    const observations = cases.map(({ input, output }) => ({ input, output }));
    const allRight = passed === cases.length;
    const pending: Pending<Diagnosis<unknown>> = allRight ? {} : this.diagnose(observations);
    const diagnosis = pending.value;
    const score = { en: `${passed} of ${cases.length} right.`, ko: `${cases.length}개 중 ${passed}개 맞았습니다.` };
    const failuresFirst = cases.toSorted((one, other) => Number(one.right) - Number(other.right));
    const carryOn = (): void => this.change({ params: { view: "diagnose" }, private: { observations } });
    const more = html`<div class="row"><button @click=${carryOn}>${WORDS.more[lang]}</button></div>`;
    return html`<p class="notice ${allRight ? "" : "bad"}" role="status">
        <b>${score[lang]}</b> ${allRight ? WORDS.allRight[lang] : diagnosis?.summary}
      </p>
      <div class="scroll verdicts" role="group" tabindex="0" aria-label=${WORDS.verdicts[lang]}>
        ${renderVerdicts(WORDS.name, failuresFirst, lang)}
      </div>
      ${diagnosis ? renderFindings(diagnosis, this.state) : allRight ? nothing : this.renderWaiting(pending)}
      ${diagnosis?.next ? more : nothing}`;
  }
}

define("gaji-pack-panel", PackPanel);
