import { html, type ReactiveController, type ReactiveControllerHost, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Lang, Prose } from "../../lib/prose.js";
import type { BoardDefinition, Scene } from "../../lib/puzzle.js";

const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** A position on a timeline of whole steps, which can be moved by hand or played. */
export class Replay implements ReactiveController {
  /** The host sets these two before it renders. */
  steps = 0;
  msPerStep = 600;
  playing = false;
  /** Undefined means the last step, even if `steps` changes later. */
  private position: number | undefined;
  private frame = 0;

  /** `onRest` is called with the step at which the user stops. */
  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly onRest?: (step: number) => void,
  ) {
    host.addController(this);
  }

  /** Fractional while it moves. */
  get step(): number {
    return Math.max(0, Math.min(this.position ?? this.steps, this.steps));
  }

  /** Takes its length and pace from a scene, and gives the step of it to show. */
  follow<Puzzle, Move>(definition: BoardDefinition<Puzzle, Move>, scene: Scene<Puzzle, Move>): number {
    this.steps = definition.steps(scene);
    this.msPerStep = definition.msPerStep(this.steps);
    return this.step;
  }

  /** Moves it without telling `onRest`. */
  place(step: number | undefined): void {
    this.hostDisconnected();
    this.position = step;
    this.host.requestUpdate();
  }

  seek(step: number): void {
    this.place(step);
    this.onRest?.(this.step);
  }

  toggle(): void {
    if (this.playing) this.seek(Math.round(this.step));
    else this.travel(this.step < this.steps ? this.step : 0, this.steps, true);
  }

  forward(): void {
    const from = Math.ceil(this.step);
    if (from < this.steps) this.glide(from);
    else this.seek(from);
  }

  /** Shows the one step after `from`. */
  glide(from: number): void {
    if (prefersStillness()) this.seek(from + 1);
    else this.travel(from, from + 1, false);
  }

  hostDisconnected(): void {
    cancelAnimationFrame(this.frame);
    this.playing = false;
  }

  private travel(from: number, to: number, playing: boolean): void {
    this.place(from);
    this.playing = playing;
    const [start, still] = [performance.now(), prefersStillness()];
    const advance = (): void => {
      const reached = from + (performance.now() - start) / this.msPerStep;
      if (reached >= to) return this.seek(to);
      this.position = still ? Math.floor(reached) : reached;
      this.host.requestUpdate();
      this.frame = requestAnimationFrame(advance);
    };
    advance();
  }
}

const BUTTONS = {
  play: { en: "Play", ko: "재생", icon: "M4 2l10 6-10 6z" },
  pause: { en: "Pause", ko: "일시 정지", icon: "M3 2h4v12H3zM9 2h4v12H9z" },
  back: { en: "Step back", ko: "한 단계 뒤로", icon: "M3 3h2v10H3zM13 3v10L6 8z" },
  forward: { en: "Step forward", ko: "한 단계 앞으로", icon: "M11 3h2v10h-2zM3 3v10l7-5z" },
};
const STEP: Prose = { en: "Step", ko: "단계" };

/** Play, step and scrub, with `narration` saying where the replay is. */
export function renderReplay(replay: Replay, narration: string, lang: Lang): TemplateResult {
  const button = (name: keyof typeof BUTTONS, act: () => void): TemplateResult =>
    html`<button aria-label=${BUTTONS[name][lang]} title=${BUTTONS[name][lang]} @click=${act}>
      <svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${BUTTONS[name].icon}></path></svg>
    </button>`;
  const stepOf = (event: Event): number => (event.target as HTMLInputElement).valueAsNumber;
  return html`<div part="replay">
    <div class="replay">
      ${button(replay.playing ? "pause" : "play", () => replay.toggle())}
      ${button("back", () => replay.seek(Math.max(0, Math.ceil(replay.step) - 1)))}
      ${button("forward", () => replay.forward())}
      <input
        type="range"
        min="0"
        max=${replay.steps}
        .value=${live(`${Math.ceil(replay.step)}`)}
        aria-label=${STEP[lang]}
        @input=${(event: Event) => replay.place(stepOf(event))}
        @change=${(event: Event) => replay.seek(stepOf(event))}
      />
    </div>
    <p class="narration" aria-live=${replay.playing ? "off" : "polite"}>${narration}</p>
  </div>`;
}
