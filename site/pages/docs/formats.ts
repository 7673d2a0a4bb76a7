// The parts of OpenAPI and of the custom elements manifest that the docs read.

import type { PuzzleDefinition } from "../../../lib/puzzle.js";

export interface JsonSchema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  enum?: string[];
  const?: string;
  anyOf?: JsonSchema[];
  minimum?: number;
  maximum?: number;
  items?: JsonSchema | false;
  prefixItems?: JsonSchema[];
  properties?: Record<string, JsonSchema>;
  additionalProperties?: JsonSchema | boolean;
  required?: string[];
}

type Bodies = Record<string, { schema: JsonSchema; example?: unknown } | undefined>;

export interface Operation {
  parameters: { name: string; description: string; schema: JsonSchema; example?: unknown }[];
  requestBody?: { content: Bodies };
  responses: { 200: { content: Bodies } };
}

export interface OpenApi {
  paths: Record<string, { get?: Operation; post?: Operation }>;
  components: { schemas: Record<string, JsonSchema> };
}

export const resolved = (api: OpenApi, schema: JsonSchema): JsonSchema =>
  schema.$ref ? api.components.schemas[schema.$ref.split("/").at(-1) as string] : schema;

export interface Documented {
  name: string;
  description?: string;
  default?: string;
  type?: { text: string };
}

export interface ElementDeclaration {
  name: string;
  tagName: string;
  attributes: (Documented & { fieldName?: string })[];
  members: (Documented & { privacy?: string; static?: boolean })[];
  events?: Documented[];
  slots?: Documented[];
  cssParts?: Documented[];
  cssProperties?: Documented[];
}

export interface Manifest {
  modules: { kind: string; path: string; declarations: ElementDeclaration[]; exports: object[] }[];
}

/** What the docs are made from, besides the manual's own words. */
export interface Descriptions {
  api: OpenApi;
  manifest: Manifest;
  puzzles: readonly string[];
}

export interface Puzzle {
  definition: PuzzleDefinition;
  /** The ids of its known mistakes. */
  mistakes: readonly string[];
}

export const elementsIn = ({ modules }: Manifest): ElementDeclaration[] =>
  modules.flatMap(({ declarations }) => declarations);
