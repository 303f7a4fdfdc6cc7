import type { DialLevelJson } from '@arrow-exodus/core';
import { Effort } from '../effort';
import { type Ignoring, ignoredIn } from '../ignored';
import { type AsyncJob, awaiting, type Job, runJob } from '../job';
import { badOption } from '../option-checks';
import { Random } from '../random';
import { authorLine, leftAfterStages, STAGE_ORIENTATIONS } from './author-line';
import { readDraft, withAdditions } from './draft';
import { DIAL_FAMILIES, shapesOf } from './families';
import { judge, miss } from './gates';
import { type Layout, type Placed, sizeOf, sweepOf } from './layout';
import { blindSpans, closedSides } from './measure';
import { checkOptions, type DialJobOptions } from './options';
import { wantedCells } from './pack';
import type { DialResult } from './results';
import { overlap, type Shape } from './shape';

/** Settings for `growDeepLevel`. */
export interface GrowOptions extends DialJobOptions {
  /** Pieces in the level, the lock's included. Default 12. */
  readonly pieces?: number;
}

const DEFAULT_BUDGET = 100_000;
/** In the middle of the band that the fairness gate allows. */
const SHARE_FREE_AT_START = 0.2;
/** A piece that is free too early is a worse choice than one that leaves the opening as it is. */
const FLAW = { earlyStage: 2, noBetterOpening: 1 };

/**
 * Packs the board round a lock from `createDeepLock` until the level is fair. The lock's pieces keep
 * their places in the list, and the author's turns (right, right, left) still clear the board.
 *
 * @remarks Advanced: one stage of `generateDial`.
 * @throws {LevelError} if the lock is invalid.
 */
export async function growDeepLevel(
  lock: DialLevelJson,
  options: GrowOptions = {},
): Promise<DialResult & Ignoring> {
  checkOptions(options, ['pieces']);
  const { level, layout: start } = readDraft(lock);
  const { seed = 0, pieces = 12, budget = DEFAULT_BUDGET } = options;
  if (pieces < level.pieces.length) badOption(`pieces: the lock alone has ${level.pieces.length}`);
  if (leftAfterStages(start).at(-1) !== 0) return miss('lock', 0);
  if (blindSpans(start) > 0) return miss('blindStates', 0);

  const random = new Random(seed, 'grow');
  const family = options.family ?? random.pick(DIAL_FAMILIES);
  const goal = { pieces, minTurns: 3, maxTurns: 3, waste: 1 };
  const effort = new Effort(budget);
  function* attempts(): AsyncJob<DialResult> {
    const shapes = yield* shapesOf(start.grid, family, effort);
    for (let best = start; ; ) {
      const layout = yield* grow(start, pieces, shapes, random, effort);
      if (layout.pieces.length >= best.pieces.length) best = layout;
      if (layout.pieces.length < pieces && !effort.isSpent) continue;
      const grown = withAdditions(level, best);
      const result = yield* awaiting(() =>
        judge(grown, goal, effort.work, options, authorLine(best)),
      );
      if (result.ok || effort.isSpent) return result;
    }
  }
  return { ...(await runJob(attempts(), options)), ...ignoredIn(lock) };
}

/** Adds pieces, the last to leave first, with a quota for each stage of the author's line. */
export function* grow(
  lock: Layout,
  pieces: number,
  shapes: readonly Shape[],
  random: Random,
  effort: Effort,
): Job<Layout> {
  effort.count();
  yield effort.progress('grow');
  const freeAtStart = Math.round(SHARE_FREE_AT_START * pieces);
  const locked = pieces - lock.pieces.length - freeAtStart;
  const quotas = [
    freeAtStart,
    Math.ceil(locked / 3),
    Math.round(locked / 3),
    Math.floor(locked / 3),
  ];
  let pool = random.shuffled(shapes);
  let layout = lock;
  // What a stage cannot place falls to the one before it.
  for (let stage = quotas.length - 1, due = 0; stage >= 0; stage--) {
    for (due += quotas[stage]; due > 0 && layout.pieces.length < pieces; due--) {
      yield effort.progress('grow');
      const taken = layout.covered();
      const room = wantedCells(layout, pieces) - layout.coveredCount;
      const length = Math.floor(room / (pieces - layout.pieces.length) + random.fraction());
      const misfit = ({ cells }: Shape) => Math.abs(cells.length - length);
      // The pool is ordered but never cut short: the last few pieces need its rarest shapes.
      pool = pool.filter(({ body }) => !overlap(body, taken));
      const ordered = pool.toSorted((a, b) => misfit(a) - misfit(b));
      const grown = yield* addAtStage(layout, stage, ordered, random, effort);
      if (!grown) break;
      layout = grown;
    }
  }
  return layout;
}

/** Adds a piece that leaves by this stage, and if possible no sooner. */
function* addAtStage(
  layout: Layout,
  stage: number,
  pool: readonly Shape[],
  random: Random,
  effort: Effort,
): Job<Layout | undefined> {
  const before = leftAfterStages(layout);
  const staying = layout.covered(before[stage]);
  const allowedOpening =
    stage > 1 ? Number.POSITIVE_INFINITY : Math.max(0, openingFaults(layout) - 1);
  const dirs = random.shuffled([0, 1, 2, 3, 4, 5]);
  let best: { layout: Layout; flaws: number } | undefined;
  for (const shape of pool) {
    for (const dir of dirs) {
      const placed: Placed = { shape, dir };
      if (overlap(sweepOf(placed, STAGE_ORIENTATIONS[stage]), staying)) continue;
      if (effort.isSpent) return best?.layout;
      if (effort.count()) yield effort.progress('grow');
      const grown = layout.plus(placed);
      const after = leftAfterStages(grown);
      if (after.some((left, i) => (left & layout.all) !== before[i])) continue;
      const leavesAt = after.findIndex((left) => left <= layout.all);
      if (leavesAt === 0 && stage > 0) continue;
      const flaws =
        FLAW.earlyStage * (stage - leavesAt) +
        FLAW.noBetterOpening * Math.max(0, openingFaults(grown) - allowedOpening);
      if ((best && flaws >= best.flaws) || blindSpans(grown) > 0) continue;
      if (flaws === 0) return grown;
      best = { layout: grown, flaws };
    }
  }
  return best?.layout;
}

/** Either first turn should free a piece, and the author's should free two. */
function openingFaults(layout: Layout): number {
  const locked = layout.settle(layout.all, 0);
  return closedSides(layout, locked) + Math.max(0, 2 - sizeOf(layout.free(locked, 1)));
}
