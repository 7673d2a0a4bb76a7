// Follows a yut program's printed total back to its gains, and replays those on the true board.
import type { OwnPlay, YutPlay } from "../../../lib/judge/own-play.js";
import { sum } from "../../../lib/numbers.js";
import { JUDGE, type YutMove } from "../../../lib/yut/rules.js";
import { type Copy, eventsOn, type Printed, type Subject, type TraceEvent } from "../trace.js";
import { withScoresTraced } from "./instrumenting.js";
import { bestGame, type Fault, gainsOf, gamesScoring, type Step } from "./replay.js";

/** How many inputs are traced at most, and how many of the passed ones must replay as legal games. */
const INPUTS = { failed: 4, passed: 4, legal: 2 };

/** The additions behind a total. The first gain has no line if the total starts from it. */
type Chain = { gain: number; line: number | null }[];

/** Which additions are the score. They come in reverse if the program adds a gain to the best of the rest. */
interface Reading {
  track: number;
  isReversed: boolean;
}

interface Traced extends Printed {
  rolls: number[];
  events: TraceEvent[];
}

const rollsOf = ({ input }: Printed): number[] => input.trim().split(/\s+/).map(Number);

async function traced(copy: Copy, run: Printed): Promise<Traced | undefined> {
  const events = await eventsOn(copy, run);
  return events && { ...run, rolls: rollsOf(run), events };
}

/** The chain at the moment when the printed total was first kept as the best. */
function chainOf({ events, output }: Traced, { track, isReversed }: Reading): Chain | undefined {
  const kept = events.find(({ kind, numbers }) => kind === "keep" && numbers[0] === track && numbers[1] === output);
  if (!kept) return undefined;
  const pairs = kept.numbers.slice(2);
  const added: Chain = pairs.flatMap((line, at) => (at % 2 ? [] : { line, gain: pairs[at + 1] }));
  const start = output - sum(added.map(({ gain }) => gain));
  const chain = start > 0 ? [{ gain: start, line: null }, ...added] : added;
  return chain.length > JUDGE.rolls ? undefined : isReversed ? chain.toReversed() : chain;
}

const movesOf = (game: readonly Step[]): YutMove[] => game.map(({ move }) => move);
const lengthOf = ([game = []]: readonly Step[][]): number => gainsOf(movesOf(game)).length;

function gamesOf({ rolls }: Traced, chain: Chain, ...allowed: Fault[]): Step[][] {
  return gamesScoring(
    rolls,
    chain.map(({ gain }) => gain),
    allowed,
  );
}

function isLegal(run: Traced, reading: Reading, ...allowed: Fault[]): boolean {
  const chain = chainOf(run, reading);
  return chain !== undefined && lengthOf(gamesOf(run, chain, ...allowed)) === chain.length;
}

/** The way of reading the additions under which the inputs that the program gets right are legal games. */
async function readingOf(copy: Copy, passed: readonly Printed[]): Promise<Reading | undefined> {
  const runs: Traced[] = [];
  // Varied rolls make a chain that is legal by chance unlikely.
  const variety = (run: Printed): number => Math.min(new Set(rollsOf(run)).size, 4);
  for (const run of passed.toSorted((one, other) => variety(other) - variety(one)).slice(0, INPUTS.passed)) {
    const latest = await traced(copy, run);
    if (!latest) return undefined;
    runs.push(latest);
    const tracks = new Set(latest.events.flatMap(({ kind, numbers }) => (kind === "keep" ? numbers[0] : [])));
    const readings = [...tracks].flatMap((track) => [false, true].map((isReversed) => ({ track, isReversed })));
    // A wrong program may reach the right total by a game with a fault. A chain that is no game at all is misread.
    const reading = readings.find(
      (one) =>
        runs.filter((each) => isLegal(each, one)).length >= INPUTS.legal &&
        runs.every((each) => isLegal(each, one, "lands-on-piece", "skips-roll")),
    );
    if (reading) return reading;
  }
  return undefined;
}

type Finding = Pick<YutPlay, "finding" | "moves" | "step" | "missed" | "isOnlyWay">;

const faultsIn = (game: readonly Step[]): number => game.filter(({ fault }) => fault).length;
const firstFault = (game: readonly Step[]): number => game.findIndex(({ fault }) => fault);

/** Of the games that all break one rule, the one that breaks it least and latest. */
function brokenRule(finding: Fault, games: readonly Step[][]): Finding {
  const [game] = games.toSorted((one, other) => faultsIn(one) - faultsIn(other) || firstFault(other) - firstFault(one));
  const step = firstFault(game);
  const isOnlyWay = games.every((other) => firstFault(other) === step && other[step].move.to === game[step].move.to);
  return { finding, moves: movesOf(game), step, isOnlyWay };
}

/** Where a chain leaves the rules. It gives nothing if different faults would account for it equally well. */
function faultOf(run: Traced, chain: Chain): Finding | undefined {
  const faults: Fault[] = ["lands-on-piece", "skips-roll"];
  const fitting = faults.filter((fault) => lengthOf(gamesOf(run, chain, fault)) === chain.length);
  if (fitting.length > 0) {
    return fitting.length === 1 ? brokenRule(fitting[0], gamesOf(run, chain, fitting[0])) : undefined;
  }
  const legal = gamesOf(run, chain);
  if (lengthOf(gamesOf(run, chain, ...faults)) > lengthOf(legal)) return undefined;
  const moves = movesOf(legal[0]);
  return { finding: "wrong-gain", moves, step: moves.length, isOnlyWay: chain.length === JUDGE.rolls };
}

/** How far the program followed the best game, whose running totals its tracer had as the goal. */
function missedMove({ events }: Traced, { track }: Reading, moves: YutMove[], best: readonly YutMove[]): Finding {
  const reached = events.findLast(({ kind, numbers }) => kind === "reach" && numbers[0] === track)?.numbers[1] ?? 0;
  // Every game begins with the same move, which a program need not add.
  const missed = Math.max(
    1,
    best.findIndex((_, turn) => sum(gainsOf(best.slice(0, turn))) >= reached),
  );
  const hasAll = reached === sum(gainsOf(best));
  return hasAll ? { finding: "rejects-solution", moves } : { finding: "misses-move", moves, missed };
}

function playOf(run: Traced, reading: Reading, hasGoal: boolean): YutPlay | undefined {
  const { input, answer, output, rolls } = run;
  const chain = chainOf(run, reading);
  if (!chain) return undefined;
  const best = bestGame(rolls);
  const isTooLow = hasGoal && output < answer && !reading.isReversed;
  const found = isLegal(run, reading)
    ? isTooLow && missedMove(run, reading, movesOf(gamesOf(run, chain)[0]), best)
    : faultOf(run, chain);
  if (!found) return undefined;

  const { moves, step } = found;
  const lineOf = (turn: number): number | null => chain[gainsOf(moves.slice(0, turn)).length]?.line ?? null;
  const lines = moves.map(({ points }, turn) => (points ? lineOf(turn) : null));
  const line = (step === undefined ? undefined : lineOf(step)) ?? lines.findLast(Boolean) ?? undefined;
  return { puzzle: "yut", input, answer, output, ...found, gains: chain.map(({ gain }) => gain), best, lines, line };
}

/** The copy whose additions can be read: one running total, or else a score for each piece, numbered from 0 or 1. */
async function readableCopy(
  { root, tracing, build, passed }: Subject,
  goal: readonly number[],
): Promise<{ copy: Copy; reading: Reading } | undefined> {
  for (const firstPiece of [undefined, 0, 1]) {
    const source = withScoresTraced(root, tracing, goal, firstPiece);
    const copy = source && (await build(source));
    const reading = copy && (await readingOf(copy, passed));
    if (reading) return { copy, reading };
  }
  return undefined;
}

export async function yutPlayOf(subject: Subject): Promise<OwnPlay | undefined> {
  const tried = subject.failed.slice(0, INPUTS.failed);
  const tooLow = tried.find(({ output, answer }) => output < answer);
  const bestGains = tooLow ? gainsOf(bestGame(rollsOf(tooLow))) : [];
  const goal = bestGains.map((_, at) => sum(bestGains.slice(0, at + 1)));
  const readable = await readableCopy(subject, goal);
  if (!readable) return undefined;

  const { copy, reading } = readable;
  const plays: YutPlay[] = [];
  for (const run of tried) {
    const latest = await traced(copy, run);
    const play = latest && playOf(latest, reading, run === tooLow);
    if (!play) continue;
    // A roll that scores nothing leaves room for a fault to pass for another, so a second input has to agree.
    const agreeing = plays.find(({ finding }) => finding === play.finding);
    if (agreeing) return agreeing;
    if (play.step === undefined || play.gains.length === JUDGE.rolls) return play;
    plays.push(play);
  }
  return plays.length === 1 && tried.length === 1 ? plays[0] : undefined;
}
