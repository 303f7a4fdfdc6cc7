import { type Board, clearedBy, tokenOf } from '../board';
import { compile } from '../compile';
import type { IdlePart } from '../results';
import { spaceOf } from '../search/search';
import { roomToExpand, type Space } from '../search/space';
import type { Setup } from '../setup';
import { partsOf, without } from './parts';

/** Compiling this many cells costs about as much as visiting a position. */
const CELLS_PER_POSITION = 16;

/** The parts without which just the same lines can be played. Gives nothing when out of budget. */
export function idlePartsOf(setup: Setup, space: Space, budget: number): IdlePart[] | undefined {
  const compileCost = (setup.terrain.length * setup.terrain[0].length) / CELLS_PER_POSITION;
  const allowance = { positions: budget };
  const idle: IdlePart[] = [];
  for (const part of partsOf(setup)) {
    allowance.positions -= compileCost;
    const board = compile(without(part, setup));
    if (!board || allowance.positions < 0) return undefined;
    if (hasEndlessStepper(board, setup)) continue;
    const isIdle = playsAlike(space, spaceOf(board), allowance);
    if (allowance.positions < 0) return undefined;
    if (isIdle) idle.push(part);
  }
  return idle;
}

/** A part that keeps the level valid is not idle. */
function hasEndlessStepper({ tokens }: Board, { arrows }: Setup): boolean {
  return tokens.some(
    ({ arrow, courses }) => arrows[arrow]?.steps && courses[0].route.end === 'endless',
  );
}

/** Plays every line on both boards at once, until their legal moves differ. */
function playsAlike(a: Space, b: Space, allowance: { positions: number }): boolean {
  const movesA = new Int32Array(roomToExpand(a.board));
  const movesB = new Int32Array(roomToExpand(b.board));
  const seen = new Set<number>();
  const waiting = [{ nodeA: 0, nodeB: 0, depth: 0, clearedA: 0, clearedB: 0 }];
  for (let pair = waiting.pop(); pair; pair = waiting.pop()) {
    const { nodeA, nodeB, depth, clearedA, clearedB } = pair;
    const end = a.expand(nodeA, depth, clearedA, movesA, 0);
    if (b.expand(nodeB, depth, clearedB, movesB, 0) !== end) return false;
    for (let i = 0; i < end; i += 2) {
      const { arrow } = a.board.tokens[tokenOf(movesA[i])];
      if (b.board.tokens[tokenOf(movesB[i])].arrow !== arrow) return false;
      const childA = a.follow(nodeA, depth, movesA[i], movesA[i + 1]);
      const childB = b.follow(nodeB, depth, movesB[i], movesB[i + 1]);
      const key = childA * 2 ** 26 + childB;
      if (seen.has(key)) continue;
      if (--allowance.positions < 0) return false;
      seen.add(key);
      waiting.push({
        nodeA: childA,
        nodeB: childB,
        depth: depth + 1,
        clearedA: clearedA + clearedBy(a.board, movesA[i]),
        clearedB: clearedB + clearedBy(b.board, movesB[i]),
      });
    }
  }
  return true;
}
