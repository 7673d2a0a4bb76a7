import { describe, test } from "vitest";
import { expectSnippetSends, REQUESTS } from "../support/request-snippets.js";

// Python's are in test/toolchains.
describe.each(["curl", "fetch"])("the %s snippet", (client) => {
  test.each(REQUESTS)("sends %s unchanged", (_name, path, body) => expectSnippetSends(client, path, body));
});
