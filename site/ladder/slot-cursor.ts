import type { ReactiveController, ReactiveElement } from "lit";
import { slotNear } from "../../lib/ladder/drawing.js";
import { type Ladder, type Rung, sameRung } from "../../lib/ladder/rules.js";
import type { Lang, Prose } from "../../lib/prose.js";
import type { Touch } from "../ui/board.js";

const ARROWS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
};

const HELP: Prose = {
  en: "Arrow keys choose a slot; Enter adds or removes a rung.",
  ko: "방향키로 자리를 고르고 Enter로 가로선을 놓거나 지웁니다.",
};

const clamp = (value: number, most: number): number => Math.max(1, Math.min(value, most));

/** The slot under the mouse or the keyboard. One cursor serves a board of any size, with no element for each slot. */
export class SlotCursor implements ReactiveController {
  slot: Rung | undefined;
  private byKeyboard = false;
  private moved = false;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  touch(ladder: Ladder, lang: Lang, toggle: (slot: Rung) => void): Touch {
    const press = (event: KeyboardEvent): void => {
      const arrow = ARROWS[event.key];
      if (event.altKey || (!arrow && event.key !== "Enter" && event.key !== " ")) return;
      event.preventDefault();
      const [[row, column], [down, right]] = [this.slot ?? [1, 1], arrow ?? [0, 0]];
      const slot: Rung = [clamp(row + down, ladder.rows), clamp(column + right, ladder.lines - 1)];
      this.moved = true;
      this.point(slot, true);
      if (!arrow) toggle(slot);
    };
    return {
      tap(at) {
        const slot = slotNear(ladder, at);
        if (slot) toggle(slot);
      },
      hover: (at) => this.point(at && slotNear(ladder, at), false),
      keys: { help: HELP[lang], press, focus: (focused) => this.point(focused ? [1, 1] : undefined, focused) },
    };
  }

  /** What a screen reader should say of the slot that the keyboard is on. */
  describe(given: readonly Rung[], added: readonly Rung[]): Prose | undefined {
    const { slot } = this;
    if (!slot || !this.byKeyboard) return undefined;
    const [row, column] = slot;
    const holds = (rungs: readonly Rung[]): boolean => rungs.some((rung) => sameRung(rung, slot));
    const [en, ko] = holds(given)
      ? ["a rung", "가로선"]
      : holds(added)
        ? ["an added rung", "추가한 가로선"]
        : ["empty", "빈 자리"];
    return {
      en: `Row ${row}, between lines ${column} and ${column + 1}: ${en}`,
      ko: `${row}행, ${column}번과 ${column + 1}번 세로선 사이: ${ko}`,
    };
  }

  hostUpdated(): void {
    if (this.moved)
      this.host.renderRoot.querySelector(".cursor")?.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.moved = false;
  }

  private point(slot: Rung | undefined, byKeyboard: boolean): void {
    if (`${slot}` === `${this.slot}` && byKeyboard === this.byKeyboard) return;
    this.slot = slot;
    this.byKeyboard = byKeyboard;
    this.host.requestUpdate();
  }
}
