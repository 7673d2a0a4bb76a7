import { test } from "vitest";
import { expectSnippetSends, REQUESTS } from "../support/request-snippets.js";

test.each(REQUESTS)("the Python snippet sends %s unchanged", (_name, path, body) =>
  expectSnippetSends("Python", path, body),
);
