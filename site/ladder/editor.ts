import { html, type TemplateResult } from "lit";
import { isTarget, JUDGE, type Ladder, LIMITS } from "../../lib/ladder/rules.js";
import { targetOf } from "../../lib/ladder/scene.js";
import { upTo } from "../../lib/numbers.js";
import { type Prose, quoted } from "../../lib/prose.js";
import type { Editing } from "../shell/puzzle-page.js";
import { renderNumber, renderSelect } from "../ui/controls.js";
import "../shell/input/editor-panel.js";

const WORDS = {
  lines: { en: "Lines (N)", ko: "세로선 (N)" },
  rows: { en: "Rows (H)", ko: "높이 (H)" },
  cap: { en: "Add at most", ko: "추가 한도" },
  any: { en: "no cap", ko: "제한 없음" },
  target: { en: "Target: the line for each token", ko: "도착 위치 (1번 세로선부터 차례로)" },
  reverse: { en: "Reverse", ko: "뒤집기" },
} satisfies Record<string, Prose>;

const RUNGS_REMOVED: Prose = {
  en: "Rungs that no longer fit were removed.",
  ko: "사다리 밖으로 밀려난 가로선을 지웠습니다.",
};

/** The controls that are folded under the page's input. */
export function renderEditor({ puzzle, options, lang, resize, setOptions, refuse }: Editing<Ladder>): TemplateResult {
  const { lines, rows } = puzzle;
  const caps = [0, ...upTo(10)].map((cap) => [`${cap}`, `${cap}`] as const);
  const home = upTo(lines);
  const aim = (target: readonly number[]): void =>
    setOptions({ target: `${target}` === `${home}` ? undefined : `${target}` });
  const typed = (event: Event): void => {
    const box = event.target as HTMLInputElement;
    const target = box.value.trim()
      ? box.value
          .trim()
          .split(/[\s,]+/)
          .map(Number)
      : home;
    if (isTarget(target, lines)) return aim(target);
    const entry = quoted(box.value);
    box.value = shown.join(" ");
    refuse({
      en: `The target must name each line from 1 to ${lines} once, so ${entry} was not taken.`,
      ko: `도착 위치에는 1부터 ${lines}까지 한 번씩 적어야 해서 ${entry} 대신 원래 값으로 되돌렸습니다.`,
    });
  };
  const setSize = (size: Pick<Ladder, "lines" | "rows">): void => {
    const rungs = puzzle.rungs.filter(([row, column]) => row <= size.rows && column < size.lines);
    resize({ ...size, rungs }, rungs.length < puzzle.rungs.length ? RUNGS_REMOVED : undefined);
  };
  const setLines = (to: number): void => setSize({ lines: to, rows });
  const setRows = (to: number): void => setSize({ lines, rows: to });
  const setCap = (maxAdded: string): void => setOptions({ maxAdded });
  const cap = options.maxAdded ?? `${JUDGE.maxAdded}`;
  const shown = targetOf({ puzzle, options }) ?? home;
  return html`<div class="fields">
      ${renderNumber(WORDS.lines[lang], lines, [LIMITS.minLines, LIMITS.lines], setLines, refuse)}
      ${renderNumber(WORDS.rows[lang], rows, [1, LIMITS.rows], setRows, refuse)}
      ${renderSelect(WORDS.cap[lang], [...caps, ["any", WORDS.any[lang]]], cap, setCap)}
    </div>
    <div class="fields">
      <label class="field wide"
        ><span>${WORDS.target[lang]}</span><input .value=${shown.join(" ")} autocomplete="off" @change=${typed}
      /></label>
      <button @click=${() => aim(shown.toReversed())}>${WORDS.reverse[lang]}</button>
    </div>`;
}
