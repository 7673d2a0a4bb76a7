// Rewrites the reference tables in the manual. The site's own pages get theirs anew in every build.
import { readFileSync, writeFileSync } from "node:fs";
import { withTables } from "../site/pages/docs/tables.js";
import { describe } from "./build/descriptions.js";

const descriptions = await describe();
for (const file of ["docs/api.md", "docs/embedding.md"]) {
  writeFileSync(file, withTables(readFileSync(file, "utf8"), file, descriptions));
}
