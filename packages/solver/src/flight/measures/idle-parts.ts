import { EDGES_PER_PAUSE, START } from '../../graph/graph';
import { reportedAs, type Work } from '../../work';
import type { IdlePart } from '../results';
import { familiesBy, type Kin, kinOf } from '../search/kin';
import { spaceOf } from '../search/search';
import { roomToExpand, type Space } from '../search/space';
import { compiling } from '../ways/compile';
import type { Model } from '../ways/model';
import type { Setup } from '../ways/setup';
import { partsOf, without } from './parts';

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
): Work<IdlePart[] | undefined> {
  const compileCost = (setup.terrain.length * setup.terrain[0].length) / CELLS_PER_POSITION;
  const kin = kinOf(whole);
  const space = spaceOf(whole, []);
  const spent = { done: 0, total: budget };
  const idle: IdlePart[] = [];
  for (const part of partsOf(setup)) {
    spent.done += compileCost;
    const model = yield* reportedAs(compiling(without(part, setup)), () => ({ ...spent }));
    if (!model || spent.done > budget) return undefined;
    // A part that keeps the level valid is not idle.
    if (!model.alwaysEnds) continue;
    const [ours, theirs] = sharedKin(whole, kin, model);
    const original = ours.length > 0 ? spaceOf(whole, ours) : space;
    const isIdle = yield* playsAlike(original, spaceOf(model, theirs), spent);
    if (spent.done > budget) return undefined;
    if (isIdle) idle.push(part);
  }
  return idle;
}

/** The arrows that are kin on both boards, as the tokens of each. */
function sharedKin(whole: Model, kin: Kin, other: Model): [Kin, Kin] {
  if (kin.length === 0) return [kin, kin];
  const places = new Map<number, { family: number; token: number }>();
  for (const [family, tokens] of kinOf(other).entries()) {
    for (const token of tokens) places.set(other.tokens[token].arrow, { family, token });
  }
  const placeOf = (token: number) => places.get(whole.tokens[token].arrow);
  const ours = kin.flatMap((tokens) => familiesBy(tokens, (token) => placeOf(token)?.family));
  return [ours, ours.map((tokens) => tokens.flatMap((token) => placeOf(token)?.token ?? []))];
}

/** Plays every line on both boards at once, until their legal moves differ. */
function* playsAlike(a: Space, b: Space, spent: Spending): Work<boolean> {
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
      yield { done: Math.floor(spent.done) + pairs.size, total: spent.total };
    const end = a.expand(Math.floor(pair / PAIR), movesA, 0, PAIR);
    isSame = b.expand(pair % PAIR, movesB, 0, PAIR) === end;
    for (let i = 0; i < end && isSame; i += 2) {
      isSame = a.model.tokens[movesA[i]].arrow === b.model.tokens[movesB[i]].arrow;
      pairs.add(movesA[i + 1] * PAIR + movesB[i + 1]);
    }
  }
  spent.done += pairs.size;
  return isSame;
}
