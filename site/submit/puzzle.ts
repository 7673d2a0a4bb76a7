import { CannotJudge } from "../../judge/common/program.js";
import type { Candidate, Puzzle } from "../../judge/pipeline/settings.js";
import type { Case } from "../../lib/diagnosis.js";
import type { JudgeReply } from "../../lib/judge/protocol.js";
import type { Lang } from "../../lib/prose.js";
import type { PuzzlePage } from "../shell/puzzle-page.js";
import { type ApiRequest, ask } from "../ui/requests.js";

async function answerTo<Value>(request: ApiRequest, lang: Lang, signal: AbortSignal): Promise<Value> {
  const settled = await ask<Value>(request, lang, signal);
  signal.throwIfAborted();
  if ("value" in settled) return settled.value;
  throw new CannotJudge({ en: settled.failure.detail, ko: settled.failure.detail });
}

/** A puzzle's function, as the judge in the page reaches it. */
export function puzzleOverHttp(name: string, lang: Lang, signal: AbortSignal): Puzzle {
  const call = <Value>(request: ApiRequest): Promise<Value> => answerTo<Value>(request, lang, signal);
  return {
    name,
    ask: (body) => call<JudgeReply>({ url: `/api/${name}/judge`, body }),
    async drawCases(seed, count) {
      const params = { seed: `${seed}`, count: `${count}` };
      return (await call<{ cases: Case[] }>({ url: `/api/${name}/cases`, params })).cases;
    },
  };
}

/** Every puzzle with its samples, for programs that may be for any of them. */
export function candidatesOverHttp(
  pages: readonly PuzzlePage[],
  lang: Lang,
  signal: AbortSignal,
): Promise<Candidate[]> {
  const candidateOf = async ({ definition: { name, samples } }: PuzzlePage): Promise<Candidate> => {
    const solve = async (input: string): Promise<Case> => {
      const { answer } = await answerTo<Case>({ url: `/api/${name}`, params: { input } }, lang, signal);
      return { input, answer };
    };
    return { ...puzzleOverHttp(name, lang, signal), samples: await Promise.all(samples.map(solve)) };
  };
  return Promise.all(pages.map(candidateOf));
}
