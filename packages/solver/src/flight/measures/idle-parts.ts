import type { IdlePart } from '../results';
import { spaceOf } from '../search/search';
import { roomToExpand, type Space } from '../search/space';
import { compile } from '../ways/compile';
import { type Model, tokenOf } from '../ways/model';
import type { Setup } from '../ways/setup';
import { partsOf, without } from './parts';

/** Compiling this many cells costs about as much as visiting a position. */
const CELLS_PER_POSITION = 16;

const PAIR = 2 ** 26;

/** The parts without which just the same lines can be played. Gives nothing when out of budget. */
export function idlePartsOf(setup: Setup, whole: Model, budget: number): IdlePart[] | undefined {
  const compileCost = (setup.terrain.length * setup.terrain[0].length) / CELLS_PER_POSITION;
  const space = spaceOf(whole);
  const allowance = { positions: budget };
  const idle: IdlePart[] = [];
  for (const part of partsOf(setup)) {
    allowance.positions -= compileCost;
    const model = compile(without(part, setup));
    if (!model || allowance.positions < 0) return undefined;
    // A part that keeps the level valid is not idle.
    if (!model.alwaysEnds) continue;
    const isIdle = playsAlike(space, spaceOf(model), allowance);
    if (allowance.positions < 0) return undefined;
    if (isIdle) idle.push(part);
  }
  return idle;
}

/** Plays every line on both boards at once, until their legal moves differ. */
function playsAlike(a: Space, b: Space, allowance: { positions: number }): boolean {
  const movesA = new Int32Array(roomToExpand(a.model));
  const movesB = new Int32Array(roomToExpand(b.model));
  // Each pair of nodes as one number. The loop reaches the pairs that are added as it runs.
  const pairs = new Set([0]);
  for (const pair of pairs) {
    if (pairs.size > allowance.positions) break;
    const end = a.expand(Math.floor(pair / PAIR), movesA, 0, PAIR);
    let isSame = b.expand(pair % PAIR, movesB, 0, PAIR) === end;
    for (let i = 0; i < end && isSame; i += 2) {
      isSame =
        a.model.tokens[tokenOf(movesA[i])].arrow === b.model.tokens[tokenOf(movesB[i])].arrow;
      pairs.add(movesA[i + 1] * PAIR + movesB[i + 1]);
    }
    if (isSame) continue;
    allowance.positions -= pairs.size;
    return false;
  }
  allowance.positions -= pairs.size;
  return true;
}
