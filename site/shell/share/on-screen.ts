import type { ReactiveController, ReactiveElement } from "lit";
import type { Params } from "../../../lib/api.js";

/** A component that Share can offer. It is an interface, so the component need not import any of Share. */
export interface Shareable extends ReactiveElement {
  /** The parameters that make an embed show what it shows now. With no `input` it has nothing to offer yet. */
  readonly shownParams: Params;
  /** What to call it among several. */
  readonly shownTitle?: string;
}

/** The visible figures under `parent`, in document order, those in shadow roots included. */
function figuresIn(parent: ParentNode): Shareable[] {
  return [...parent.children].flatMap((child) => {
    if ("shownParams" in child) return child.getClientRects().length > 0 ? [child as Shareable] : [];
    if (child instanceof HTMLDetailsElement && !child.open) return [];
    return [...(child.shadowRoot ? figuresIn(child.shadowRoot) : []), ...figuresIn(child)];
  });
}

export function isInView(figure: Shareable): boolean {
  const { top, bottom } = figure.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** Finds the page's shareable figures, and updates its host whenever one of them changes. */
export class OnScreen implements ReactiveController {
  private found: Shareable[] = [];
  private readonly watcher: ReactiveController;

  constructor(host: ReactiveElement) {
    this.watcher = { hostUpdated: () => host.requestUpdate() };
    host.addController(this);
  }

  /** Those in the viewport come first. */
  get figures(): Shareable[] {
    return this.found.filter(({ isConnected, shownParams }) => isConnected && shownParams.input !== undefined);
  }

  hostConnected(): void {
    this.found = figuresIn(document.body).sort((one, other) => Number(isInView(other)) - Number(isInView(one)));
    for (const figure of this.found) figure.addController(this.watcher);
  }

  hostDisconnected(): void {
    for (const figure of this.found) figure.removeController(this.watcher);
  }
}
