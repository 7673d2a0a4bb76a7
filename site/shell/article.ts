import type { ReactiveController, ReactiveElement } from "lit";
import type { Lang } from "../../lib/prose.js";
import { copyText } from "../ui/controls.js";
import { Lazy } from "../ui/lazy.js";
import type { Pending } from "../ui/requests.js";

/** The article that came in this page's own HTML, if one did. The address may ask for something else. */
const served = document.querySelector<HTMLElement>("[data-path]");
served?.remove();

/** Loaded articles by path. Reusing the element keeps a lesson as its reader left it. */
const loaded = new Map(served ? [[served.dataset.path, served]] : []);

async function load(path: string): Promise<HTMLElement> {
  const cached = loaded.get(path);
  if (cached) return cached;
  const page = new DOMParser().parseFromString(await (await fetch(path)).text(), "text/html");
  const article = page.querySelector<HTMLElement>("[data-path]");
  if (!article) throw new Error(`${path} holds no article.`);
  loaded.set(path, article);
  return article;
}

/**
 * A statement or a lesson: plain HTML, which the build writes in every language. It stays in the document, where a
 * search engine and the page's style sheet reach it, and its place shows it through a slot.
 */
export class Article implements ReactiveController {
  private readonly articles: Lazy<HTMLElement>;
  private wanted?: HTMLElement;
  private shown?: HTMLElement;

  constructor(private readonly host: ReactiveElement) {
    this.articles = new Lazy(host);
    host.addController(this);
  }

  /** Call it in every render: the article is removed after an update that does not ask for it. */
  get(path: string, lang: Lang): Pending<HTMLElement> {
    const article = this.articles.get(path, () => load(path), lang);
    this.wanted = article.value;
    for (const version of this.wanted?.querySelectorAll("article") ?? []) version.hidden = version.lang !== lang;
    return article;
  }

  hostUpdated(): void {
    if (this.wanted !== this.shown) this.shown?.remove();
    [this.shown, this.wanted] = [this.wanted, undefined];
    const { host: workbench } = this.host.getRootNode() as ShadowRoot;
    if (this.shown && this.shown.parentNode !== workbench) workbench?.append(this.shown);
  }

  hostDisconnected(): void {
    this.shown?.remove();
  }
}

/** For a click in a statement: its buttons copy the samples and the starter files. */
export function copyListing({ target }: Event, lang: Lang): void {
  const button = (target as Element).closest("button");
  const text = button?.closest(".listing")?.querySelector("pre")?.textContent;
  if (button && text) void copyText(`${text.trimEnd()}\n`, button, lang);
}
