import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Params } from "../../lib/api.js";
import type { Observation } from "../../lib/diagnosis.js";
import type { Place } from "../../lib/places.js";
import type { Prose } from "../../lib/prose.js";
import { linkTo, paramsOf, queryOf } from "../ui/links.js";

/** What Back and reload restore, but a shared link leaves behind. */
export interface Private {
  /** The input as it was typed. The address has its clean text. */
  typed?: string;
  observations?: readonly Observation[];
  /** The inputs that failed before the program was fixed. */
  retest?: readonly string[];
  /** What was pasted as the outputs for the test pack. */
  packOutputs?: string;
  /** A program that was pasted as an input, and handed on to Submit. */
  source?: string;
  /** The front page chose this puzzle for a paste. */
  recognised?: boolean;
  /** What the last edit removed, and the parameters that bring it back. */
  removed?: { what: Prose; before: Params };
  /** A try by hand, with every step that Undo can go back to, and the input and options that it is for. */
  attempt?: { subject: string; history: (readonly unknown[])[]; open: boolean };
}

export interface Change {
  /** Another place of the same puzzle to go to. */
  place?: Place;
  /** Parameters to set, or with `undefined` to remove. */
  params?: Params;
  private?: Private;
  /** Changes in a row with the same name make one entry in the history. */
  run?: string;
  /** Makes no entry in the history. */
  quiet?: boolean;
}

/** A judge's result stays after the #, where no server sees it. */
export function addressOf(path: string, { result, ...params }: Params): string {
  const link = linkTo(path, params);
  return result === undefined ? link : `${link}${link.includes("#") ? "&" : "#"}${queryOf({ result })}`;
}

/** The page's whole state, kept in the address bar and the history. */
export class Address implements ReactiveController {
  path = "/";
  params: Params = {};
  private: Private = {};
  private run: string | undefined;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostConnected(): void {
    this.load();
    addEventListener("popstate", this.load);
  }

  hostDisconnected(): void {
    removeEventListener("popstate", this.load);
  }

  change(change: Change, path = this.path): void {
    const replace = change.quiet || (change.run !== undefined && change.run === this.run);
    if (!change.quiet) this.run = change.run;
    this.path = path;
    this.params = { ...this.params, ...change.params };
    this.private = { ...this.private, ...change.private };
    this.host.requestUpdate();
    try {
      history[replace ? "replaceState" : "pushState"](this.private, "", addressOf(path, this.params));
    } catch {
      // Safari refuses more than a hundred changes in ten seconds. The next one catches up.
    }
  }

  /** Leaves everything behind but `params`. */
  open(path: string, params: Params, kept: Private = {}): void {
    this.params = {};
    this.private = {};
    this.change({ params, private: kept }, path);
  }

  private readonly load = (): void => {
    this.path = location.pathname;
    const params = paramsOf(location);
    const result = new URLSearchParams(location.hash.slice(1)).get("result") ?? undefined;
    // A result's link names the dialogue only for the sake of a server that is older than the judge.
    const named = result !== undefined && params.view === "diagnose" ? undefined : params.view;
    // Older links have the rules as a view of their own.
    const view = named === "rules" ? "compare" : named;
    this.params = { ...params, view, result };
    this.private = history.state ?? {};
    this.run = undefined;
    this.host.requestUpdate();
  };
}
