// The dial generator: simulated annealing with random restarts. Each attempt starts from a random
// packing of the board, or from a level grown round a deep lock, and refines that.

import { checkLevel, type DialLevelJson, LevelError, OptionError } from '@arrow-exodus/core';
import {
  checkOptions,
  integerFrom,
  Random,
  runAsync,
  type Task,
} from '@arrow-exodus/core/internal';
import type { Scored } from '../anneal';
import { WorkBudget } from '../budget';
import { LEVEL_CHECKS, type LevelOptions } from '../options';
import { Bitboard, MOST_DIAL_PIECES } from './bitboard';
import { findLock, LOCK_PIECES } from './deep-lock';
import { grow, lockLine } from './grow';
import { blindSpans, isSolvable } from './measures';
import { Mutator, packPieces } from './mutations';
import {
  aRadius,
  type DialRequest,
  type GenerateDialOptions,
  REQUEST_CHECKS,
  readDialLevel,
} from './options';
import { chapterFor, type DialParameters, drawDialParameters, LOCK_CHAPTER } from './parameters';
import { refineBoard } from './refine';
import {
  beyondRepair,
  type DialResult,
  type DialTarget,
  dialFailure,
  finalDialResult,
  withAdditions,
} from './results';
import { shapesOf } from './shapes';

const DEFAULT_DIAL_BUDGET = 1_000_000;
/** A board with pieces already on it can be hopeless, and a designer is waiting. */
const DEFAULT_FILL_BUDGET = 300_000;
/** Any board that has all its pieces is nearer than one that lacks some. */
const MISSING_PIECE_COST = 1000;

/** One attempt's best board. */
interface Attempt extends Scored<Bitboard> {
  readonly target: DialTarget;
}

/**
 * Makes a dial level that is fair and meets the request, or says which requirement the nearest
 * board missed. The same options give the same level on every platform.
 */
export async function generateDial(given?: GenerateDialOptions): Promise<DialResult> {
  const checks = { ...REQUEST_CHECKS, radius: aRadius, symmetry: integerFrom(1, 3) };
  const options = checkOptions(given, checks);
  return runAsync(generateLevel(options), options);
}

function* generateLevel(options: GenerateDialOptions): Task<DialResult> {
  const chapter = chapterFor(options);
  const hasLock = chapter === LOCK_CHAPTER;
  const random = new Random(options.seed ?? 0, 'dial');
  const budget = new WorkBudget(options.budget ?? DEFAULT_DIAL_BUDGET);
  const best = yield* bestOf(budget, () => {
    const parameters = drawDialParameters(chapter, options, random);
    return hasLock
      ? buildOnLock(parameters, random, budget)
      : buildOn(new Bitboard(parameters.grid), parameters, random, budget);
  });
  if (!best) return dialFailure(hasLock ? 'lock' : 'pieces', budget.work);
  const witness = hasLock ? lockLine(best.state) : undefined;
  return yield* finalDialResult(best.state.toLevel(), best.target, budget, witness);
}

/**
 * Fills a designer's board, which may be empty, until it is fair and meets the request. The pieces
 * that are there stay as they are, first in the list.
 *
 * @throws {LevelError} if those pieces are invalid.
 */
export async function fillDial(
  board: Pick<DialLevelJson, 'radius'> & Partial<DialLevelJson>,
  given?: DialRequest & LevelOptions,
): Promise<DialResult> {
  const options = checkOptions(given, { ...REQUEST_CHECKS, ...LEVEL_CHECKS });
  if (board?.pieces === undefined) refuseMisspelt(board, options);
  const json: DialLevelJson = { rules: 'dial', pieces: [], ...board };
  aRadius(json.radius, 'radius');
  // A level needs a piece to be valid, so an empty board's other fields are read with a stand-in.
  const isEmpty = json.pieces?.length === 0;
  const standIn = { cells: [[0, 0] as const], dir: 0 };
  const level = readDialLevel(isEmpty ? { ...json, pieces: [standIn] } : json, options);
  return runAsync(fillLevel(isEmpty ? { ...level, pieces: [] } : level, options), options);
}

/** The level reader takes a field for a misspelling only while the one that was meant is absent. */
function refuseMisspelt(board: object, { ignoreFields }: LevelOptions): void {
  const problems = checkLevel({ rules: 'dial', ...board }).filter(
    ({ code, path }) => code === 'misspelt-field' && !ignoreFields?.includes(path),
  );
  if (problems.length > 0) throw new LevelError(problems);
}

function* fillLevel(level: DialLevelJson, options: DialRequest): Task<DialResult> {
  const start = Bitboard.of(level);
  const min = start.pieces.length;
  if (min > (options.pieces ?? min)) {
    throw new OptionError('pieces', `the board already has ${min}`, { min });
  }
  const settings = { ...options, radius: level.radius, ...(min > 0 && { symmetry: 1 }) };
  const chapter = chapterFor(settings);
  if (!isSolvable(start)) return beyondRepair('solvable');
  if (blindSpans(start) > 0) return beyondRepair('blindStates');

  const random = new Random(options.seed ?? 0, 'fill');
  const budget = new WorkBudget(options.budget ?? DEFAULT_FILL_BUDGET);
  const best = yield* bestOf(budget, () => {
    const { target, ...rest } = drawDialParameters(chapter, settings, random);
    const pieces = options.pieces ?? (min === 0 ? target.pieces : piecesToFill(start, target));
    return buildOn(start, { ...rest, target: { ...target, pieces } }, random, budget);
  });
  if (!best) return dialFailure('pieces', budget.work);
  return yield* finalDialResult(withAdditions(level, best.state), best.target, budget);
}

/** The preset's count, but at least a few more than are drawn, and no more than have room. */
function piecesToFill(start: Bitboard, { pieces }: DialTarget): number {
  const drawn = start.pieces.length;
  const room = Math.floor((start.grid.cells.length - start.coveredCount) / 3);
  return Math.min(Math.max(pieces, drawn + 4), drawn + Math.max(1, room), MOST_DIAL_PIECES);
}

/** Makes attempts until one meets its target or the budget is spent. */
function* bestOf(
  budget: WorkBudget,
  attempt: () => Task<Attempt | undefined>,
): Task<Attempt | undefined> {
  let best: Attempt | undefined;
  while (best?.cost !== 0 && !budget.isSpent) {
    budget.count();
    yield budget.progress('pack');
    const next = yield* attempt();
    if (next && (!best || next.cost < best.cost)) best = next;
  }
  return best;
}

function* buildOn(
  start: Bitboard,
  parameters: DialParameters,
  random: Random,
  budget: WorkBudget,
): Task<Attempt | undefined> {
  const fixed = start.pieces.length;
  const mutator = yield* mutatorFor(parameters, fixed, random, budget);
  const board = yield* packPieces(start, parameters.target.pieces, mutator, budget);
  if (board.pieces.length === 0) return undefined;
  // With nothing that it may edit, the first attempt is as good as any.
  if (fixed === parameters.target.pieces)
    return { state: board, cost: 0, target: parameters.target };
  return yield* refineIfComplete(board, parameters, mutator, random, budget);
}

function* buildOnLock(
  parameters: DialParameters,
  random: Random,
  budget: WorkBudget,
): Task<Attempt | undefined> {
  const { grid, family, target } = parameters;
  const lock = yield* findLock(grid, family, random, budget);
  if (!lock) return undefined;
  const shapes = yield* shapesOf(grid, family, budget);
  const grown = yield* grow(Bitboard.of(lock.level), target.pieces, shapes, random, budget);
  const mutator = yield* mutatorFor(parameters, LOCK_PIECES, random, budget);
  const finished = yield* refineIfComplete(grown, parameters, mutator, random, budget);
  // Otherwise every lock would open with the same two turns to the right.
  return random.chance(0.5) ? { ...finished, state: finished.state.mirrored() } : finished;
}

function* mutatorFor(
  parameters: DialParameters,
  fixed: number,
  random: Random,
  budget: WorkBudget,
): Task<Mutator> {
  const { grid, family, symmetry } = parameters;
  const shapes = yield* shapesOf(grid, family, budget);
  return yield* Mutator.of(grid, { shapes, symmetry, fixed }, random, budget);
}

function* refineIfComplete(
  board: Bitboard,
  { target }: DialParameters,
  mutator: Mutator,
  random: Random,
  budget: WorkBudget,
): Task<Attempt> {
  const missing = target.pieces - board.pieces.length;
  if (missing > 0) return { state: board, cost: MISSING_PIECE_COST * missing, target };
  return { ...(yield* refineBoard(board, target, mutator, random, budget)), target };
}
