// Points at the call or the loop that a slow program's cause is about. The cause itself was named by its call counts.
import type { Location } from "../../../lib/judge/protocol.js";
import type { Lang, Prose } from "../../../lib/prose.js";
import type { Outline } from "./outline.js";

const PLACES: Record<string, { at: "function" | "loop" | "call"; message: Prose }> = {
  "calls-past-cap": {
    at: "call",
    message: {
      en: "This is the search's call. It is still made when three rungs are in place.",
      ko: "탐색의 재귀 호출입니다. 가로선 3개를 놓은 뒤에도 이 호출이 실행됩니다.",
    },
  },
  "every-order": {
    at: "loop",
    message: {
      en: "This loop chooses the next rung. It should start where the last rung was put.",
      ko: "다음 가로선을 고르는 반복문입니다. 직전 가로선을 놓은 자리부터 시작해야 합니다.",
    },
  },
  "no-best-so-far": {
    at: "function",
    message: {
      en: "This is the search. It should return as soon as its count reaches the best so far.",
      ko: "탐색 함수입니다. 놓은 개수가 지금까지의 최솟값에 이르면 바로 return해야 합니다.",
    },
  },
  "replays-every-game": {
    at: "call",
    message: {
      en: "This call lists the choices. It should be made only for a move that is allowed.",
      ko: "말을 고르는 순서를 나열하는 호출입니다. 가능한 이동일 때만 호출해야 합니다.",
    },
  },
};

/** Nothing is named in a program with two searches, since the counts do not say whose they are. */
export function slowPlaces(outline: Outline, causes: readonly string[], lang: Lang): Location[] {
  const [search, other] = outline.searches;
  if (!search || other) return [];
  const looped = search.calls.filter((call) => outline.loopsAround(call).length > 0);
  const nodes = {
    function: [search.own],
    loop: looped.flatMap((call) => outline.loopsAround(call).slice(-1)),
    call: looped,
  };
  return causes.flatMap((id) => {
    const place = PLACES[id];
    return place
      ? nodes[place.at].map(({ line }): Location => ({ line, message: place.message[lang], source: "search" }))
      : [];
  });
}
