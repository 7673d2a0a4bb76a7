// Routing is written out here because a framework took a fifth of a cold request's time, to serve a few routes.
import { Refusal, STATUS_OF } from "../../../lib/problem.js";
import type { Lang, Prose } from "../../../lib/prose.js";
import type { PuzzleTypes } from "../../../lib/puzzle.js";
import type { Backend } from "../backend.js";
import { langOf } from "../fields.js";
import { solvingEndpoints } from "./endpoints.js";
import { encodingHint, readBody, readQuery } from "./request.js";
import { type Endpoint, preflightResponse, problemResponse, replyResponse } from "./response.js";

const OUR_BUG = new Refusal("internal", {
  en: "Something went wrong on our side. Please report it, with the input.",
  ko: "서버에서 문제가 생겼습니다. 입력과 함께 알려 주세요.",
});

/** The routes in each puzzle's `lazy-endpoints.ts`. */
const LAZY_PATHS = ["/strategies", "/picture.svg", "/play", "/diagnose", "/cases", "/judge"];

/** A refusal becomes its problem document. Anything else is our bug: it is logged, and answered with a 500. */
export function errorResponse(error: unknown, lang: Lang, headers?: Record<string, string>): Response {
  if (!(error instanceof Refusal)) console.error(error);
  return problemResponse(error instanceof Refusal ? error : OUR_BUG, lang, headers);
}

/** Another site may mount the function under any address, so only the end of the path is ours to read. */
function ownPath(pathname: string, name: string, paths: readonly string[]): string {
  const path = pathname.replace(/\/$/, "");
  if (path.startsWith(`/api/${name}/`)) return path.slice(`/api/${name}`.length);
  return paths.find((own) => own && path.endsWith(own)) ?? "";
}

function notFound(name: string, paths: readonly string[]): Refusal {
  const routes = paths.map((path) => `/api/${name}${path}`).join(", ");
  return new Refusal("not-found", {
    en: `There is no such endpoint. Try ${routes}.`,
    ko: `없는 주소입니다. 쓸 수 있는 주소: ${routes}.`,
  });
}

export function wrongMethod(methods: readonly string[], lang: Lang): Response {
  const detail = {
    en: `This address takes ${methods.join(" or ")} only.`,
    ko: `이 주소는 ${methods.join(", ")} 요청만 받습니다.`,
  };
  const allow = [...methods, "OPTIONS"].join(", ");
  return problemResponse(new Refusal("method-not-allowed", detail), lang, { allow });
}

/** A puzzle's Netlify function. */
export function createHandler<T extends PuzzleTypes>(
  backend: Backend<T>,
  loadLazyEndpoints: () => Promise<{ endpoints: readonly Endpoint[] }>,
): (request: Request) => Promise<Response> {
  const { name } = backend.definition;
  const solving = solvingEndpoints(backend);
  const paths = [...solving.map(({ path }) => path), ...LAZY_PATHS];

  return async (request) => {
    const { method } = request;
    if (method === "OPTIONS") return preflightResponse(request);
    const { pathname, searchParams } = new URL(request.url);
    let lang = langOf({ lang: searchParams.get("lang") });
    let hint: Prose | undefined;
    try {
      const path = ownPath(pathname, name, paths);
      const endpoints = LAZY_PATHS.includes(path) ? (await loadLazyEndpoints()).endpoints : solving;
      const endpoint = endpoints.find((candidate) => candidate.path === path);
      if (!endpoint) throw notFound(name, paths);
      if (!endpoint.methods.some((allowed) => allowed === (method === "HEAD" ? "GET" : method))) {
        return wrongMethod(endpoint.methods, lang);
      }
      const values = {
        ...readQuery(searchParams, endpoint.fields),
        ...(method === "POST" && (await readBody(request))),
      };
      lang = langOf(values);
      if (method === "POST") hint = encodingHint(values);
      return replyResponse(endpoint.answer(values), method);
    } catch (error) {
      const unreadable = error instanceof Refusal && STATUS_OF[error.code] === 422;
      return errorResponse(unreadable ? error.withHint(hint) : error, lang);
    }
  };
}
