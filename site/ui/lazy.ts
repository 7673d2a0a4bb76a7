import type { ReactiveControllerHost } from "lit";
import { inTime } from "../../lib/in-time.js";
import type { Lang, Prose } from "../../lib/prose.js";
import { type Pending, unreachable } from "./requests.js";

const UNLOADED: Prose = {
  en: "This view could not be loaded. Check your connection.",
  ko: "화면을 불러오지 못했습니다. 인터넷 연결을 확인해 주세요.",
};

/**
 * A browser may remember a failed import until the page is reloaded. A reload keeps the user's work, but offline it
 * would show the browser's error page, so check first that the server answers.
 */
async function reloadIfReachable(): Promise<void> {
  const response = await inTime(fetch(location.pathname, { cache: "no-store" })).catch(() => undefined);
  if (response?.ok) location.reload();
}

/** Parts of the page that are fetched when they are first shown. */
export class Lazy<Value = unknown> {
  private readonly parts = new Map<unknown, { value?: Value; failed?: boolean }>();

  constructor(private readonly host: ReactiveControllerHost) {}

  /** Starts to `load` the part the first time that its `key` is asked for. */
  get(key: unknown, load: () => Promise<Value>, lang: Lang): Pending<Value> {
    const settle = (part: { value?: Value; failed?: boolean }): void => {
      this.parts.set(key, part);
      this.host.requestUpdate();
    };
    const attempt = (): Promise<void> => inTime(load()).then((value) => settle({ value }));
    if (!this.parts.has(key)) {
      this.parts.set(key, {});
      attempt().catch(() => settle({ failed: true }));
    }
    const { value, failed } = this.parts.get(key) ?? {};
    const retry = async (): Promise<void> => {
      settle({});
      await attempt().catch(() => {
        settle({ failed: true });
        return reloadIfReachable();
      });
    };
    return failed ? { failure: unreachable(UNLOADED[lang]), retry } : { value };
  }
}
