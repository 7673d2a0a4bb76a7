import * as z from "zod/mini";
import { verdictOf } from "../../../lib/api.js";
import { readMoves } from "../../../lib/moves.js";
import { BY_HAND, type MistakePlay, PLAY_HEADINGS, PRINTS } from "../../../lib/play.js";
import { joinProse, type Lang } from "../../../lib/prose.js";
import type { PuzzleDefinition, PuzzleTypes, Scene } from "../../../lib/puzzle.js";
import type { Backend } from "../backend.js";
import type { MistakeSet } from "../diagnosis/mistakes.js";
import { DEFAULT_LIMITS, type Fields, lazy } from "../fields.js";
import { type Line, type Picture, svgOf } from "../http/picture.js";
import type { Endpoint } from "../http/response.js";
import { PLAY_FIELDS, type PlayRequest, playOf, readWithMistakes, setupOf } from "./play.js";

const PICTURE_FIELDS: Fields<PlayRequest & { moves: string; step: number; hideAnswer: boolean }> = {
  ...PLAY_FIELDS,
  moves: {
    schema: lazy(() => z.string()),
    wants: { en: "the moves, as text", ko: "움직임을 적은 문자열" },
    about: "A try by hand to draw instead: added rungs as `2 1, 4 3`, or the piece that takes each roll as `1 1 2 1`.",
  },
  step: {
    schema: lazy(() => z.int().check(z.minimum(0))),
    wants: { en: "a whole number from 0 up", ko: "0 이상의 정수" },
    about: "The step of the replay to draw. Default: a mistake's marked move, or else the end.",
  },
  hideAnswer: {
    schema: lazy(() => z.boolean()),
    wants: { en: "true or false", ko: "true 또는 false" },
    about: "Draw the puzzle without its answer, its solution or a mistake's play.",
  },
};

/** Some moves to draw, and the lines that say what they are. */
interface Showing<Move> extends Pick<Scene<unknown, Move>, "moves" | "step" | "marked" | "cells"> {
  lines: Line[];
  /** Its moves do not lead to the answer, so the picture has to say what they come to. */
  isNarrated?: boolean;
}

function showingPlay<Move>(definition: PuzzleDefinition, play: MistakePlay<Move>, lang: Lang): Showing<Move> {
  const { title, output, kind, moves, marked, cells, caption } = play;
  const lines = [
    { text: title },
    { text: `${PLAY_HEADINGS[kind][lang]}. ${caption}`, role: "prose" },
    { text: `${PRINTS[lang]}: ${output}`, role: kind === "harmless" ? "" : "wrong" },
  ];
  return { moves, marked, cells, step: marked === undefined ? undefined : definition.stepShowing(marked), lines };
}

/** The rules that were changed are always stated, because the answer would mislead without them. */
function pictureOf<T extends PuzzleTypes>(
  backend: Backend<T>,
  scene: Scene<T["puzzle"], T["move"]>,
  { lines, isNarrated }: Showing<T["move"]>,
  lang: Lang,
): Picture {
  const { definition } = backend;
  const changed = definition.changedRules(scene);
  const narration = isNarrated || scene.step !== undefined ? [definition.narrate(scene)] : [];
  const sentences = changed.map(({ en, ko }) => ({ en: `${en}.`, ko: `${ko}.` }));
  return {
    title: definition.title[lang],
    drawing: definition.draw({ ...scene, allTrails: scene.step === undefined }, lang),
    description: [joinProse(definition.describe(scene), ...sentences)[lang], ...lines.map(({ text }) => text)].join(
      " ",
    ),
    caption: [
      ...[...changed, ...backend.legend(scene)].map((line) => ({ text: line[lang] })),
      ...narration.map((line) => ({ text: line[lang], role: "prose" })),
      ...lines,
    ],
  };
}

export function pictureEndpoint<T extends PuzzleTypes>(backend: Backend<T>, mistakeSet: MistakeSet<T>): Endpoint {
  const { definition } = backend;
  return {
    path: "/picture.svg",
    methods: ["GET"],
    summary: "The board with its solution, a mistake's play or a try by hand, as a self-contained image",
    fields: { ...backend.optionFields, ...PICTURE_FIELDS },
    answer(request) {
      const { changes, settings, ...question } = readWithMistakes(backend, mistakeSet, PICTURE_FIELDS, request);
      const { hideAnswer, lang = "en" } = settings;
      const setup = setupOf(question);
      const own = readMoves(definition.moves, setup, settings.moves ?? "");
      const report = hideAnswer ? undefined : backend.search(question, "fast", [], DEFAULT_LIMITS);

      function choose(): Showing<T["move"]> {
        if (own.length > 0) return { moves: own, lines: [{ text: BY_HAND[lang] }], isNarrated: true };
        if (!report) return { moves: [], lines: [] };
        if (changes.length === 0) return { moves: backend.solutionOf(report), lines: [] };
        return showingPlay(definition, playOf(mistakeSet, changes, setup.puzzle, lang), lang);
      }
      const showing = choose();
      showing.lines.push({ text: verdictOf(report)[lang] });
      const step = settings.step ?? showing.step;
      const whole = { ...setup, ...showing };
      const scene = { ...whole, step: step && Math.min(step, definition.steps(whole)) };
      const body = svgOf(pictureOf(backend, scene, showing, lang), lang);
      return { body, type: "image/svg+xml; charset=utf-8", repeatable: report?.stoppedBy !== "time" };
    },
  };
}
