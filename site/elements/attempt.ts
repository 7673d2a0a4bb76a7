import type { ReactiveControllerHost } from "lit";
import { Refusal } from "../../lib/problem.js";

/** The user's own try at a puzzle. Each move makes a new list, so undoing is going back to the one before. */
export class Attempt<Move> {
  history: (readonly Move[])[] = [[]];
  /** The moves of the `moves` attribute. */
  given: readonly Move[] = [];
  /** Why those moves cannot be made. */
  refusal?: Refusal;

  constructor(private readonly host: ReactiveControllerHost) {}

  get moves(): readonly Move[] {
    return this.history[this.history.length - 1];
  }

  get begun(): boolean {
    return this.history.length > 1;
  }

  advance(moves: readonly Move[]): void {
    this.keep([...this.history, moves]);
  }

  undo(): void {
    if (this.begun) this.keep(this.history.slice(0, -1));
  }

  clear(): void {
    this.keep([[]]);
  }

  /** Starts again from the moves that `read` gives, as if they had been made one by one. */
  begin(read: () => readonly Move[]): void {
    this.given = [];
    this.refusal = undefined;
    try {
      this.given = read();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refusal = error;
    }
    this.keep([[], ...this.given.map((_, last) => this.given.slice(0, last + 1))]);
  }

  keep(history: (readonly Move[])[]): void {
    this.history = history;
    this.host.requestUpdate();
  }
}
