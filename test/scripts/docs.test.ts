import { readFileSync } from "node:fs";
import { parse } from "smol-toml";
import { afterAll, describe, expect, test } from "vitest";
import { startServer } from "../../scripts/start-server.js";
import { withTables } from "../../site/pages/docs/tables.js";

const read = (path) => readFileSync(path, "utf8");
const api = JSON.parse(read("dist/site/openapi.json"));
const manifest = JSON.parse(read("dist/site/custom-elements.json"));
const descriptions = { api, manifest, puzzles: ["ladder", "yut"] };
const pageOf = (name) => read(`dist/site/docs/${name}/index.html`);

const ENTITIES = { "&quot;": '"', "&lt;": "<", "&gt;": ">", "&amp;": "&" };
const jsonAttributes = (page, name) =>
  [...page.matchAll(new RegExp(` ${name}="([^"]*)"`, "g"))].flatMap(([, text]) =>
    JSON.parse(text.replace(/&\w+;/g, (entity) => ENTITIES[entity])),
  );

const server = await startServer();
afterAll(() => server.stop());

test.each(["docs/api.md", "docs/embedding.md"])("the tables in %s are current: `npm run docs:tables`", (file) => {
  const emptied = read(file).replace(/(<!-- \w+ of \S+ -->\n)[\s\S]*?(<!-- end -->)/g, "$1$2");
  expect(emptied).not.toBe(read(file));
  expect(withTables(emptied, file, descriptions)).toBe(read(file));
});

test("a table of something that does not exist names its line", () => {
  const page = "# A\n\n<!-- fields of /api/P/nothing -->\n<!-- end -->\n";
  expect(() => withTables(page, "a.md", descriptions)).toThrow("a.md:3: There are no fields of /api/ladder/nothing.");
});

test("every endpoint has a section that gives its methods, and a console", () => {
  const paths = new Set(jsonAttributes(pageOf("api"), "endpoints").map(({ path }) => path));
  expect([...paths].sort()).toEqual(Object.keys(api.paths).sort());
  for (const [path, operations] of Object.entries(api.paths)) {
    const words = [...Object.keys(operations).map((method) => method.toUpperCase()), path.replace(/ladder|yut/, "P")];
    expect(read("docs/api.md")).toContain(`\n${words.map((word) => `\`${word}\``).join(" ")}\n`);
  }
});

test("every element of the manifest has a playground", () => {
  const tags = manifest.modules.flatMap(({ declarations }) => declarations.map(({ tagName }) => tagName));
  expect(tags).toEqual(expect.arrayContaining(["gaji-ladder", "gaji-yut-tree", "gaji-ladder-compare"]));
  expect(new Set(jsonAttributes(pageOf("elements"), "examples").map(({ tag }) => tag))).toEqual(new Set(tags));
});

test("every console's example is answered, and only the one under Errors with an error", async () => {
  const refused = [];
  for (const { path, examples } of jsonAttributes(pageOf("api"), "endpoints")) {
    for (const { query, body } of examples) {
      const method = body === undefined ? "GET" : "POST";
      const response = await fetch(`${server.url}${path}?${new URLSearchParams(query)}`, { method, body });
      if (!response.ok) refused.push((await response.json()).code);
    }
  }
  expect(refused).toEqual(["not-a-number"]);
});

describe.each(["api", "elements"])("/docs/%s/", (name) => {
  test("has links that all lead somewhere on the site", async () => {
    const links = new Set([...pageOf(name).matchAll(/<a [^>]*href="([^"]+)"/g)].map(([, href]) => href));
    expect(links.size).toBeGreaterThan(10);
    for (const href of links) {
      const url = new URL(href, `${server.url}/docs/${name}/`);
      expect(url.origin).toBe(server.url);
      const response = await fetch(url);
      expect(response.status, href).toBe(200);
      if (url.hash) expect(await response.text(), href).toContain(` id="${url.hash.slice(1)}"`);
    }
  });

  test("is in the sitemap, and linked from the page for a wrong address", () => {
    for (const file of ["sitemap.xml", "404.html"]) expect(read(`dist/site/${file}`)).toContain(`/docs/${name}/`);
  });
});

test.each(["/api", "/api/", "/docs", "/docs/"])("%s leads to the API's page, here and on Netlify", async (path) => {
  const response = await fetch(`${server.url}${path}?lang=ko`);
  expect([response.status, response.url]).toEqual([200, `${server.url}/docs/api/?lang=ko`]);
  const rule = { from: path.replace(/\/$/, ""), to: "/docs/api/", status: 302 };
  expect(parse(read("netlify.toml")).redirects).toContainEqual(rule);
});

test("a POST to /api, and an unknown puzzle, still get a problem document", async () => {
  const responses = [fetch(`${server.url}/api`, { method: "POST", body: "5" }), fetch(`${server.url}/api/chess`)];
  for (const response of await Promise.all(responses)) {
    expect(await response.json()).toMatchObject({ status: 404, code: "not-found" });
  }
});
