import type { Lang } from "../../lib/prose.js";

/** A page may include our script twice, and a second definition would throw. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}

export function emit(source: EventTarget, name: string, detail: unknown): void {
  source.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}

/** Fires `gaji-open` for a `click` on a link to our page. If a listener cancels that, the link is not followed. */
export function offerToOpen(source: EventTarget, click: Event, detail: unknown): void {
  const opening = new CustomEvent("gaji-open", { detail, bubbles: true, composed: true, cancelable: true });
  if (!source.dispatchEvent(opening)) click.preventDefault();
}

/** Our language for a language tag; with none, for the browser's. */
export const langFor = (tag: string | null | undefined): Lang =>
  /^ko\b/i.test(tag || navigator.language) ? "ko" : "en";
