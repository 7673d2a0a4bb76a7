// What the build hands to the docs' live examples, as JSON in their attributes.

import type { Prose } from "../../lib/prose.js";

/** One thing that the reader can set: a query's parameter, an attribute or a CSS property. */
export interface Setting {
  name: string;
  description: string;
  /** `list` is any number of its choices, between commas. */
  kind: "text" | "lines" | "flag" | "choice" | "list";
  choices?: readonly string[];
}

/** The puzzle goes in the query of a GET, or in the body of a POST as text or JSON. */
export type RequestForm = "query" | "text" | "json";

export interface RequestExample {
  form: RequestForm;
  query: Record<string, string>;
  body?: string;
}

/** One puzzle's version of an endpoint. */
export interface EndpointExamples {
  title: Prose;
  path: string;
  settings: readonly Setting[];
  examples: RequestExample[];
  /** The JSON request and response, as TypeScript. */
  types?: string;
}

export interface ElementExample {
  tag: string;
  /** The path of the script that defines it. */
  script: string;
  attributes: Record<string, string>;
  /** `color-scheme` and custom properties. */
  style: Record<string, string>;
  hiddenParts: string[];
  /** All that the manifest lists for the tag. */
  offers: { attributes: readonly Setting[]; style: readonly Setting[]; parts: string[]; events: string[] };
}

/** Where the manual's examples point. The site puts its own address there. */
export const MANUAL_ORIGIN = "http://127.0.0.1:8888";
