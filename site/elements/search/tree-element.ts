import { type CSSResultGroup, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { Params, Report, Understood } from "../../../lib/api.js";
import { type Programs, programLanguageOf, programOf } from "../../../lib/programs.js";
import { grouped, joinProse, type Lang, type Prose } from "../../../lib/prose.js";
import { renderBoard } from "../../ui/board.js";
import { renderSelect } from "../../ui/controls.js";
import { Replay, renderReplay } from "../../ui/replay.js";
import type { Pending } from "../../ui/requests.js";
import { asParam } from "../attributes.js";
import { callsText } from "./counts.js";
import { SearchElement, type StrategyChoice } from "./search-element.js";
import { renderLanguages, renderSource, sourceStyles } from "./source.js";
import { pathTo, type Tree, type TreeNode, treeOf } from "./tree.js";
import { treeStyles } from "./tree-styles.js";
import "./tree-canvas.js";

const TRACE_LENGTH = "5000";
const MS_PER_CALL = 300;
/** The board is only a companion here: the judge's largest shrinks to fit a phone, and only larger ones scroll. */
const MIN_BOARD_SCALE = 0.16;
/** A board taller than this, in its own units, gets a column to itself where there is room. */
const TALL_BOARD = 640;

const WORDS = {
  strategy: { en: "Strategy", ko: "전략" },
  tree: { en: "The search tree", ko: "탐색 트리" },
  calls: { en: "Calls", ko: "호출 횟수" },
  ghosts: { en: "Removed calls", ko: "사라진 가지" },
  root: { en: "The search begins.", ko: "탐색을 시작합니다." },
  again: { en: "The search begins again from the root.", ko: "처음부터 다시 탐색합니다." },
  expanded: { en: "Nothing cuts it, so the loop runs.", ko: "잘리지 않았으니 반복문으로 들어갑니다." },
  cut: { en: "Next cut", ko: "다음 가지치기" },
  solution: { en: "Next solution", ko: "다음 답" },
  skip: { en: "Step over", ko: "건너뛰기" },
  source: { en: "The program, at this call's line", ko: "이 호출이 실행하는 줄" },
} satisfies Record<string, Prose>;

const KEY: Record<string, Prose> = {
  expanded: { en: "a call", ko: "호출" },
  pruned: { en: "a call that is cut", ko: "잘린 호출" },
  solution: { en: "a solution", ko: "답" },
  branch: { en: "that many calls: tap to open", ko: "접힌 호출의 수 (누르면 펼침)" },
  ghost: { en: "calls no longer made (−n if folded away)", ko: "이제는 하지 않는 호출 (접혀 있으면 −n)" },
};

type Traced = Report<unknown> & Understood<unknown, unknown>;

/** Scrolls `box`, and nothing around it, until `mark` is well inside. */
function keepInSight(box: Element | null, mark: Element | null): void {
  if (!box || !mark) return;
  const [outer, inner] = [box.getBoundingClientRect(), mark.getBoundingClientRect()];
  if (inner.top < outer.top + 12 || inner.bottom > outer.bottom - 12) {
    box.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
  }
  if (inner.left < outer.left || inner.right > outer.right) {
    box.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2;
  }
}

/**
 * One search, call by call, beside the board and the program.
 *
 * @tag gaji-P-tree
 */
export abstract class TreeElement extends SearchElement {
  static override styles: CSSResultGroup = [SearchElement.styles, sourceStyles, treeStyles];

  /** The search to draw. Default: `pruned` on the ladder, and `symmetry` on yut. */
  @property() strategy?: string;

  /** A rule whose removed branches to draw, or `none`. Default: all that the strategy before this one would add. */
  @property() ghosts?: string;

  /** The call to open on, counted from 0. */
  @property() node?: string | number;

  /** The program's language: `python`, `java`, `cpp` or `javascript`. Default: `python`. */
  @property() code?: string;

  /** How many of the first calls to draw. Default: 5000, which is the most. */
  @property() trace?: string | number;

  /** Leaves out the choice of strategy. */
  @property({ type: Boolean }) readonly = false;

  private readonly replay: Replay = new Replay(this, (node) => this.choose({ node: `${node}` }));
  private drawn?: { report: Traced; larger?: Traced; tree: Tree; isTall: boolean };
  /** What `ghosts` was before the reader hid them. */
  private hiddenGhosts?: string;
  private followed: unknown[] = [];

  get shownParams(): Params {
    const { strategy: search, rules: switches } = this.search;
    const [ghosts, node, code, trace] = [this.ghosts, this.node, this.code, this.trace].map(asParam);
    return { ...this.question, view: "tree", search, switches, ghosts, node, code, trace };
  }

  private get search(): StrategyChoice {
    const strategy = this.strategy || this.words.showcase;
    return { strategy, rules: strategy === "custom" ? this.switches.join(",") : undefined };
  }

  /** The search whose extra calls are the ghosts. */
  private get larger(): StrategyChoice | undefined {
    const { strategy } = this.search;
    const on = strategy === "custom" ? this.switches : this.words.switchesOf[strategy];
    const rule = this.hiddenGhosts ?? this.ghosts ?? "";
    if (on?.includes(rule)) return { strategy: "custom", rules: on.filter((other) => other !== rule).join(",") };
    const before = this.words.strategies[strategy]?.before;
    return before && (strategy !== "custom" || on?.length) ? { strategy: before } : undefined;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (this.ghosts !== "none") this.hiddenGhosts = undefined;
    if (changed.has("node") || !this.hasUpdated) this.replay.place(Math.floor(Number(this.node)) || 0);
  }

  protected override updated(): void {
    const find = (selector: string): Element | null => this.renderRoot.querySelector(selector);
    // Only when the call changes, so that the reader can scroll either one meanwhile.
    const subject = [Math.ceil(this.replay.step), this.drawn, this.code, find(".source")];
    if (subject.every((part, index) => part === this.followed[index])) return;
    this.followed = subject;
    keepInSight(find(".source"), find(".here"));
    keepInSight(find(".board"), find(".cursor"));
  }

  private traceOf(search: StrategyChoice): Pending<Traced> {
    const trace = Number(this.trace) > 0 ? `${this.trace}` : TRACE_LENGTH;
    return this.ask("", { ...this.question, ...search, trace, maxNodes: trace });
  }

  /** A trace that was cut off does not know how many calls there are. */
  private callsOf(search: StrategyChoice, report: Traced | undefined, lang: Lang): string {
    if (!report?.stoppedBy) return report ? grouped(report.stats.nodes) : "…";
    const { value, failure } = this.count(search);
    return value ? callsText(value, lang) : failure ? `${grouped(report.stats.nodes)}+` : "…";
  }

  protected renderContent(lang: Lang): unknown {
    const { search, larger } = this;
    const [own, other, programs] = [this.traceOf(search), larger ? this.traceOf(larger) : {}, this.programs()];
    const top = this.renderTop(own.value, other.value, lang);
    if (!own.value || !programs.value || (larger && !other.value))
      return [top, this.renderWaiting(own, other, programs)];

    const [report, behind] = [own.value, this.ghosts === "none" ? undefined : other.value];
    if (report !== this.drawn?.report || behind !== this.drawn.larger) {
      const { height } = this.definition.draw({ puzzle: report.puzzle, options: this.options, moves: [] }, lang);
      this.drawn = { report, larger: behind, tree: treeOf(report, behind), isTall: height > TALL_BOARD };
    }
    const key = Object.keys(KEY).filter((kind) => behind || kind !== "ghost");
    return html`${top} ${this.renderWalk(this.drawn.tree, report.puzzle, programs.value, lang)}
      <div class="row key quiet">${key.map((kind) => html`<span class=${kind}>${KEY[kind][lang]}</span>`)}</div>
      ${this.renderCutOff(report, behind, lang)} ${this.renderFoot(report.puzzle, lang)}`;
  }

  private renderTop(report: Traced | undefined, other: Traced | undefined, lang: Lang): TemplateResult {
    const { search, larger } = this;
    const names = Object.keys(this.words.strategies).map((name) => [name, name] as const);
    const choose = (strategy: string): void => this.choose({ strategy, node: undefined });
    const showing = this.ghosts !== "none";
    const toggle = (): void => {
      const ghosts = showing ? "none" : this.hiddenGhosts;
      this.hiddenGhosts = showing ? this.ghosts : undefined;
      this.choose({ ghosts });
    };
    const [calls, before] = [this.callsOf(search, report, lang), larger && this.callsOf(larger, other, lang)];
    const ghosts = html`<label>
      <input type="checkbox" .checked=${showing} @change=${toggle} />${WORDS.ghosts[lang]}
    </label>`;
    return html`<div class="row top">
      ${this.readonly ? nothing : renderSelect(WORDS.strategy[lang], names, search.strategy, choose)}
      <p class="total">${WORDS.calls[lang]}: ${before && `${before} → `}<b>${calls}</b></p>
      ${larger ? ghosts : nothing}
    </div>`;
  }

  private renderWalk(tree: Tree, puzzle: unknown, programs: Programs, lang: Lang): TemplateResult {
    const { replay, words, options } = this;
    replay.steps = tree.calls.length - 1;
    replay.msPerStep = MS_PER_CALL;
    const selected = Math.ceil(replay.step);
    const node = tree.calls[selected];
    const place = {
      en: `Node ${grouped(selected + 1)} of ${grouped(tree.calls.length)}, at depth ${node.depth}`,
      ko: `노드 ${grouped(tree.calls.length)}개 중 ${grouped(selected + 1)}번째, 깊이 ${node.depth}`,
    };
    const jump = (name: Prose, test: (later: TreeNode) => boolean): TemplateResult => {
      const to = tree.calls.findIndex((later, index) => index > selected && test(later));
      return html`<button aria-disabled=${to < 0} @click=${() => to >= 0 && replay.seek(to)}>${name[lang]}</button>`;
    };
    const board = (): TemplateResult => {
      const { definition } = words;
      const moves = pathTo(node).flatMap(({ depth, move }) => (depth === 0 ? [] : [move]));
      const scene = { puzzle, options, moves, cursor: node.move };
      const [name, description] = [definition.title[lang], definition.describe(scene)[lang]];
      return renderBoard(definition.draw(scene, lang), { name, description, leastScale: MIN_BOARD_SCALE, lang });
    };
    const move = node.depth > 0 ? words.tell(node.move) : selected === 0 ? WORDS.root : WORDS.again;

    return html`<div class="walk ${this.drawn?.isTall ? "tall" : ""}">
      <gaji-tree-canvas
        .tree=${tree}
        .selected=${selected}
        .badge=${words.badge}
        .label=${`${WORDS.tree[lang]}. ${place[lang]}`}
        @call-chosen=${({ detail }: CustomEvent<number>) => replay.seek(detail)}
      ></gaji-tree-canvas>
      <div class="row steps">
        ${renderReplay(replay, "", lang)} ${jump(WORDS.cut, ({ outcome }) => outcome === "pruned")}
        ${jump(WORDS.solution, ({ outcome }) => outcome === "solution")}
        ${jump(WORDS.skip, ({ depth }) => depth <= node.depth)}
      </div>
      ${guard([node, lang], board)}
      <p
        class="notice story ${node.outcome === "pruned" ? "bad" : ""}"
        tabindex="0"
        aria-live=${replay.playing ? "off" : "polite"}
      >
        <b>${place[lang]}</b> ${joinProse(move, this.outcomeOf(node))[lang]}
      </p>
      ${guard([node, lang, this.code], () => this.renderCode(node, programs, lang))}
    </div>`;
  }

  private outcomeOf({ outcome, rule = "" }: TreeNode): Prose {
    if (outcome !== "pruned") return outcome === "solution" ? this.words.solution : WORDS.expanded;
    const { name, why } = this.words.rules[rule];
    return joinProse({ en: `Cut by “${name.en}”:`, ko: `가지치기 “${name.ko}”:` }, why);
  }

  private renderCode({ outcome, rule }: TreeNode, programs: Programs, lang: Lang): unknown {
    const [{ strategy }, language] = [this.search, programLanguageOf(this.code)];
    const isOutline = strategy === "fast";
    const features = strategy === "custom" ? this.switches : [strategy];
    const lines = isOutline
      ? programs.outline.map(({ text, markers }) => ({ code: text[lang], markers }))
      : programOf(programs, language, features);
    const marked = lines.map(({ code, markers }) => ({
      text: code,
      mark: markers.includes(rule ?? outcome) ? ("here" as const) : undefined,
    }));
    return [
      renderSource(marked, WORDS.source[lang], !isOutline),
      isOutline ? nothing : renderLanguages(language, (code) => this.choose({ code }), lang),
    ];
  }

  private renderCutOff(report: Traced, behind: Traced | undefined, lang: Lang): unknown {
    const cut = [report, behind].find((traced) => traced?.stoppedBy);
    const shown = grouped(cut?.stats.nodes ?? 0);
    const notes = {
      own: { en: `Only the first ${shown} calls are drawn.`, ko: `처음 ${shown}번의 호출만 그렸습니다.` },
      ghosts: {
        en: `Removed calls are known only for the first ${shown} calls of the larger search.`,
        ko: `사라진 가지는 원래 탐색의 처음 ${shown}번까지만 셌습니다.`,
      },
    };
    return cut ? html`<p class="quiet cut-off">${notes[cut === report ? "own" : "ghosts"][lang]}</p>` : nothing;
  }
}
