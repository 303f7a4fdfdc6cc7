// Generate and test, with feedback. Carve a board, measure it cheaply, and steer the next one by how
// it missed. Only a board that seems to meet the request is parsed and held to it in full.

import { type FlightLevel, type FlightLevelJson, parseLevel } from '@arrow-exodus/core';
import { OptionError, Random, type Task } from '@arrow-exodus/core/internal';
import type { Estimates, Interval } from '@arrow-exodus/solver';
import { PAUSE, WorkBudget } from '../budget';
import { type Band, distanceFrom } from '../requirements/bands';
import { type Bounds, type Findings, missesOf } from '../requirements/misses';
import { carve } from './carving/carve';
import { SHORTEST_GOOD_ARROW } from './carving/partial-board';
import { type DenseDraft, draftOf } from './draft';
import type { DenseRequest } from './request';
import type { DenseLevel, DenseMiss, DenseResult } from './results';
import { type Readings, Steering } from './steering';

/** A finished board, with the means to measure it. Those depend on what parts it has. */
export interface DenseCandidate<Analysis> {
  readonly json: FlightLevelJson;
  /** The cells of the shape that arrows and parts cover. */
  readonly covered: number;
  /** Its moves, in the rounds in which they come free. */
  readonly waves: readonly (readonly number[])[];
  /** Bounds on the fewest moves that win. With parts, only if a requirement needs them. */
  readonly minMoves: Bounds | undefined;
  /** How many of the kinds of part and the traps that were asked for found no place. */
  readonly missingParts: number;
  /** What `estimate` says from so many games, or nothing if they cost too much. */
  sample(games: number): Task<Estimates | undefined>;
  prove(level: FlightLevel): Task<ProvedFacts<Analysis>>;
}

/** What is known for certain about a candidate. */
export interface ProvedFacts<Analysis>
  extends Pick<DenseLevel<Analysis>, 'witness' | 'analysis' | 'traps'> {
  /** The facts that requirements are judged on, besides the analysis and the estimate. */
  readonly findings?: Findings;
  readonly trapMiss?: DenseMiss;
}

/** Turns freshly carved arrows into a candidate. It is all that the two entries do differently. */
export type Finish<Analysis> = (
  draft: DenseDraft,
  random: Random,
) => Task<DenseCandidate<Analysis>>;

interface Attempt<Analysis> {
  readonly candidate: DenseCandidate<Analysis>;
  readonly readings: Readings;
  /** The figures from all `GAMES`, if they were played. */
  readonly estimate?: Estimates;
  /** How far it is from meeting the request: 0 if it seems to. */
  readonly shortfall: number;
  /** How far it is from what we would like besides: long arrows, and room to spare in its band. */
  readonly flaws: number;
}

interface Judged<Analysis> {
  readonly made: DenseLevel<Analysis>;
  readonly misses: DenseMiss[];
}

/** As many as `verify` plays, and the same ones, so that the two agree on a band. */
const GAMES = 100;
/** Enough to steer by. */
const FEW_GAMES = 10;
/** After so many boards that meet the request but have flaws, the best of them will do. */
const MOST_FLAWED_BOARDS = 12;

/** The arrow lengths of a shipped game's boards, which a rectangle of `leastArea` cells can always have. */
const GOOD_LENGTHS = { leastArea: 400, meanLength: 8, stubShare: 0.2 };

/**
 * The first board that meets the request, or the nearest if none does. A miss always has a nearest
 * board, so even a request that is known to be `impossible` gets one attempt.
 */
export function* searchBoards<Analysis extends Findings | undefined>(
  request: DenseRequest,
  finish: Finish<Analysis>,
  impossible: DenseMiss | undefined,
): Task<DenseResult<Analysis>> {
  const budget = new WorkBudget(impossible ? 1 : request.budget);
  const steering = new Steering(request);
  function* inStage<Result>(stage: string, task: Task<Result>): Task<Result> {
    yield budget.progress(stage);
    return yield* budget.run(task);
  }

  let nearest: Attempt<Analysis> | undefined;
  let best: Judged<Analysis> | undefined;
  let patience = MOST_FLAWED_BOARDS;
  for (; !budget.isSpent && best?.misses.length !== 0; budget.work++) {
    const random = new Random(request.seed, budget.work + 1);
    const made = yield* inStage('build', attempt(request, steering, finish, random));
    if (!made) continue;
    steering.update(made.readings);
    if (!nearest || isNearer(made, nearest)) nearest = made;
    if (made.shortfall === 0) patience--;
    const mayTryMore = patience > 0 && budget.work + 1 < budget.limit;
    if (nearest.shortfall > 0 || (nearest.flaws > 0 && mayTryMore)) continue;

    const judged = yield* inStage('prove', judge(nearest, request));
    if (!best || judged.misses.length < best.misses.length) best = judged;
    nearest = undefined;
  }
  best ??= nearest && (yield* inStage('prove', judge(nearest, request)));
  if (!best) {
    const cause = `no arrow of ${request.minLength} cells found room in the shape`;
    throw new OptionError('minLength', cause);
  }

  const { work } = budget;
  const misses = impossible ? [impossible] : best.misses;
  if (misses.length === 0) return { ok: true, ...best.made, work };
  const message = misses.map((miss) => miss.message).join('; ');
  return { ok: false, gate: misses[0].gate, message, misses, nearest: best.made, work };
}

function isNearer(a: Attempt<unknown>, b: Attempt<unknown>): boolean {
  return a.shortfall === b.shortfall ? a.flaws < b.flaws : a.shortfall < b.shortfall;
}

/** Builds and measures one board. Nothing if not even one arrow found room. */
function* attempt<Analysis>(
  request: DenseRequest,
  steering: Steering,
  finish: Finish<Analysis>,
  random: Random,
): Task<Attempt<Analysis> | undefined> {
  const { requirements, leastCells, shape } = request;
  const { arrows } = yield* carve(request, steering.parameters, random);
  if (arrows.length === 0) return undefined;
  const candidate = yield* finish(draftOf(shape, arrows), random);
  const { json, covered, waves } = candidate;

  const sampled = (['searchEffort', 'decoys'] as const).filter((name) => requirements[name]);
  const rough = sampled.length > 0 ? yield* candidate.sample(FEW_GAMES) : undefined;
  const isNear = rough && sampled.every((name) => mayBeIn(requirements[name], rough[name]));
  const estimate = isNear ? yield* candidate.sample(GAMES) : undefined;
  const { searchEffort, decoys } = estimate ?? rough ?? {};
  const readings: Readings = {
    covered,
    arrows: json.arrows.length,
    moves: candidate.minMoves?.high ?? json.arrows.length,
    waves: waves.length,
    freeAtStart: waves[0].length,
    searchEffort: searchEffort?.mean,
    decoys: decoys?.mean,
  };

  let shortfall = candidate.missingParts + Math.max(0, 1 - covered / leastCells);
  for (const name of ['arrows', 'waves', 'freeAtStart', 'searchEffort'] as const) {
    shortfall += shareOutside(requirements[name], readings[name]);
  }
  shortfall += shareOutside(request.moves, readings.moves);
  // `decoys` is never known exactly, so its whole interval has to be inside the band.
  shortfall += intervalOutside(requirements.decoys, decoys, 1);
  // Other sample games should put the search effort in its band too.
  const flaws = intervalOutside(requirements.searchEffort, searchEffort, 2);
  return { candidate, readings, estimate, shortfall, flaws: flaws + flawsInLengths(json, request) };
}

/** Whether more games are worth playing, by the inner half of a rough interval. */
function mayBeIn(band: Band | undefined, { mean, low, high }: Interval): boolean {
  return distanceFrom(band, mean) <= (high - low) / 4;
}

/** How far a value is outside a band, from 0 to 1, so that measures of any size can be added. */
function shareOutside(band: Band | undefined, value: number | undefined): number {
  const distance = value === undefined ? 0 : distanceFrom(band, value);
  return distance && distance / (distance + (value as number));
}

/** As `shareOutside`, for the ends of an interval that is widened by a factor. */
function intervalOutside(band: Band | undefined, found: Interval | undefined, factor: number) {
  if (!found) return 0;
  const { mean, low, high } = found;
  const outside = (end: number) => shareOutside(band, Math.max(0, mean + factor * (end - mean)));
  return Math.max(outside(low), outside(high));
}

/** Short arrows are a flaw, unless the shape or the request leaves no choice. */
function flawsInLengths({ arrows }: FlightLevelJson, request: DenseRequest): number {
  const { shape, maxLength, hasParts, style, requirements } = request;
  const isCountBound =
    request.moves || requirements.arrows || requirements.searchEffort || requirements.waves;
  const isRoomy = shape.area >= GOOD_LENGTHS.leastArea && shape.area === shape.width * shape.height;
  const isFree = !hasParts && !isCountBound && maxLength === shape.area && style !== 'winding';
  if (!isRoomy || !isFree) return 0;
  const lengths = arrows.map(({ tail = [] }) => 1 + tail.length);
  const meanLength = lengths.reduce((sum, length) => sum + length) / lengths.length;
  const stubShare =
    lengths.filter((length) => length < SHORTEST_GOOD_ARROW).length / lengths.length;
  return (
    Math.max(0, 1 - meanLength / GOOD_LENGTHS.meanLength) +
    Math.max(0, stubShare - GOOD_LENGTHS.stubShare)
  );
}

/** Holds a board to the whole request, as `verify` would. */
function* judge<Analysis extends Findings | undefined>(
  { candidate, estimate: known }: Attempt<Analysis>,
  { shape, requirements, leastCells }: DenseRequest,
): Task<Judged<Analysis>> {
  const level = parseLevel(candidate.json);
  yield PAUSE;
  const { witness, analysis, traps, findings, trapMiss } = yield* candidate.prove(level);
  // Where one proof did not fit its budget, those of a hundred games will not either.
  const isTooCostly = findings?.trap?.verdict === 'out-of-budget';
  const estimate = known ?? (isTooCostly ? undefined : yield* candidate.sample(GAMES));
  const fill = candidate.covered / shape.area;

  const facts = { ...estimate, ...analysis, ...findings, minMoves: candidate.minMoves };
  const misses: DenseMiss[] = missesOf(level, facts, requirements);
  if (trapMiss) misses.push(trapMiss);
  if (candidate.covered < leastCells) {
    const message = `the nearest board covers ${candidate.covered} cells, not ${leastCells}; more waves or a wider range of lengths cover more`;
    misses.push({ gate: 'fill', message, found: fill });
  }
  return { made: { level, witness, analysis, estimate, fill, traps }, misses };
}
