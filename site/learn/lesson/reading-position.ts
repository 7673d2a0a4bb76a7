// Where the reader is in a lesson. The browser's own memory of that is in pixels from the top, which is of no use when
// the language changes or the figures above have not loaded yet.

import type { ReactiveController, ReactiveElement } from "lit";
import type { LessonPosition } from "../../shell/address.js";

/** The parts that both languages have, in the same order. */
const LANDMARKS = "h2, figure, .guess, .reveal";

/** The share of the screen's height at which people read. */
const READING_LINE = 0.3;

/** How long scrolling must pause before it is reported. Safari limits how often the address may change. */
const PAUSE_MS = 150;

const topOf = (element: Element): number => element.getBoundingClientRect().top;

const isFolded = (element: Element): boolean => Boolean(element.parentElement?.closest("details:not([open])"));

/** Reports the position when the reader has scrolled, and goes back to one. At the very top there is none. */
export class ReadingPosition implements ReactiveController {
  /** A place that is kept on screen while figures load around it, until the reader moves on. */
  private held?: { scroll(): void; scrollY: number; height: number };
  private timer?: ReturnType<typeof setTimeout>;
  private readonly resizes = new ResizeObserver(() => this.held && this.hold(this.held.scroll));

  constructor(
    private readonly lesson: ReactiveElement,
    private readonly report: (position: LessonPosition | undefined) => void,
  ) {
    lesson.addController(this);
  }

  hostConnected(): void {
    history.scrollRestoration = "manual";
    addEventListener("scroll", this.scrolled);
    // A click may leave the lesson, so a report that is waiting goes first.
    addEventListener("click", this.clicked, { capture: true });
    this.resizes.observe(document.body);
  }

  hostDisconnected(): void {
    // The next entry of the history has inherited "manual".
    history.scrollRestoration = "auto";
    removeEventListener("scroll", this.scrolled);
    removeEventListener("click", this.clicked, { capture: true });
    this.resizes.disconnect();
    this.cancelReport();
    this.held = undefined;
  }

  /** Goes to `position`; without one, to the start of `section`; and without that, to the top. */
  goTo(section: string | undefined, position?: LessonPosition): void {
    this.cancelReport();
    const shown = [...this.lesson.querySelectorAll<HTMLElement>("article:not([hidden]) section")];
    const found = shown.find(({ dataset }) => dataset.section === (position?.section ?? section));
    const landmark = position && found?.querySelectorAll(LANDMARKS)[position.landmark];
    const behavior = "instant";
    if (position && landmark && !isFolded(landmark)) {
      this.hold(() => scrollBy({ top: topOf(landmark) - position.top, behavior }));
    } else if (found?.dataset.section) {
      found.querySelector("h2")?.focus({ preventScroll: true });
      this.hold(() => found.scrollIntoView({ behavior }));
    } else this.hold(() => scrollTo({ top: 0, behavior }));
  }

  private hold(scroll: () => void): void {
    scroll();
    this.held = { scroll, scrollY, height: document.body.offsetHeight };
  }

  private readonly scrolled = (): void => {
    const { held } = this;
    // It was not the reader who scrolled if the page has changed height, or stands where it was put.
    if (held && (held.height !== document.body.offsetHeight || held.scrollY === scrollY)) return;
    this.held = undefined;
    this.cancelReport();
    this.timer = setTimeout(() => this.reportNow(), PAUSE_MS);
  };

  private readonly clicked = (): void => {
    if (this.timer !== undefined || (this.held && this.held.scrollY !== scrollY)) this.reportNow();
    this.held = undefined;
  };

  private cancelReport(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private reportNow(): void {
    this.cancelReport();
    const article = this.lesson.querySelector("article:not([hidden])") as Element;
    const all = [...article.querySelectorAll(LANDMARKS)].filter((one) => !isFolded(one));
    const nearest = all.findLast((one) => topOf(one) <= innerHeight * READING_LINE) ?? all[0];
    const section = nearest.closest("section") as HTMLElement;
    const landmark = [...section.querySelectorAll(LANDMARKS)].indexOf(nearest);
    this.report(scrollY > 0 ? { section: section.dataset.section, landmark, top: topOf(nearest) } : undefined);
  }
}
