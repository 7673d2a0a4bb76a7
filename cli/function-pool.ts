import { availableParallelism } from "node:os";
import { Tinypool } from "tinypool";
import { readBytes } from "../functions/common/http/request.js";
import { problemResponse } from "../functions/common/http/response.js";
import { Refusal } from "../lib/problem.js";
import type { Lang } from "../lib/prose.js";
import type { Answer, Call } from "./function-worker.js";

/** More threads than cores, so that a few long searches leave room for quick ones. */
const THREADS = Math.min(Math.max(2 * availableParallelism(), 6), 12);
const MAX_QUEUED = 128;
const LONGEST_WAIT_MS = 6000;

const BUSY = new Refusal("busy", {
  en: "The server has more requests than it can queue. Try again in a moment.",
  ko: "서버에 요청이 밀려 있습니다. 잠시 뒤에 다시 시도해 주세요.",
});

/** Runs the function bundles in worker threads, so that a long search holds up nothing else. */
export class FunctionPool {
  private readonly pool = new Tinypool({
    filename: new URL("worker.mjs", import.meta.url).href,
    minThreads: THREADS,
    maxThreads: THREADS,
  });

  async call(bundle: URL, request: Request, lang: Lang): Promise<Response> {
    const { url, method, signal } = request;
    const body = method === "POST" ? new Uint8Array(await readBytes(request)) : undefined;
    const startBy = Date.now() + LONGEST_WAIT_MS;
    const call: Call = { bundle: bundle.href, url, method, headers: [...request.headers], body, startBy };
    try {
      // The signal frees the thread of a search that nobody is waiting for.
      const answer: Answer | undefined =
        this.pool.queueSize < MAX_QUEUED ? await this.pool.run(call, { signal }) : undefined;
      if (answer) return new Response(answer.body.byteLength > 0 ? answer.body : null, answer);
      return problemResponse(BUSY, lang, { "retry-after": "1" });
    } catch (error) {
      // Nobody is left to read this reply.
      if (signal.aborted) return problemResponse(BUSY, lang);
      throw error;
    }
  }
}
