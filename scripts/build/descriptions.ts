import { readFileSync } from "node:fs";
import type { Descriptions, OpenApi } from "../../site/pages/docs/formats.js";
import { openApiDocument } from "../openapi/document.js";
import { PUZZLES } from "./bundle.js";
import { elementsManifest } from "./manifest.js";

/** The API and the elements, as their own code describes them. */
export const describe = async (): Promise<Descriptions> => ({
  api: openApiDocument(JSON.parse(readFileSync("package.json", "utf8"))) as unknown as OpenApi,
  manifest: await elementsManifest(),
  puzzles: PUZZLES,
});
