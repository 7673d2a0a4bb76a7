import { type PropertyValues, ReactiveElement } from "lit";
import { property } from "lit/decorators.js";
import type { Params } from "../../../lib/api.js";
import type { Change, LessonPosition } from "../../shell/address.js";
import { define, emit } from "../../ui/dom.js";
import { Answers } from "./answers.js";
import { ReadingPosition } from "./reading-position.js";
import "./counts-figure.js";
import "./program-figure.js";

/**
 * The root of a lesson, whose text the build has written as plain HTML. It marks guesses, keeps the reader's place,
 * and keeps every figure to one programming language.
 */
class Lesson extends ReactiveElement {
  @property() override lang = "";
  /** The reader's programming language. */
  @property() code?: string;
  /** The id of the section that the address names. */
  @property() section?: string;
  /** The reader's place, as the history keeps it. */
  @property({ type: Object }) position?: LessonPosition;

  private readonly answers = new Answers(this);
  private readonly reading = new ReadingPosition(this, (lessonPosition) => {
    const section = lessonPosition?.section;
    this.onScreen = JSON.stringify([section, lessonPosition]);
    this.change({ params: { section }, private: { lessonPosition }, quiet: true });
  });
  /** The section and position that are on screen, as JSON. When the address has others, the lesson goes there. */
  private onScreen?: string;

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

  override connectedCallback(): void {
    super.connectedCallback();
    this.onScreen = undefined;
    this.requestUpdate();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override firstUpdated(): void {
    this.answers.restore();
  }

  protected override updated(changed: PropertyValues): void {
    for (const figure of this.querySelectorAll("[code]")) figure.setAttribute("code", this.code ?? "");
    // A removed attribute leaves null.
    const [section, position] = [this.section ?? undefined, this.position ?? undefined];
    const wanted = JSON.stringify([section, position]);
    if (!this.isConnected || (wanted === this.onScreen && !changed.has("lang"))) return;
    this.onScreen = wanted;
    this.reading.goTo(section, position);
    // Coming back by the Learn tab brings the position, but not its section.
    if (position && position.section !== section) this.change({ params: { section: position.section }, quiet: true });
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

  private readonly press = (event: MouseEvent): void => {
    const target = event.target as Element;
    const choice = target.closest(".guess button");
    const link = target.closest<HTMLAnchorElement>("a[data-query]");
    if (choice) this.answers.guess(choice);
    else if (target.closest(".show-all")) this.answers.openAll();
    else if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
      event.preventDefault();
      this.follow(Object.fromEntries(new URLSearchParams(link.dataset.query)));
    }
  };

  private follow({ place, ...params }: Params): void {
    this.change({
      place: place as Change["place"],
      params,
      private: params.section ? { lessonPosition: undefined } : {},
    });
    // The address may name that section already, and then nothing changes.
    if (params.section) this.reading.goTo(params.section);
  }
}

define("gaji-lesson", Lesson);
