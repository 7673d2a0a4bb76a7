import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import type { Duplex } from "node:stream";
import { fileURLToPath } from "node:url";
import { serveStatic } from "@hono/node-server/serve-static";
import { type Context, Hono } from "hono";
import { parse } from "smol-toml";
import { langOf } from "../functions/common/fields.js";
import { errorResponse, wrongMethod } from "../functions/common/http/handler.js";
import { preflightResponse, problemResponse } from "../functions/common/http/response.js";
import { Refusal } from "../lib/problem.js";
import type { Lang } from "../lib/prose.js";
import { FunctionPool } from "./function-pool.js";
import { handoutPaths, handoutResponse } from "./handouts.js";

/** The parts of `netlify.toml` that the local server follows. */
interface NetlifyConfig {
  build: { publish: string };
  functions: { directory: string };
  redirects: { from: string; to: string; status: 301 | 302 }[];
  headers: { for: string; values: Record<string, string> }[];
}

function readNetlifyConfig(root: URL): NetlifyConfig {
  return parse(readFileSync(new URL("netlify.toml", root), "utf8")) as unknown as NetlifyConfig;
}

/** The headers that Netlify would send with the static file at `path`. */
function headersFor({ headers }: NetlifyConfig, path: string): Record<string, string> {
  const applies = (pattern: string): boolean =>
    pattern.endsWith("*") ? path.startsWith(pattern.slice(0, -1)) : path === pattern;
  const matching = headers.filter((rule) => applies(rule.for)).map(({ values }) => values);
  return Object.assign({ "Cache-Control": "public, max-age=0, must-revalidate" }, ...matching);
}

const langIn = (context: Context): Lang => langOf(context.req.query());

/** Serves the built page and functions of the package at `root`, as Netlify would. */
export function createApp(root: URL, pool: Pick<FunctionPool, "call"> = new FunctionPool()): Hono {
  const config = readNetlifyConfig(root);
  const folder = new URL(`${config.functions.directory}/`, root);
  const names = readdirSync(folder)
    .filter((file) => file.endsWith(".mjs"))
    .map((file) => basename(file, ".mjs"));
  const app = new Hono();

  for (const { from, to, status } of config.redirects) {
    // As on Netlify, the query is passed on.
    app.on("GET", [from, `${from}/`], (context) => context.redirect(`${to}${new URL(context.req.url).search}`, status));
  }
  for (const name of names) {
    app.all(`/api/${name}/*`, (context) => pool.call(new URL(`${name}.mjs`, folder), context.req.raw, langIn(context)));
  }
  app.all("/api/*", (context) => {
    const known = names.map((name) => `/api/${name}`).join(", ");
    const detail = { en: `There is no such puzzle. Try ${known}.`, ko: `없는 문제입니다. 쓸 수 있는 주소: ${known}.` };
    return problemResponse(new Refusal("not-found", detail), langIn(context));
  });

  app.use(async (context, next) => {
    await next();
    // A missing file must not be cached as if it were a hashed one.
    const path = context.res.ok ? context.req.path : "/";
    for (const [name, value] of Object.entries(headersFor(config, path))) context.header(name, value);
  });
  const site = new URL(`${config.build.publish}/`, root);
  for (const path of handoutPaths(names)) app.get(path, (context) => handoutResponse(site, path, context.req.raw));
  app.get("*", serveStatic({ root: fileURLToPath(site) }));
  app.get("*", async (context) => context.html(await readFile(new URL("404.html", site), "utf8"), 404));
  app.options("*", (context) => preflightResponse(context.req.raw));
  app.all("*", (context) => wrongMethod(["GET"], langIn(context)));
  // The connection closes because the rest of the body may never be read.
  app.onError((error, context) => errorResponse(error, langIn(context), { connection: "close" }));
  return app;
}

/** Node hands a CONNECT to the server's `connect` event instead of the app, and hangs up if nothing listens. */
export async function refuseConnect(_request: unknown, socket: Duplex): Promise<void> {
  socket.on("error", () => socket.destroy());
  const response = wrongMethod(["GET", "POST"], "en");
  const headers = [...response.headers].map(([name, value]) => `${name}: ${value}`);
  const lines = ["HTTP/1.1 405 Method Not Allowed", ...headers, "connection: close", "", await response.text()];
  socket.resume().end(lines.join("\r\n"));
}
