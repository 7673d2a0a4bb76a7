import type { PuzzleTypes } from "../../../lib/puzzle.js";
import type { Backend } from "../backend.js";
import type { MistakeSet } from "../diagnosis/mistakes.js";
import type { Endpoint } from "../http/response.js";
import { pictureEndpoint } from "./picture.js";
import { playEndpoint } from "./play.js";

/** What an embed shows beyond the solution. Both need the known mistakes, so they are loaded with the diagnosis. */
export function showingEndpoints<T extends PuzzleTypes>(backend: Backend<T>, mistakeSet: MistakeSet<T>): Endpoint[] {
  return [pictureEndpoint(backend, mistakeSet), playEndpoint(backend, mistakeSet)];
}
