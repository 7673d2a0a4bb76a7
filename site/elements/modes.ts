import { html, nothing, type TemplateResult } from "lit";
import type { Lang, Prose } from "../../lib/prose.js";

/**
 * What the board shows: a mistake's play, the puzzle as given, the solution, the user's own try, or the host's `moves`
 * where the user may not try.
 */
export type Mode = "mistake" | "given" | "solved" | "try" | "moves";

export type ModeNames = Partial<Record<Mode, Prose>>;

const NAMES: ModeNames = {
  mistake: { en: "Mistake", ko: "틀린 코드" },
  try: { en: "Try it", ko: "직접 풀기" },
  moves: { en: "By hand", ko: "직접 푼 것" },
};

const WORDS = {
  view: { en: "View", ko: "보기" },
  undo: { en: "Undo", ko: "되돌리기" },
  restart: { en: "Start over", ko: "처음부터" },
} satisfies Record<string, Prose>;

interface Circumstances {
  readonly: boolean;
  hideAnswer: boolean;
  hasMistake: boolean;
  hasMoves: boolean;
  /** The `mode` attribute. */
  asked?: string;
}

export interface Modes {
  /** In the order of their buttons. */
  offered: Mode[];
  opening: Mode;
}

/** `own` has the puzzle's names for `given` and `solved`. A hidden answer also hides a mistake, which would show it. */
export function modesOf(own: ModeNames, { readonly, hideAnswer, hasMistake, hasMoves, asked }: Circumstances): Modes {
  const byHand = readonly ? "moves" : "try";
  const offered: (Mode | false | undefined)[] = [
    hasMistake && !hideAnswer && "mistake",
    own.given && "given",
    !hideAnswer && "solved",
    (hasMoves || !readonly) && byHand,
  ];
  const hidden = readonly ? "given" : "try";
  const wanted = asked === "before" ? own.given && "given" : asked === "try" && !readonly && "try";
  return {
    offered: offered.filter((mode) => !!mode),
    opening: wanted || (hasMoves ? byHand : hideAnswer ? hidden : hasMistake ? "mistake" : "solved"),
  };
}

export function renderModes(
  { offered }: Modes,
  current: Mode,
  own: ModeNames,
  lang: Lang,
  choose: (mode: Mode) => void,
): unknown {
  if (offered.length < 2) return nothing;
  const button = (mode: Mode): TemplateResult =>
    html`<button aria-pressed=${mode === current} @click=${() => choose(mode)}>
      ${(own[mode] ?? NAMES[mode])?.[lang]}
    </button>`;
  return html`<div class="modes" role="group" aria-label=${WORDS.view[lang]}>${offered.map(button)}</div>`;
}

/** Takes back a try's last move, or all of them. */
export function renderUndo(begun: boolean, lang: Lang, undo: (all: boolean) => void): TemplateResult {
  // Not `disabled`, which would drop the keyboard's focus on the last undo.
  const button = (name: Prose, all: boolean): TemplateResult =>
    html`<button aria-disabled=${!begun} @click=${() => undo(all)}>${name[lang]}</button>`;
  return html`<div class="row">${button(WORDS.undo, false)}${button(WORDS.restart, true)}</div>`;
}
