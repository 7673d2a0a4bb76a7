// The guesses that a reader has made and the answers that they have opened, in both of a lesson's languages.

/** By a part's name: the index of a guess's choice, or whether an answer is open. */
type Progress = Record<string, number | boolean>;

const PARTS = ".guess, .reveal";

/** A part has the same name in both languages: its section, and its index there. */
function nameOf(part: Element): string {
  const section = part.closest("section") as HTMLElement;
  return `${section.dataset.section} ${[...section.querySelectorAll(PARTS)].indexOf(part)}`;
}

function markGuess(guess: Element, index: number): void {
  const choices = [...guess.querySelectorAll("button")];
  for (const choice of choices) choice.setAttribute("aria-pressed", `${choice === choices[index]}`);
  guess.classList.add("guessed");
  const status = guess.querySelector("[role=status]") as HTMLElement;
  const verdict = status.dataset[choices[index]?.classList.contains("correct") ? "right" : "wrong"] ?? "";
  // A screen reader announces every write.
  if (status.textContent !== verdict) status.textContent = verdict;
}

/** They are kept for as long as the tab is open, and not in the history, where Back would close answers again. */
export class Answers {
  private progress: Progress = {};

  constructor(private readonly lesson: HTMLElement) {
    // `toggle` does not bubble.
    lesson.addEventListener("toggle", this.toggled, { capture: true });
  }

  private get key(): string {
    return `gajichigi lesson ${this.lesson.dataset.path}`;
  }

  restore(): void {
    try {
      this.progress = { ...JSON.parse(sessionStorage.getItem(this.key) ?? "{}") };
    } catch {
      // Where storage is blocked, the lesson starts afresh.
    }
    // An answer may have been opened before this script came.
    for (const answer of this.lesson.querySelectorAll(".reveal[open]")) this.progress[nameOf(answer)] = true;
    this.record({});
  }

  /** Marks a choice, and opens the step's answer. */
  guess(choice: Element): void {
    const guess = choice.closest(".guess") as Element;
    const answer = guess.parentElement?.querySelector(".reveal");
    const index = [...guess.querySelectorAll<Element>("button")].indexOf(choice);
    this.record({ [nameOf(guess)]: index, ...(answer && { [nameOf(answer)]: true }) });
  }

  openAll(): void {
    this.record(Object.fromEntries([...this.lesson.querySelectorAll(".reveal")].map((one) => [nameOf(one), true])));
  }

  private readonly toggled = ({ target }: Event): void => {
    const answer = target as HTMLDetailsElement;
    if (answer.matches(".reveal") && answer.open !== (this.progress[nameOf(answer)] === true)) {
      this.record({ [nameOf(answer)]: answer.open });
    }
  };

  private record(change: Progress): void {
    Object.assign(this.progress, change);
    const shown = Object.keys(change).length > 0 ? change : this.progress;
    for (const part of this.lesson.querySelectorAll(PARTS)) {
      const value = shown[nameOf(part)];
      if (part.matches(".guess") && typeof value === "number") markGuess(part, value);
      if (part.matches(".reveal") && typeof value === "boolean") part.toggleAttribute("open", value);
    }
    try {
      sessionStorage.setItem(this.key, JSON.stringify(this.progress));
    } catch {
      // Where storage is blocked, they last until the page is left.
    }
  }
}
