import type { Params } from "../../lib/api.js";
import { PLACES, type Place } from "../../lib/places.js";
import type { PuzzlePage } from "./puzzle-page.js";
import { likeliestPage } from "./recognition.js";
import { viewNamed } from "./views.js";

export interface Route {
  page: PuzzlePage;
  place: Place;
}

/** The parameters that mean something in one place only, each set to be removed. */
export const LEFT_BEHIND: Params = {
  view: undefined,
  section: undefined,
  symptom: undefined,
  mistake: undefined,
  result: undefined,
};

/**
 * The path names the puzzle; on the front page the input does. A result or a view opens the place that holds it,
 * whatever the path, because links from before there were places name only the view.
 */
export function routeOf(pages: readonly PuzzlePage[], path: string, { input, view, result }: Params): Route {
  const [, puzzle, folder] = path.split("/");
  const page = pages.find(({ definition }) => definition.name === puzzle) ?? likeliestPage(pages, input ?? "");
  if (result !== undefined) return { page, place: "submit" };
  return { page, place: viewNamed(view)?.place ?? PLACES.find((place) => place === folder) ?? "solve" };
}
