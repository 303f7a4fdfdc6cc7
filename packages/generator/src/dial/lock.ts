import { type DialLevel, type DialMove, Game, hexRing, legalMoves, tap } from '@arrow-exodus/core';
import { analyze } from '@arrow-exodus/solver';
import { Effort } from '../effort';
import { type Job, runJob } from '../job';
import { Random } from '../random';
import { anneal } from './anneal';
import { Editor } from './editor';
import { DIAL_FAMILIES, type DialFamily, shapesOf } from './families';
import { miss } from './gates';
import { Layout, sizeOf } from './layout';
import { blindSpans, parOf } from './measure';
import { checkOptions, type DialJobOptions } from './options';
import { pack } from './pack';
import type { DialResult, MeasuredDial } from './results';
import { HexGrid } from './shape';

/** Settings for `createDeepLock`. */
export interface DeepLockOptions extends DialJobOptions {
  /** Default 4. */
  readonly radius?: number;
}

export const LOCK_PIECES = 4;
const [A, B, C, D] = [0, 1, 2, 3];
const WITNESS: readonly DialMove[] = ['right', B, 'right', C, 'left', A, D];
const LONGEST_PIECE = 5;
const MOST_COVERAGE = 0.46;
const DEFAULT_BUDGET = 100_000;

/**
 * Finds four pieces A, B, C and D, in that order, none of them free at the start. One turn right
 * frees only B. A second frees only C, while A and D lock each other. Turning back frees A, then D.
 * That line is the witness; no line has fewer turns, and no state is blind.
 *
 * @remarks Advanced: one stage of `generateDial`.
 */
export async function createDeepLock(options: DeepLockOptions = {}): Promise<DialResult> {
  checkOptions(options, ['radius']);
  const { seed = 0, radius = 4, budget = DEFAULT_BUDGET } = options;
  const random = new Random(seed, 'lock');
  const effort = new Effort(budget);
  function* attempts(): Job<DialResult> {
    while (!effort.isSpent) {
      const family = options.family ?? random.pick(DIAL_FAMILIES);
      const lock = yield* findLock(HexGrid.of(radius), family, random, effort);
      if (lock) return { ok: true, ...lock, work: effort.work };
    }
    return miss('lock', effort.work);
  }
  return runJob(attempts(), options);
}

/** One attempt, from four random pieces. */
export function* findLock(
  grid: HexGrid,
  family: DialFamily,
  random: Random,
  effort: Effort,
): Job<MeasuredDial | undefined> {
  // A lock that is central and no larger than this leaves room for a level to grow round it.
  const shapes = (yield* shapesOf(grid, family, effort)).filter(
    ({ cells }) => cells.length <= LONGEST_PIECE && cells.every((cell) => hexRing(cell) <= 3),
  );
  const editor = yield* Editor.of(grid, { shapes, symmetry: 1, fixed: 0 }, random, effort);
  const neighbour = (layout: Layout) =>
    random.chance(0.3) ? editor.aim(layout) : editor.reshape(layout);
  const plan = { stage: 'lock', patience: 3000, temperature: 0.25, neighbour, cost: lockFaults };
  const start = yield* pack(new Layout(grid), LOCK_PIECES, editor, effort);
  if (start.pieces.length < LOCK_PIECES) return undefined;
  const { layout, cost } = yield* anneal(start, plan, random, effort);
  return cost === 0 ? certified(layout.toLevel()) : undefined;
}

const setOf = (...pieces: number[]) => pieces.reduce((set, piece) => set | (1 << piece), 0);

/** At each stage: the pieces left, the orientation, and the pieces that must be free. */
const STAGES = [
  [setOf(A, B, C, D), 0, setOf()],
  [setOf(A, B, C, D), 1, setOf(B)],
  [setOf(A, C, D), 1, setOf()],
  [setOf(A, C, D), 2, setOf(C)],
  [setOf(A, D), 2, setOf()],
  [setOf(A, D), 1, setOf(A)],
];

function lockFaults(layout: Layout): number {
  // No added piece can repair a blind state, so those count here.
  let faults = blindSpans(layout);
  faults += Math.max(0, layout.coveredCount - MOST_COVERAGE * layout.grid.cells.length) / 2;
  for (const [left, orientation, free] of STAGES) {
    faults += sizeOf(layout.free(left, orientation) ^ free);
  }
  return faults > 0 ? faults : (3 - parOf(layout).turns) / 2;
}

/** Checks each stage with core's trace, and has the solver prove that no line is shorter. */
function certified(level: DialLevel): MeasuredDial | undefined {
  const game = new Game(level);
  const blockerOf = (piece: number) => tap(level, game.state, piece).slide?.blocker?.piece;
  for (const move of WITNESS) {
    const free = legalMoves(level, game.state).filter((legal) => typeof legal === 'number');
    if (`${free}` !== (typeof move === 'number' ? `${move}` : '')) return undefined;
    if (move === 'left' && (blockerOf(A) !== D || blockerOf(D) !== A)) return undefined;
    game.tap(move);
  }
  const analysis = analyze(level);
  const isDeep = analysis.solvable && analysis.minTurns === 3 && analysis.blindStates === 0;
  return isDeep ? { level, witness: [...WITNESS], analysis } : undefined;
}
