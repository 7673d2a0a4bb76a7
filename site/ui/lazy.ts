import type { ReactiveControllerHost } from "lit";
import type { Lang, Prose } from "../../lib/prose.js";
import { inTime, type Pending, unreachable } from "./requests.js";

const UNLOADED: Prose = {
  en: "This view could not be loaded. Check your connection.",
  ko: "화면을 불러오지 못했습니다. 인터넷 연결을 확인해 주세요.",
};

/**
 * A browser may remember a failed import until the page is reloaded. The history entry brings everything back, but
 * only if the page itself comes, so the server is asked first.
 */
async function reloadIfReachable(): Promise<void> {
  const response = await inTime(fetch(location.pathname, { cache: "no-store" })).catch(() => undefined);
  if (response?.ok) location.reload();
}

/** Parts of the page that are fetched when they are first shown. */
export class Lazy<Value = unknown> {
  private readonly parts = new Map<string, { value?: Value; failed?: boolean }>();

  constructor(private readonly host: ReactiveControllerHost) {}

  get(name: string, load: () => Promise<Value>, lang: Lang): Pending<Value> {
    const settle = (part: { value?: Value; failed?: boolean }): void => {
      this.parts.set(name, part);
      this.host.requestUpdate();
    };
    const attempt = (): Promise<void> => inTime(load()).then((value) => settle({ value }));
    if (!this.parts.has(name)) {
      this.parts.set(name, {});
      attempt().catch(() => settle({ failed: true }));
    }
    const { value, failed } = this.parts.get(name) ?? {};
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
