import { CannotJudge } from "../../judge/common/program.js";
import type { Puzzle } from "../../judge/pipeline/settings.js";
import type { Case } from "../../lib/diagnosis.js";
import type { JudgeReply } from "../../lib/judge/protocol.js";
import type { Lang } from "../../lib/prose.js";
import { type ApiRequest, ask } from "../ui/requests.js";

/** A puzzle's function, as the judge in the page reaches it. */
export function puzzleOverHttp(name: string, lang: Lang, signal: AbortSignal): Puzzle {
  async function call<Value>(request: ApiRequest): Promise<Value> {
    const settled = await ask<Value>(request, lang, signal);
    signal.throwIfAborted();
    if ("value" in settled) return settled.value;
    throw new CannotJudge({ en: settled.failure.detail, ko: settled.failure.detail });
  }

  return {
    name,
    ask: (body) => call<JudgeReply>({ url: `/api/${name}/judge`, body }),
    async drawCases(seed, count) {
      const params = { seed: `${seed}`, count: `${count}` };
      return (await call<{ cases: Case[] }>({ url: `/api/${name}/cases`, params })).cases;
    },
  };
}
