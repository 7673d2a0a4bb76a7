import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Params } from "../../lib/api.js";
import type { Observation } from "../../lib/diagnosis.js";
import type { Place } from "../../lib/places.js";
import type { Prose } from "../../lib/prose.js";
import { linkTo, paramsOf, queryOf } from "../ui/links.js";

/** A place in a lesson: a section, the index of a heading, figure or answer in it, and that part's `top` on screen. */
export interface LessonPosition {
  section?: string;
  landmark: number;
  top: number;
}

/** State that is kept in the history entry, not the address: Back and reload restore it, but a link does not. */
export interface Private {
  /** The input as it was typed. The address has its clean text. */
  typed?: string;
  lessonPosition?: LessonPosition;
  observations?: readonly Observation[];
  /** The inputs that failed before the program was fixed. */
  retest?: readonly string[];
  /** What was pasted as the outputs for the test pack. */
  packOutputs?: string;
  /** A program that another place, or the other puzzle, hands on to Submit. */
  source?: string;
  /** The front page chose this puzzle for a paste. */
  recognised?: boolean;
  /** What a resize removed, and the input that brings it back. */
  removed?: { what: Prose; before: string };
  /** Options that do not fit the input's present size. They apply again once they do. */
  setAside?: Params;
  /** A try by hand, with every step that Undo can go back to, and the input and options that it is for. */
  attempt?: { input: string; options: Params; history: (readonly unknown[])[]; open: boolean };
  /** The state in which each other puzzle was left, by its name. */
  otherPuzzles?: Record<string, { params: Params; private: Private }>;
}

export interface Change {
  /** Another place of the same puzzle to go to. */
  place?: Place;
  /** Parameters to set, or with `undefined` to remove. */
  params?: Params;
  private?: Private;
  /** Consecutive changes of the same group share one entry in the history. */
  group?: string;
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
  private group: string | undefined;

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
    const replace = change.quiet || (change.group !== undefined && change.group === this.group);
    if (!change.quiet) this.group = change.group;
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

  /** Goes to `path` with only this state, dropping the rest. */
  open(path: string, params: Params, kept: Private = {}): void {
    this.params = {};
    this.private = {};
    this.change({ params, private: kept }, path);
  }

  private readonly load = (): void => {
    this.path = location.pathname;
    const params = paramsOf(location);
    const result = new URLSearchParams(location.hash.slice(1)).get("result") ?? undefined;
    // A result's link also has `view=diagnose`, as a fallback for servers that cannot show results. Ignore that here.
    const named = result !== undefined && params.view === "diagnose" ? undefined : params.view;
    // Older links say `view=rules` for what is now part of Compare.
    const view = named === "rules" ? "compare" : named;
    this.params = { ...params, view, result };
    this.private = history.state ?? {};
    this.group = undefined;
    this.host.requestUpdate();
  };
}
