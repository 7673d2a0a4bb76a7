import { type CSSResultGroup, css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import type { Params } from "../../lib/api.js";
import type { Suspect } from "../../lib/diagnosis.js";
import type { Film, OwnPlay } from "../../lib/judge/own-play.js";
import { detailOf, inputOf, type OwnRun, playOf } from "../../lib/judge/own-run.js";
import { hasBest, PLAY_WORDS, tellerOf } from "../../lib/judge/plays/index.js";
import type { Lang, Prose } from "../../lib/prose.js";
import { Panel } from "../shell/panel.js";
import type { Shareable } from "../shell/share/on-screen.js";
import { renderScene } from "../ui/board.js";
import { define, emit } from "../ui/dom.js";
import { Replay, renderReplay } from "../ui/replay.js";
import { withCode } from "./marks.js";

const lineWords = (line: number): Prose => ({ en: `Seen at line ${line}`, ko: `${line}번째 줄에서 드러납니다` });
const NOT_THE_BUG: Prose = { en: "The bug itself may be elsewhere.", ko: "고칠 곳은 다른 줄일 수 있습니다." };

/** What a program's run showed, with its play beside the best solution. `follow-line` gives the line of each step. */
class OwnRunPanel extends Panel implements Shareable {
  static override styles: CSSResultGroup = [
    Panel.styles,
    css`
      .plays {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 230px), 1fr));
        gap: 16px;
        align-items: start;
      }
      .plays > * {
        gap: 8px;
        min-width: 0;
      }
      .board {
        --tallest: 320px;
      }
      .notice {
        overflow-wrap: anywhere;
      }
      h4 {
        margin: 0;
      }
    `,
  ];

  @property({ attribute: false }) ownRun!: OwnRun;
  /** An input that is on the page already. */
  @property({ attribute: false }) shownInput: string | undefined;
  /** The known mistake whose board this takes the place of. Share offers it, since an embed can show it. */
  @property({ attribute: false }) mistake: Suspect<unknown> | undefined;

  private readonly own = new Replay(this);
  private readonly best = new Replay(this);
  private followed: number | undefined;

  get shownParams(): Params {
    const modelled = playOf(this.ownRun) && this.mistake?.play;
    return { input: modelled?.input, mistake: modelled?.mistake };
  }

  get shownTitle(): string | undefined {
    return this.mistake?.title;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const play = playOf(this.ownRun);
    // A link's play is read afresh at each render, which must not move the replay.
    if (!play || !changed.has("ownRun") || JSON.stringify(changed.get("ownRun")) === JSON.stringify(play)) return;
    const { own, best } = tellerOf(play);
    this.own.place(own(play).opening);
    this.best.place(best(play).opening);
  }

  protected override updated(): void {
    const play = playOf(this.ownRun);
    const line = play && tellerOf(play).own(play).frameAt(this.own.step).line;
    if (line !== this.followed) emit(this, "follow-line", line);
    this.followed = line;
  }

  private renderPlays(play: OwnPlay, lang: Lang): TemplateResult {
    const { board, own, best } = tellerOf(play);
    const renderFilm = (heading: Prose, film: Film, replay: Replay): TemplateResult => {
      replay.steps = film.steps;
      replay.msPerStep = board.msPerStep(film.steps);
      const { scene, narration, line } = film.frameAt(replay.step);
      const place = line ? ` (${PLAY_WORDS.line(line)[lang]})` : "";
      return html`<div class="stack" role="group" aria-label=${heading[lang]}>
        <h4>${heading[lang]}</h4>
        ${renderScene(board, scene, lang)}${renderReplay(replay, narration[lang] + place, lang)}
      </div>`;
    };
    return html`<div class="plays">
      ${renderFilm(PLAY_WORDS.own(play), own(play), this.own)}
      ${hasBest(play) ? renderFilm(PLAY_WORDS.best(play), best(play), this.best) : nothing}
    </div>`;
  }

  protected renderContent(lang: Lang): unknown {
    const { ownRun, shownInput } = this;
    const [{ line }, play] = [ownRun, playOf(ownRun)];
    const detail = [...inputOf(ownRun, shownInput, lang), detailOf(ownRun)[lang]].join(" ");
    return html`<h3>${PLAY_WORDS.heading[lang]}</h3>
      <p class="notice bad">${withCode(detail)}</p>
      ${play ? this.renderPlays(play, lang) : nothing}
      ${
        play && line
          ? html`<div class="row">
              <button @click=${() => emit(this, "show-line", line)}>${lineWords(line)[lang]}</button>
              <span class="quiet">${NOT_THE_BUG[lang]}</span>
            </div>`
          : nothing
      }`;
  }
}

define("gaji-own-run", OwnRunPanel);
