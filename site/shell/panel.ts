import { type CSSResultGroup, html, LitElement, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import type { Params } from "../../lib/api.js";
import type { Refusal } from "../../lib/problem.js";
import type { Lang, Prose } from "../../lib/prose.js";
import { pageStyles } from "../ui/controls.js";
import { emit } from "../ui/dom.js";
import { renderFailure } from "../ui/failure.js";
import { type Pending, Requests } from "../ui/requests.js";
import { theme } from "../ui/theme.js";
import type { Change, Private } from "./address.js";
import type { PuzzlePage } from "./puzzle-page.js";
import type { Route } from "./route.js";

/** The page's state, as the workbench hands it down. */
export interface PageState extends Route {
  /** Every puzzle of the site. */
  pages: readonly PuzzlePage[];
  lang: Lang;
  params: Params;
  private: Private;
  /** The puzzle and its clean text; absent while the input is invalid. */
  puzzle?: unknown;
  clean?: string;
  /** Why the input is invalid. */
  refusal?: Refusal;
  /** The puzzle's own options among `params`. */
  options: Params;
}

/** What the paste box shows. */
export const textOf = (state: Pick<PageState, "page" | "params" | "private">): string =>
  state.private.typed ?? state.params.input ?? state.page.opening;

/** A line for each option that makes the answer differ from the judge's. */
export const changedRules = ({ page, puzzle, options }: PageState): Prose[] =>
  puzzle === undefined ? [] : page.definition.changedRules({ puzzle, options });

const LOADING = { en: "Working…", ko: "불러오는 중…" };

/** A part of the page. State comes down as `state`, and changes go up as `page-change` events. */
export abstract class Panel extends LitElement {
  static override styles: CSSResultGroup = [theme, pageStyles];

  @property({ attribute: false }) state!: PageState;

  protected readonly requests: Requests = new Requests(this, 120);

  protected abstract renderContent(lang: Lang): unknown;

  protected change(change: Change): void {
    emit(this, "page-change", change);
  }

  /** A loading message, or the request's failure. */
  protected renderWaiting(pending: Pending<unknown>): unknown {
    const { lang } = this.state;
    return pending.failure ? renderFailure(pending, lang) : html`<p class="quiet">${LOADING[lang]}</p>`;
  }

  protected override render(): TemplateResult {
    return html`<div class="frame"><div class="stack">${this.renderContent(this.state.lang)}</div></div>`;
  }
}

/** The change that puts another input on the page. `typed` is what the paste box should show for it. */
export function newInput(input: string, options: Params = {}, typed?: string): Change {
  const params = { input, ...options, moves: undefined, step: undefined, node: undefined };
  return { params, private: { typed, recognised: undefined, removed: undefined } };
}

/** The change that puts a valid puzzle on the page. It keeps the options that fit it, and sets the others aside. */
export function newPuzzle(state: PageState, puzzle: unknown, changed: Params = {}, typed?: string): Change {
  const { page, options, private: kept } = state;
  const wanted = page.definition.optionNames.map(
    (name) => [name, name in changed ? changed[name] : (options[name] ?? kept.setAside?.[name])] as const,
  );
  const fitting = page.fit(puzzle, Object.fromEntries(wanted));
  const unfit = wanted.filter(([name, value]) => value !== undefined && fitting[name] === undefined);
  const change = newInput(page.definition.text.print(puzzle), fitting, typed);
  return { ...change, private: { ...change.private, setAside: unfit.length ? Object.fromEntries(unfit) : undefined } };
}

/** The change that puts one of the judge's inputs on the page, under the judge's rules. */
export function judgeInput({ definition }: PuzzlePage, input: string): Change {
  const change = newInput(input, Object.fromEntries(definition.optionNames.map((name) => [name, undefined])));
  return { ...change, private: { ...change.private, setAside: undefined } };
}
