import * as z from "zod/mini";
import { type Settings, verdictOf } from "../../../lib/api.js";
import { readMoves } from "../../../lib/moves.js";
import { BY_HAND, type MistakePlay, PLAY_HEADINGS, PRINTS } from "../../../lib/play.js";
import { joinProse, type Lang, type Prose } from "../../../lib/prose.js";
import type { PuzzleDefinition, PuzzleTypes, Scene } from "../../../lib/puzzle.js";
import type { Backend, Question } from "../backend.js";
import type { MistakeSet } from "../diagnosis/mistakes.js";
import { DEFAULT_LIMITS, type Fields, lazy } from "../fields.js";
import { type Line, type Picture, svgOf } from "../http/picture.js";
import type { Endpoint } from "../http/response.js";
import { PLAY_FIELDS, type PlayRequest, playOf, readWithMistakes, setupOf } from "./play.js";

type PictureRequest = PlayRequest & { moves: string; mode: "before" | "try"; step: number; hideAnswer: boolean };
type Searching<T extends PuzzleTypes> = Pick<
  Settings<T["strategy"], T["switch"]>,
  "strategy" | "rules" | "timeLimitMs" | "maxNodes"
>;

const PICTURE_FIELDS: Fields<PictureRequest> = {
  ...PLAY_FIELDS,
  moves: {
    schema: lazy(() => z.string()),
    wants: { en: "the moves, as text", ko: "움직임을 적은 문자열" },
    about: "A try by hand to draw instead: added rungs as `2 1, 4 3`, or the piece that takes each roll as `1 1 2 1`.",
  },
  mode: {
    schema: lazy(() => z.enum(["before", "try"])),
    wants: { en: "“before” or “try”", ko: "“before” 또는 “try”" },
    about: "Either one draws the puzzle as it was given, in place of its solution.",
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
  /** The limit that stopped a further search for these moves. */
  stoppedBy?: string;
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

const overCap = (moves: number): Prose => ({
  en: `The cap is not enough. Without it, here is a way with ${moves}.`,
  ko: `한도를 넘습니다. ${moves}개로는 이렇게 됩니다.`,
});

/** The solution or, as on the page, the one that a cap rules out. */
function showingSolution<T extends PuzzleTypes>(
  backend: Backend<T>,
  { puzzle, options }: Question<T>,
  report: T["report"],
  lang: Lang,
): Showing<T["move"]> {
  const uncapped = backend.uncapped?.(options, report);
  if (!uncapped) return { moves: backend.solutionOf(report), lines: [] };
  const beyond = backend.search({ puzzle, options: uncapped }, "fast", [], DEFAULT_LIMITS);
  const moves = backend.solutionOf(beyond);
  const lines = moves.length > 0 ? [{ text: overCap(moves.length)[lang], role: "prose" }] : [];
  return { moves, lines, stoppedBy: beyond.stoppedBy };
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
  // Where there are several solutions, the one that is drawn depends on the search.
  const { strategy, rules, timeLimitMs, maxNodes } = backend.settingsFields;
  const fields = { ...PICTURE_FIELDS, strategy, rules, timeLimitMs, maxNodes };
  return {
    path: "/picture.svg",
    methods: ["GET"],
    summary: "The board with its solution, a mistake's play or a try by hand, as a self-contained image",
    fields: { ...backend.optionFields, ...fields },
    answer(request) {
      const { changes, settings, ...question } = readWithMistakes<T, PictureRequest & Searching<T>>(
        backend,
        mistakeSet,
        fields,
        request,
      );
      const { hideAnswer, mode, strategy = "fast", rules = [], lang = "en" } = settings;
      const { timeLimitMs = DEFAULT_LIMITS.timeLimitMs, maxNodes = DEFAULT_LIMITS.maxNodes } = settings;
      const setup = setupOf(question);
      const own = readMoves(definition.moves, setup, settings.moves ?? "");
      const report = hideAnswer
        ? undefined
        : backend.search(question, strategy, rules, { timeLimitMs, maxNodes, trace: 0 });

      function choose(): Showing<T["move"]> {
        if (own.length > 0) return { moves: own, lines: [{ text: BY_HAND[lang] }], isNarrated: true };
        if (!report || mode) return { moves: [], lines: [], isNarrated: mode !== undefined };
        if (changes.length === 0) return showingSolution(backend, question, report, lang);
        return showingPlay(definition, playOf(mistakeSet, changes, setup.puzzle, lang), lang);
      }
      const showing = choose();
      showing.lines.push({ text: verdictOf(report)[lang] });
      const step = settings.step ?? showing.step;
      const whole = { ...setup, ...showing };
      const scene = { ...whole, step: step && Math.min(step, definition.steps(whole)) };
      const body = svgOf(pictureOf(backend, scene, showing, lang), lang);
      return {
        body,
        type: "image/svg+xml; charset=utf-8",
        repeatable: ![report?.stoppedBy, showing.stoppedBy].includes("time"),
      };
    },
  };
}
