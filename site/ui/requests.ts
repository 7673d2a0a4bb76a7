import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Params } from "../../lib/api.js";
import { inTime } from "../../lib/in-time.js";
import type { Problem } from "../../lib/problem.js";
import type { Lang, Prose } from "../../lib/prose.js";
import { LONGEST_QUERY, queryOf } from "./links.js";

export interface ApiRequest {
  url: string;
  params?: Params;
  /** Sent by POST, as JSON. */
  body?: object;
}

/** The API's own problem document, or one made here for a request that got none. */
export type Failure = Problem<string>;

export type Settled<Value> = { value: Value } | { failure: Failure; retryAfterMs?: number };

export const UNREACHABLE: Prose = {
  en: "The server did not answer. Check your connection, and try again.",
  ko: "서버가 응답하지 않습니다. 연결을 확인하고 다시 시도해 주세요.",
};
const RATE_LIMITED: Prose = {
  en: "Too many requests have come from your network in the last few minutes.",
  ko: "최근 몇 분 동안 같은 네트워크에서 온 요청이 너무 많습니다.",
};

export const unreachable = (detail: string, status = 0): Failure => ({
  status,
  title: "No Answer",
  code: "unreachable",
  detail,
});

function send({ url, params = {}, body }: ApiRequest, signal: AbortSignal): Promise<Response> {
  const { input, ...options } = params;
  const query = queryOf(params);
  if (!body && query.length <= LONGEST_QUERY) return fetch(query ? `${url}?${query}` : url, { signal });
  // With no Content-Type of its own, a POST from another origin needs no preflight.
  return fetch(`${url}?${queryOf(options)}`, { method: "POST", body: JSON.stringify(body ?? { input }), signal });
}

/** Makes one request, and gives up on a response or a body that does not come in time. It never rejects. */
export async function ask<Value>(request: ApiRequest, lang: Lang, signal: AbortSignal): Promise<Settled<Value>> {
  // AbortSignal.any is newer than the browsers that we support.
  const aborter = new AbortController();
  const abort = (): undefined => void aborter.abort();
  if (signal.aborted) abort();
  signal.addEventListener("abort", abort);
  const response = await inTime(send(request, aborter.signal)).catch(abort);
  const json = response && (await inTime(response.json()).catch(abort));
  if (response?.ok && json) return { value: json };

  const status = response?.status ?? 0;
  const retryAfterMs = 1000 * (Number(response?.headers.get("retry-after")) || 0);
  if (status === 429) {
    const failure = { status, title: "Too Many Requests", code: "rate-limited", detail: RATE_LIMITED[lang] };
    return { failure, retryAfterMs };
  }
  if (json?.code && json.detail) return json.code === "busy" ? { failure: json, retryAfterMs } : { failure: json };
  return { failure: unreachable(UNREACHABLE[lang], status) };
}

/** How a request stands. With neither a value nor a failure it is still under way. */
export interface Pending<Value> {
  value?: Value;
  failure?: Failure;
  /** The server asked us to slow down, and we will try again by ourselves. */
  retrying?: boolean;
  retry?(): void;
}

interface Entry {
  state: Pending<unknown>;
  aborter: AbortController;
  wanted: boolean;
}

/** The waits between retries. Together they outlast the rate limit's window of three minutes. */
const RETRY_WAITS_MS = [2000, 4000, 15_000, 45_000, 120_000];

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * A component's requests. Those that its latest update did not ask for are aborted. Responses are stored by request,
 * so a late response to an older input cannot replace a newer one.
 */
export class Requests implements ReactiveController {
  private readonly entries = new Map<string, Entry>();

  /** A request waits `settleMs` before it leaves, so that typing does not send one for every key. */
  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly settleMs: number,
  ) {
    host.addController(this);
  }

  get<Value>(request: ApiRequest, lang: Lang): Pending<Value> {
    const key = JSON.stringify([request, lang]);
    let entry = this.entries.get(key);
    if (!entry) {
      entry = { state: {}, aborter: new AbortController(), wanted: true };
      this.entries.set(key, entry);
      void this.run(entry, request, lang);
    }
    entry.wanted = true;
    return entry.state as Pending<Value>;
  }

  hostUpdated(): void {
    for (const [key, entry] of this.entries) {
      if (!entry.wanted) {
        entry.aborter.abort();
        this.entries.delete(key);
      }
      entry.wanted = false;
    }
  }

  hostDisconnected(): void {
    for (const { aborter } of this.entries.values()) aborter.abort();
    this.entries.clear();
  }

  private async run(entry: Entry, request: ApiRequest, lang: Lang): Promise<void> {
    const { signal } = entry.aborter;
    const show = (state: Pending<unknown>): void => {
      entry.state = state;
      this.host.requestUpdate();
    };
    // What broke one request has usually broken the others. The next update asks for each of them afresh.
    const retry = (): void => {
      for (const [key, { state }] of this.entries) if (state.retry) this.entries.delete(key);
      this.host.requestUpdate();
    };
    for (let attempt = 0, waitMs = this.settleMs; ; attempt++) {
      await sleep(waitMs);
      const settled = await ask(request, lang, signal);
      if (signal.aborted) return;
      if ("value" in settled) return show(settled);
      const { failure, retryAfterMs } = settled;
      if (retryAfterMs === undefined || attempt === RETRY_WAITS_MS.length) {
        // Asking again cannot mend a bad input or option.
        return show([400, 413, 422].includes(failure.status) ? { failure } : { failure, retry });
      }
      show({ failure, retrying: true });
      waitMs = retryAfterMs || RETRY_WAITS_MS[attempt];
    }
  }
}
