import type { Params } from "../../lib/api.js";
import { PLACES, type Place } from "../../lib/places.js";
import type { Prose } from "../../lib/prose.js";
import type { PuzzlePage } from "./puzzle-page.js";
import { likeliestPage } from "./recognition.js";

/** A panel within a place, loaded when it is first opened. Its element is `<gaji-NAME-panel>`. */
export interface View {
  title: Prose;
  blurb: Prose;
  /** What to do in it, and what to look for. */
  guidance?: Prose;
  /** Whether it searches the page's input, and so gives the answer away. */
  searches?: boolean;
  load(): Promise<unknown>;
}

/** A place's views by name, in the order of their buttons. */
export type Views = Readonly<Record<string, View>>;

/** What the shell needs to know of a place. Its element is `<gaji-NAME-place>`. */
interface PlaceDefinition {
  /** Defines the element, if the page's first script does not. */
  load?(): Promise<unknown>;
  /** The names of its views. */
  views?: readonly string[];
}

/** The puzzles and places of the site. The page's entry hands this to the shell, which imports none of them. */
export interface Site {
  pages: readonly PuzzlePage[];
  places: Readonly<Record<Place, PlaceDefinition>>;
}

/** What an address opens. */
export interface Route {
  page: PuzzlePage;
  place: Place;
  /** The name of the open view, if it is one of this place's. */
  view?: string;
}

/** Removes the parameters that mean something in one place only. */
export const WITHOUT_PLACE_PARAMS: Params = {
  view: undefined,
  section: undefined,
  symptom: undefined,
  mistake: undefined,
  playStep: undefined,
  result: undefined,
};

export const placeOfView = ({ places }: Site, view: string | undefined): Place | undefined =>
  PLACES.find((place) => places[place].views?.includes(view ?? ""));

/**
 * The path names the puzzle, except on the front page, where it is guessed from the input. A result or a view opens
 * the place that holds it whatever the path, because older links name no place.
 */
export function routeOf(site: Site, path: string, { input, view, result }: Params): Route {
  const { pages } = site;
  const [, puzzle, folder] = path.split("/");
  const page = pages.find(({ definition }) => definition.name === puzzle) ?? likeliestPage(pages, input ?? "");
  const holder = placeOfView(site, view);
  const place = result === undefined ? (holder ?? PLACES.find((name) => name === folder) ?? "solve") : "submit";
  return { page, place, view: holder === place ? view : undefined };
}
