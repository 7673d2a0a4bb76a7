import { type CSSResultGroup, css, html, type PropertyValues } from "lit";
import { property } from "lit/decorators.js";
import type { Params } from "../../../lib/api.js";
import type { Play } from "../../../lib/diagnosis.js";
import { PLAY_HEADINGS } from "../../../lib/play.js";
import type { Lang, Prose } from "../../../lib/prose.js";
import type { PuzzleDefinition, Scene } from "../../../lib/puzzle.js";
import { read } from "../../../lib/reader/index.js";
import { renderScene } from "../../ui/board.js";
import { define } from "../../ui/dom.js";
import { Replay, renderReplay } from "../../ui/replay.js";
import { Panel } from "../panel.js";
import type { Shareable } from "../share/on-screen.js";

type Shown = Pick<Play<unknown>, "input" | "moves" | "marked" | "cells" | "caption"> &
  Partial<Pick<Play<unknown>, "kind" | "mistake">>;

const HEADINGS: Record<Play<unknown>["kind"] | "optimal", Prose> = {
  ...PLAY_HEADINGS,
  optimal: { en: "The optimal solution, to compare with", ko: "내 코드와 비교해 볼 정답 풀이" },
};

export function sceneOf(definition: PuzzleDefinition, play: Omit<Shown, "caption">): Scene<unknown, unknown> {
  const { input, moves, marked, cells } = play;
  return { puzzle: read(definition.text, input).puzzle, options: {}, moves, marked, cells };
}

/**
 * A wrong program's play, or the solution that it misses, on the board. It opens on the marked move, unless the
 * address names this mistake and a `playStep`.
 */
class PlayBoard extends Panel implements Shareable {
  static override styles: CSSResultGroup = [
    Panel.styles,
    css`
      .board {
        --tallest: var(--play-height, 440px);
      }
      .stack {
        gap: 8px;
      }
    `,
  ];

  @property({ attribute: false }) play!: Shown;
  @property({ attribute: false }) shownTitle?: string;

  private readonly replay: Replay = new Replay(this, () => {
    if (this.isAddressed) this.change({ params: { playStep: this.shownParams.step }, quiet: true });
  });

  get shownParams(): Params {
    const { play, replay } = this;
    const step = Math.ceil(replay.step);
    const isOpening = step === (this.markedStep ?? replay.steps);
    return { input: play.input, mistake: play.mistake, step: isOpening ? undefined : `${step}` };
  }

  private get isAddressed(): boolean {
    const { mistake } = this.state.params;
    return mistake !== undefined && mistake === this.play.mistake;
  }

  private get markedStep(): number | undefined {
    const { marked } = this.play;
    return marked === undefined ? undefined : this.state.page.definition.stepShowing(marked);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("play") || changed.get("play")?.moves === this.play.moves) return;
    const step = Number.parseInt(this.state.params.playStep ?? "", 10);
    this.replay.place(this.isAddressed && step >= 0 ? step : this.markedStep);
  }

  protected renderContent(lang: Lang): unknown {
    const { replay } = this;
    const { definition } = this.state.page;
    const { caption, kind } = this.play;
    const whole = sceneOf(definition, this.play);
    const scene = { ...whole, step: replay.follow(definition, whole) };
    return html`<p class="notice ${kind ? "bad" : ""}"><b>${HEADINGS[kind ?? "optimal"][lang]}.</b> ${caption}</p>
      ${renderScene(definition, scene, lang)}${renderReplay(replay, definition.narrate(scene)[lang], lang)}`;
  }
}

define("gaji-play", PlayBoard);
