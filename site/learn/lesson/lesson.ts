import { ReactiveElement } from "lit";
import { property } from "lit/decorators.js";
import type { Params } from "../../../lib/api.js";
import type { Change } from "../../shell/address.js";
import { define, emit } from "../../ui/dom.js";
import "./counts-figure.js";
import "./program-figure.js";

/**
 * The root of a lesson, whose text the build has written as plain HTML. It marks guesses, follows the list of contents,
 * and keeps every figure to one programming language.
 */
class Lesson extends ReactiveElement {
  /** The reader's programming language. */
  @property() code?: string;
  /** The id of the section that the address names. */
  @property() section?: string;

  private reached?: string;

  constructor() {
    super();
    this.addEventListener("click", this.press);
    this.addEventListener("gaji-search", (event) => {
      const { code } = (event as CustomEvent<Params>).detail;
      if (code) this.keepingInPlace(event.target as Element, () => this.change({ params: { code }, quiet: true }));
    });
    this.addEventListener("gaji-open", (event) => {
      event.preventDefault();
      this.change({ params: (event as CustomEvent<Params>).detail });
    });
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override updated(): void {
    for (const figure of this.querySelectorAll("[code]")) figure.setAttribute("code", this.code ?? "");
    if (this.section !== this.reached) this.goTo(this.section);
  }

  private change(change: Change): void {
    emit(this, "page-change", change);
  }

  /** Keeps `figure` still on screen while the listings above it change height. Safari has no scroll anchoring. */
  private keepingInPlace(figure: Element, act: () => void): void {
    const { top } = figure.getBoundingClientRect();
    act();
    requestAnimationFrame(() => scrollBy({ top: figure.getBoundingClientRect().top - top, behavior: "instant" }));
  }

  private goTo(section: string | undefined): void {
    this.reached = section;
    const all = [...this.querySelectorAll<HTMLElement>("article:not([hidden]) section")];
    const found = all.find(({ dataset }) => dataset.section === section);
    found?.querySelector("h2")?.focus({ preventScroll: true });
    found?.scrollIntoView({ behavior: "instant" });
  }

  private readonly press = (event: MouseEvent): void => {
    const target = event.target as Element;
    const choice = target.closest<HTMLElement>(".guess button");
    const link = target.closest<HTMLAnchorElement>("a[data-query]");
    if (choice) this.guess(choice);
    else if (target.closest(".show-all")) this.showAll();
    else if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
      event.preventDefault();
      this.follow(Object.fromEntries(new URLSearchParams(link.dataset.query)));
    }
  };

  private follow({ place, ...params }: Params): void {
    this.change({ place: place as Change["place"], params });
    if (params.section) this.goTo(params.section);
  }

  private guess(choice: HTMLElement): void {
    const guess = choice.closest(".guess") as HTMLElement;
    for (const other of guess.querySelectorAll("button")) other.setAttribute("aria-pressed", `${other === choice}`);
    guess.classList.add("guessed");
    const status = guess.querySelector("[role=status]") as HTMLElement;
    status.textContent = status.dataset[choice.classList.contains("correct") ? "right" : "wrong"] ?? "";
    guess.parentElement?.querySelector(".reveal")?.setAttribute("open", "");
  }

  private showAll(): void {
    for (const reveal of this.querySelectorAll(".reveal")) reveal.setAttribute("open", "");
  }
}

define("gaji-lesson", Lesson);
