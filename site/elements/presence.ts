import type { ReactiveController, ReactiveElement } from "lit";

/** Watches what an element cannot learn from its attributes: whether it has been near the viewport, and its text. */
export class Presence implements ReactiveController {
  seen = false;
  private observers: (IntersectionObserver | MutationObserver)[] = [];

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  /** Its own text, without that of children that fill a slot. */
  get text(): string {
    const own = [...this.host.childNodes].filter(
      (node) => node.nodeType !== Node.COMMENT_NODE && !(node as Element).slot,
    );
    // Blog editors turn new lines into <br> or <p>.
    return own.map((node) => (node instanceof Element ? `${node.textContent}\n` : node.textContent)).join("");
  }

  hostConnected(): void {
    const viewport = new IntersectionObserver(
      (entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        viewport.disconnect();
        this.seen = true;
        this.host.requestUpdate();
      },
      { rootMargin: "400px" },
    );
    viewport.observe(this.host);
    const content = new MutationObserver(() => this.host.requestUpdate());
    content.observe(this.host, { childList: true, characterData: true, subtree: true });
    this.observers = [viewport, content];
  }

  hostDisconnected(): void {
    for (const observer of this.observers) observer.disconnect();
    this.seen = false;
  }
}
