// How an address names a mistake: by its id, and after a dot the form of it that a diagnosis fitted.
import { Refusal } from "../../../lib/problem.js";
import { quoted } from "../../../lib/prose.js";
import type { PuzzleTypes } from "../../../lib/puzzle.js";
import { type Change, changesOf, type MistakeSet, presetOf } from "./mistakes.js";

/** An edit's field names and values, joined by dots. An index would change whenever a form was added, and break links. */
const spelt = (edit: object): string =>
  JSON.stringify(edit)
    .match(/[\w+-]+/g)
    ?.join(".") ?? "";

export function nameOf({ mistake, edit, title }: Change): string {
  // A form with a title of its own keeps that title only under a name of its own.
  return spelt(edit) === spelt(mistake.edit) && !title ? mistake.id : `${mistake.id}.${spelt(edit)}`;
}

/** The inverse of `nameOf`. It throws a `Refusal` for any other name. */
export function changeNamed<T extends PuzzleTypes>(mistakeSet: MistakeSet<T>, name: string): Change {
  const [id, ...form] = name.split(".");
  const mistake = mistakeSet.mistakes.find((candidate) => candidate.id === id);
  if (mistake && form.length === 0) return presetOf(mistake);
  // A form may hold a constant that the program printed.
  const constants = form.map(Number).filter(Number.isInteger);
  const found = mistake && changesOf({ mistakes: [mistake] }, constants).find((change) => nameOf(change) === name);
  if (found) return found;
  if (mistakeSet.causes.some((cause) => cause.id === id)) {
    throw new Refusal("bad-option", {
      en: `${quoted(id)} causes a time-out or a crash, so it has no play to show. Name a mistake that gives a wrong answer.`,
      ko: `${quoted(id)}: 시간 초과나 런타임 에러의 원인이라 게임판에 보여 줄 수 없습니다. 오답을 내는 실수를 골라 주세요.`,
    });
  }
  const catalogue = `/mistakes/${mistakeSet.definition.name}.json`;
  throw new Refusal("bad-option", {
    en: `${quoted(name)} is not a known mistake of this puzzle. The ids are in ${catalogue}.`,
    ko: `${quoted(name)}: 이 문제에는 없는 실수입니다. 쓸 수 있는 id는 ${catalogue}에 있습니다.`,
  });
}
