// An index outside an array may be real and still not be why a program fails. Making the array larger settles that.
import type { Location } from "../../../lib/judge/protocol.js";
import type { Lang, Prose } from "../../../lib/prose.js";
import { spliced } from "../../common/source.js";
import type { Outline } from "./outline.js";
import type { Trials } from "./trials.js";

/** More than either puzzle's largest side. */
const ROOM = 40;

const tooSmall = (arrays: string, cases: number): Prose => ({
  en: `Making ${arrays} larger makes it pass all ${cases} cases that we tried, so check the sizes here against the indices.`,
  ko: `${arrays} 배열을 더 크게 잡으면 시험해 본 입력 ${cases}개를 모두 통과합니다. 여기서 잡은 크기가 인덱스와 맞는지 보세요.`,
});

/** Where the arrays on these lines get their sizes, if larger ones cure the program. */
export async function smallArrays(
  outline: Outline,
  lines: readonly number[],
  trials: Trials,
  lang: Lang,
): Promise<Location[]> {
  const { root, types, language } = outline;
  const indexed = root
    .all(...types.accesses)
    .filter(({ line }) => lines.includes(line))
    .map((access) => outline.rootOf(access)?.text);
  const sizes = language.sizesIn?.(root).filter(({ array }) => indexed.includes(array)) ?? [];
  if (sizes.length === 0) return [];
  const larger = sizes.map(({ size: { start, end, text } }) => ({ start, end, text: `(${text}) + ${ROOM}` }));
  const { program } = await trials.build(spliced(root.source, larger));
  const cure = program && (await trials.cureBy({ program }));
  if (!cure?.isWhole) return [];
  const arrays = [...new Set(sizes.map(({ array }) => `\`${array}\``))].join(", ");
  const message = tooSmall(arrays, cure.failures + cure.others)[lang];
  return sizes.map(({ size: { line } }) => ({ line, message, source: "edit" }));
}
