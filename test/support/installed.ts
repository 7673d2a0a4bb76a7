import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path of a file in one of the folders that `list` names, as PATH does. */
export const foundIn = (name, list = process.env.PATH, separator = delimiter) =>
  (list ?? "")
    .split(separator)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));

/** Stops a test file at once if a tool is not on the PATH, with the way to install it. */
export function requireTools(names, install) {
  const missing = names.filter((name) => !foundIn(name));
  if (missing.length > 0)
    throw new Error(`These tests need ${missing.join(", ")}. On Debian or Ubuntu:\n\n  ${install}\n`);
}
