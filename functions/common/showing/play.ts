import * as z from "zod/mini";
import type { MistakePlay } from "../../../lib/play.js";
import { Refusal } from "../../../lib/problem.js";
import type { Lang, Prose } from "../../../lib/prose.js";
import type { PuzzleTypes, Setup } from "../../../lib/puzzle.js";
import type { Backend, Question } from "../backend.js";
import { caseOf, solveWithin } from "../diagnosis/cases.js";
import { Deadline } from "../diagnosis/deadline.js";
import { merged } from "../diagnosis/fit.js";
import { changeNamed } from "../diagnosis/forms.js";
import { type Change, type MistakeSet, type SolvedCase, titleOf } from "../diagnosis/mistakes.js";
import type { Unchecked } from "../fields.js";
import { badOption, DEFAULT_LIMITS, type Field, type Fields, INPUT, LANG, lazy, readFields } from "../fields.js";
import { type Endpoint, jsonReply } from "../http/response.js";
import { type Asked, readQuestion } from "../solving.js";

const MAX_MISTAKES = 8;

const MISTAKE: Field<string[]> = {
  schema: lazy(() => z.array(z.string().check(z.maxLength(500))).check(z.minLength(1), z.maxLength(MAX_MISTAKES))),
  wants: { en: `a list of 1 to ${MAX_MISTAKES} ids of known mistakes`, ko: `흔한 실수의 id 1~${MAX_MISTAKES}개` },
  about: "The known mistakes that the program has, by their ids, or as a diagnosis's `play.mistake` names them.",
};

export interface PlayRequest {
  input: string;
  mistake: string[];
  lang: Lang;
}

export const PLAY_FIELDS: Fields<PlayRequest> = {
  input: { ...INPUT, about: `${INPUT.about} With \`mistake\`, the default is a small input that shows the first.` },
  mistake: MISTAKE,
  lang: LANG,
};

const CHANGED_RULES = new Refusal("bad-option", {
  en: "A mistake is played under the original problem's rules. Restore them, or leave out “mistake”.",
  ko: "실수는 원래 문제의 규칙에서만 재현할 수 있습니다. 규칙을 되돌리거나 “mistake”를 빼 주세요.",
});

const CONTRADICTION = new Refusal("bad-option", {
  en: "These mistakes change the same thing in different ways, so no one program has them all. Leave one out.",
  ko: "같은 곳을 서로 다르게 틀리는 실수들이라 한 코드에 함께 있을 수 없습니다. 하나를 빼 주세요.",
});

const TOO_SLOW = new Refusal("stopped", {
  en: "That program takes too long on this input to be played out. Try a smaller input.",
  ko: "이 입력에서는 틀린 코드가 너무 오래 걸려 끝까지 재현하지 못했습니다. 더 작은 입력을 넣어 보세요.",
});

const HARMLESS: Prose = {
  en: "That program prints the right answer on this input, so the input cannot catch it.",
  ko: "틀린 코드도 정답을 출력하므로, 이 입력으로는 실수를 찾을 수 없습니다.",
};

/** The question with its options as text, which is how boards take them. */
export function setupOf<T extends PuzzleTypes>({ puzzle, options }: Question<T>): Setup<T["puzzle"]> {
  return { puzzle, options: Object.fromEntries(Object.entries(options).map(([name, value]) => [name, `${value}`])) };
}

/** Reads a request that may name mistakes. If it does and has no puzzle, the first one's witness is the puzzle. */
export function readWithMistakes<T extends PuzzleTypes, Extra extends PlayRequest>(
  backend: Backend<T>,
  mistakeSet: MistakeSet<T>,
  fields: Fields<Extra>,
  request: Unchecked,
): Asked<T, Extra> & { changes: Change[] } {
  const { mistake = [] } = readFields({ mistake: MISTAKE }, { mistake: request.mistake });
  const changes = [...new Set(mistake)].map((name) => changeNamed(mistakeSet, name));
  if (changes.length === 0) return { ...readQuestion(backend, fields, request), changes };
  const hasPuzzle = ["input", ...backend.jsonFields].some((name) => (request[name] ?? undefined) !== undefined);
  const witness = hasPuzzle ? {} : { input: mistakeSet.probes.witnesses[changes[0].mistake.id] };
  const question = readQuestion(backend, fields, { ...request, ...witness });
  if (backend.definition.changedRules(setupOf(question)).length > 0) throw CHANGED_RULES;
  return { ...question, changes };
}

function editOf(changes: readonly Change[]): object {
  const together = changes.reduce<object | undefined>((all, { edit }) => all && merged(all, edit), {});
  if (!together) throw CONTRADICTION;
  return together;
}

function demonstrate<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  changes: readonly Change[],
  solved: SolvedCase<T>,
  deadline: Deadline,
): Omit<MistakePlay<T["move"]>, "input" | "answer" | "title" | "caption"> & { caption: Prose } {
  const outputWith = (some: readonly Change[]): number => mistakeSet.model(editOf(some)).print(solved.puzzle, deadline);
  const output = outputWith(changes);
  if (output === solved.answer) return { output, kind: "harmless", moves: solved.moves, caption: HARMLESS };
  // The caption is about one mistake, which should be one that matters on this input.
  const matters = (change: Change): boolean => outputWith(changes.filter((other) => other !== change)) !== output;
  const culprit = (changes.length > 1 && changes.find(matters)) || changes[0];
  return mistakeSet.demonstrate(editOf(changes), culprit, solved, deadline);
}

/** What the program with these mistakes does on the puzzle, or throws a `Refusal`. */
export function playOf<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  changes: readonly Change[],
  puzzle: T["puzzle"],
  lang: Lang,
): MistakePlay<T["move"]> {
  const deadline = new Deadline(DEFAULT_LIMITS.timeLimitMs);
  const solved = solveWithin(mistakeSet, puzzle, deadline.remainingMs);
  const shown = solved && deadline.attempt(() => demonstrate(mistakeSet, changes, solved, deadline));
  if (!shown) throw TOO_SLOW;
  const title = changes.map((change) => titleOf(change)[lang]).join(" · ");
  return { title, ...caseOf(solved), ...shown, caption: shown.caption[lang] };
}

export function playEndpoint<T extends PuzzleTypes>(backend: Backend<T>, mistakeSet: MistakeSet<T>): Endpoint {
  return {
    path: "/play",
    methods: ["GET", "POST"],
    summary: "What a program with known mistakes prints on an input, and the move at which it goes wrong",
    fields: { ...backend.optionFields, ...PLAY_FIELDS },
    answer(request) {
      if (!request.mistake) throw badOption("mistake", MISTAKE.wants);
      const { puzzle, changes, settings } = readWithMistakes(backend, mistakeSet, PLAY_FIELDS, request);
      return jsonReply(playOf(mistakeSet, changes, puzzle, settings.lang ?? "en"));
    },
  };
}
