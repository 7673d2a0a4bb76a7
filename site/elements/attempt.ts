import type { ReactiveControllerHost } from "lit";
import { Refusal } from "../../lib/problem.js";

function refusalOf(act: () => unknown): Refusal | undefined {
  try {
    act();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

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

  /** Whether the user has made or taken back any move. */
  get isOwn(): boolean {
    return JSON.stringify(this.moves) !== JSON.stringify(this.given);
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
    this.refusal = refusalOf(() => {
      this.given = read();
    });
    this.keep([[], ...this.given.map((_, last) => this.given.slice(0, last + 1))]);
  }

  /** Fits each step to a changed puzzle. A step for which `refit` throws a `Refusal` is dropped. */
  carryOver(refit: (moves: readonly Move[]) => readonly Move[]): void {
    const history: (readonly Move[])[] = [];
    for (const moves of this.history) refusalOf(() => history.push(refit(moves)));
    this.given = [];
    this.refusal = undefined;
    this.keep(history.filter((moves, at) => JSON.stringify(moves) !== JSON.stringify(history[at - 1])));
  }

  keep(history: (readonly Move[])[]): void {
    this.history = history;
    this.host.requestUpdate();
  }
}
