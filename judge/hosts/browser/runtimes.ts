// What the build tells the page about the languages that run in the browser. docs/submit.md explains it.

/** The list of runtimes. A copy of the site that has none, such as the npm package, has no such file. */
export const RUNTIMES_URL = "/runtimes.json";

/** A worker, as the build has to make it. */
export interface WorkerDefinition {
  name: string;
  /** Its source, from the project's root. */
  entry: string;
  /** The files that it fetches, from folders of npm packages. */
  assets?: readonly { package: string; folder: string; files: readonly string[] }[];
}

/** A piece of a gzipped file. */
export interface Part {
  url: string;
  bytes: number;
  sha256: string;
}

export interface Runtime {
  /** The worker's script, and its size gzipped. */
  script: string;
  scriptBytes: number;
  /** The files that the worker needs, by name. */
  files: Record<string, Part[]>;
}

/** By the name of the worker. */
export type Runtimes = Record<string, Runtime>;
