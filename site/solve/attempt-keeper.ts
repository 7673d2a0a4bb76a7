import type { ReactiveController } from "lit";
import type { AnyPuzzleElement } from "../elements/puzzle-element.js";
import type { Change } from "../shell/address.js";
import type { PageState } from "../shell/panel.js";

/** Keeps an element's try by hand in the history entry. It is outside the element, to keep embeds small. */
export class AttemptKeeper implements ReactiveController {
  private subject?: string;

  constructor(
    private readonly element: AnyPuzzleElement,
    private readonly state: () => PageState,
    private readonly change: (change: Change) => void,
  ) {
    element.addController(this);
  }

  hostUpdated(): void {
    const { element } = this;
    const { page, options, private: kept } = this.state();
    // After a tap on the board, the element has its new input before the page does.
    const { input } = element.shownParams;
    if (element.definition.name !== page.definition.name || !input) return;
    const subject = JSON.stringify([input, options]);
    const saved = JSON.stringify([kept.attempt?.input, kept.attempt?.options]) === subject ? kept.attempt : undefined;
    const isNew = subject !== this.subject;
    this.subject = subject;
    const { attempt } = element;
    const open = element.chosenMode === "try";
    if (saved && isNew) {
      attempt.keep(saved.history);
      if (saved.open) element.chosenMode = "try";
    } else if (saved ? saved.history !== attempt.history || saved.open !== open : attempt.begun) {
      this.change({ private: { attempt: { input, options, history: attempt.history, open } }, quiet: true });
    }
  }
}
