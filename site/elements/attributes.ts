import { LitElement } from "lit";
import { property } from "lit/decorators.js";
import type { Params } from "../../lib/api.js";
import type { Lang } from "../../lib/prose.js";
import { langFor } from "../ui/dom.js";
import type { Failure } from "../ui/requests.js";

/** The attributes that both elements take. */
export abstract class PuzzleAttributes extends LitElement {
  /** The puzzle's text. Without it, the element's text content is used. */
  @property() input?: string;

  /** How to search. Default: `fast`. */
  @property() strategy?: string;

  /** The rules of the `custom` strategy, comma-separated. */
  @property() rules?: string;

  /** Stop the search after this many milliseconds. */
  @property({ attribute: "time-limit-ms" }) timeLimitMs?: string | number;

  /** Stop the search after this many nodes. */
  @property({ attribute: "max-nodes" }) maxNodes?: string | number;

  /** `en` or `ko`. Default: the language of the page around it, or else the browser's. */
  @property() override lang = "";

  /** Turns off editing and "Try it". */
  @property({ type: Boolean }) readonly = false;

  /** Opens on "Try it", and keeps the answer back until the reader asks for it. */
  @property({ type: Boolean, attribute: "hide-answer", reflect: true }) hideAnswer = false;

  /** The ids of known mistakes, comma-separated: shows what that program does. With no input, on one that it fails. */
  @property() mistake?: string;

  /** A try by hand to open with: added rungs as `2 1, 4 3`, or the piece that takes each roll as `1 1 2 1`. */
  @property() moves?: string;

  /** The step of the replay to show. Default: a mistake's marked move, or else the end. */
  @property({ type: Number }) step?: number;

  /** Fills the element's height instead of growing with the board. */
  @property({ type: Boolean, reflect: true }) fit = false;

  /** Shows the whole panel of search statistics, with this input under every strategy, in place of the one line. */
  @property({ type: Boolean }) stats = false;

  /** Two strategies, as `naive pruned`: shows a small before-and-after of their searches in place of the board. */
  @property() versus?: string;

  /** Where the functions are. Default: `/api` on the host that served the script. */
  @property() api?: string;

  /** The puzzle's own options, as a query would give them. */
  protected abstract get options(): Params;

  protected get language(): Lang {
    return languageOf(this);
  }

  protected get apiUrl(): string {
    return apiUrlOf(this.api);
  }

  /** The strategies that `versus` names. */
  protected get pair(): string[] | undefined {
    return this.versus?.match(/[^\s,]+/g) ?? undefined;
  }

  /** Everything but the input that the function is to be asked with. */
  protected get settings(): Params {
    return {
      ...this.options,
      strategy: asParam(this.strategy),
      rules: this.strategy === "custom" ? asParam(this.rules) : undefined,
      timeLimitMs: asParam(this.timeLimitMs),
      maxNodes: asParam(this.maxNodes),
    };
  }
}

export const languageOf = (element: HTMLElement): Lang =>
  langFor(element.lang || element.parentElement?.closest("[lang]")?.getAttribute("lang"));

export function apiUrlOf(api: string | undefined): string {
  // A bundler may have given the script a file: or data: address, which serves no functions.
  const home = import.meta.url.startsWith("http") ? import.meta.url : location.href;
  return api ? api.replace(/\/+$/, "") : new URL("/api", home).href;
}

/** An empty or removed attribute means the default. */
export const asParam = (value: unknown): string | undefined => `${value ?? ""}` || undefined;

/** The events of an element whose function answers with `Result`. They bubble, and are composed. */
export interface PuzzleEvents<Result> {
  "gaji-solved": CustomEvent<Result>;
  "gaji-error": CustomEvent<Failure>;
  "gaji-change": CustomEvent<{ input: string }>;
  "gaji-step": CustomEvent<{ step?: number }>;
  "gaji-reveal": CustomEvent<object>;
  "gaji-search": CustomEvent<Params>;
  "gaji-open": CustomEvent<Params>;
}

declare global {
  /** Each element adds its function's response here. */
  interface PuzzleResults {}
  interface GlobalEventHandlersEventMap extends PuzzleEvents<PuzzleResults[keyof PuzzleResults]> {}
}
