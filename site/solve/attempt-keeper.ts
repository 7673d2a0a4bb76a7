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
    const { page, clean, options, private: kept } = this.state();
    if (element.definition !== page.definition || !clean) return;
    const subject = JSON.stringify([clean, options]);
    const saved = kept.attempt?.subject === subject ? kept.attempt : undefined;
    const { attempt } = element;
    const open = element.chosenMode === "try";
    if (subject !== this.subject) {
      this.subject = subject;
      if (!saved) return;
      attempt.keep(saved.history);
      if (saved.open) element.chosenMode = "try";
    } else if (saved ? saved.history !== attempt.history || saved.open !== open : attempt.begun) {
      this.change({ private: { attempt: { subject, history: attempt.history, open } }, quiet: true });
    }
  }
}
