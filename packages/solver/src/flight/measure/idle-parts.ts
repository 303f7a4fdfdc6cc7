import { reportedAs, type Task } from '@arrow-exodus/core/internal';
import { EDGES_PER_PAUSE, START } from '../../graph/graph';
import { searchProgress } from '../../meter';
import { compileModel } from '../compile/compile';
import type { Model } from '../compile/model';
import type { Setup } from '../compile/setup';
import type { IdlePart } from './parts';
import { partsOf, without } from './parts';
import { type PositionStore, roomToExpand } from './position-store';
import { storeOf } from './search';
import { classesBy, type SymmetryClasses, symmetryClassesOf } from './symmetry';

/** Compiling this many cells costs about as much as visiting a position. */
const CELLS_PER_POSITION = 16;

const PAIR = 2 ** 26;

interface Spending {
  done: number;
  readonly total: number;
}

/** The parts without which just the same lines can be played. Gives nothing when out of budget. */
export function* idlePartsOf(
  setup: Setup,
  whole: Model,
  budget: number,
): Task<IdlePart[] | undefined> {
  const compileCost = (setup.terrain.length * setup.terrain[0].length) / CELLS_PER_POSITION;
  const classes = symmetryClassesOf(whole);
  const store = storeOf(whole, []);
  const spent = { done: 0, total: budget };
  const idle: IdlePart[] = [];
  for (const part of partsOf(setup)) {
    spent.done += compileCost;
    const model = yield* reportedAs(compileModel(without(part, setup)), () =>
      searchProgress(spent.done, budget),
    );
    if (!model || spent.done > budget) return undefined;
    // A part that keeps the level valid is not idle.
    if (!model.alwaysEnds) continue;
    const [ours, theirs] = sharedClasses(whole, classes, model);
    const original = ours.length > 0 ? storeOf(whole, ours) : store;
    const isIdle = yield* playsAlike(original, storeOf(model, theirs), spent);
    if (spent.done > budget) return undefined;
    if (isIdle) idle.push(part);
  }
  return idle;
}

/** The arrows that are kin on both boards, as the pieces of each. */
function sharedClasses(
  whole: Model,
  classes: SymmetryClasses,
  other: Model,
): [SymmetryClasses, SymmetryClasses] {
  if (classes.length === 0) return [classes, classes];
  const places = new Map<number, { symmetryClass: number; piece: number }>();
  for (const [symmetryClass, pieces] of symmetryClassesOf(other).entries()) {
    for (const piece of pieces) places.set(other.pieces[piece].arrow, { symmetryClass, piece });
  }
  const placeOf = (piece: number) => places.get(whole.pieces[piece].arrow);
  const ours = classes.flatMap((pieces) =>
    classesBy(pieces, (piece) => placeOf(piece)?.symmetryClass),
  );
  return [ours, ours.map((pieces) => pieces.flatMap((piece) => placeOf(piece)?.piece ?? []))];
}

/** Plays every line on both boards at once, until their legal moves differ. */
function* playsAlike(a: PositionStore, b: PositionStore, spent: Spending): Task<boolean> {
  const movesA = new Int32Array(roomToExpand(a.model));
  const movesB = new Int32Array(roomToExpand(b.model));
  const run = Math.ceil(EDGES_PER_PAUSE / 4 / a.moveCount);
  // Each pair of nodes as one number. The loop reaches the pairs that are added as it runs.
  const pairs = new Set([START * PAIR + START]);
  let isSame = true;
  let played = 0;
  for (const pair of pairs) {
    if (!isSame || spent.done + pairs.size > spent.total) break;
    if (played++ % run === 0)
      yield searchProgress(Math.floor(spent.done) + pairs.size, spent.total);
    const end = a.expand(Math.floor(pair / PAIR), movesA, 0, PAIR);
    isSame = b.expand(pair % PAIR, movesB, 0, PAIR) === end;
    for (let i = 0; i < end && isSame; i += 2) {
      isSame = a.model.pieces[movesA[i]].arrow === b.model.pieces[movesB[i]].arrow;
      pairs.add(movesA[i + 1] * PAIR + movesB[i + 1]);
    }
  }
  spent.done += pairs.size;
  return isSame;
}
