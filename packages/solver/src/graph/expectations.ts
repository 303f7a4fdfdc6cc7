// The exact measures, by backward induction: dynamic programming from the wins back to the start.
//
// A position is live if it is won or has a move to a live one. The careful player picks evenly
// among such moves, so whatever is summed over the rest of their game is the position's own step
// plus the mean over its live children. One pass, with children before parents, gives every measure
// at once.
import type { Task } from '@arrow-exodus/core/internal';
import { type Graph, inRuns, type Positions, START } from './graph';
import { isFresh, isTight, type LiveGraph } from './live-graph';
import { Scratch } from './scratch';

export type Expectations = ReturnType<typeof measuresOf>;

/** Finds the live positions and the measures, in one pass from the wins back to the start. */
export function* evaluateGraph<P extends Positions>(
  explored: Graph<P>,
  scratch = new Scratch(),
): Task<{ graph: LiveGraph<P>; measures: Expectations | undefined }> {
  const { positions, size, firstEdge, edges, order, progress, reach = size } = explored;
  const floors = scratch.zeros('floors', size);
  const traps = scratch.zeros('traps', size);
  const graph = { positions, size, firstEdge, edges, order, progress, floors, traps };
  const ring = -1 >>> Math.clz32(reach);
  const sums = scratch.floats(8 * (Math.min(size, ring) + 2)).fill(0, 0, 8);
  yield* inRuns(graph, 'backwards', (from, end) => evaluate(graph, sums, ring, from, end));
  return { graph, measures: floors[START] === 0 ? undefined : measuresOf(sums, floors[START]) };
}

/**
 * A position has a row of eight sums: six expected over the rest of the careful player's game, then
 * two other measures. Their places are written as numbers, since a bundle turns named constants
 * into variables. Nodes that are a whole `ring` apart take turns in one row, which keeps the rows
 * in the processor's cache. Lost positions have a first row of zeros, so that fatal moves are added
 * in too, with no branch to mispredict.
 */
function evaluate(
  graph: LiveGraph,
  sums: Float64Array,
  ring: number,
  from: number,
  to: number,
): void {
  const { positions, firstEdge, edges, order, floors, traps } = graph;
  const hasBitPerMove = positions.moveCount <= 32;
  for (let i = to - 1; i >= from; i--) {
    const node = order ? order[i] : i;
    const here = ((node & ring) + 1) << 3;
    const first = firstEdge[node];
    const end = firstEdge[node + 1];
    let steps = 0;
    let width = 0;
    let effort = 0;
    let safety = 0;
    let tight = 0;
    // Without the position's own step: whether that is fresh depends on where the player came from.
    let freshLater = 0;
    let solutions = 0;
    let randomWin = 0;
    let floor = 1 << 29;
    let anyFloor = 0;
    let fatal = 0;
    let fatalMoves = 0;
    for (let edge = first; edge < end; edge += 2) {
      const child = edges[edge | 1];
      const floorThere = floors[child];
      const isFatal = (floorThere - 1) >>> 31;
      const there = (((child & ring) + 1) << 3) & (isFatal - 1);
      steps += sums[there];
      width += sums[there | 1];
      effort += sums[there | 2];
      safety += sums[there | 3];
      tight += sums[there | 4];
      freshLater += sums[there | 5];
      solutions += sums[there | 6];
      randomWin += sums[there | 7];
      fatal = (fatal + isFatal) | 0;
      fatalMoves |= isFatal << edges[edge];
      anyFloor |= floorThere;
      const excess = (floorThere | (isFatal << 29)) - floor;
      floor = (floor + (excess & (excess >> 31))) | 0;
    }
    if (anyFloor === 0) {
      if (first < end || !positions.isWon(node)) continue;
      floors[node] = 2;
      sums.fill(0, here, here + 6).fill(1, here + 6, here + 8);
      continue;
    }
    traps[node] = fatalMoves;
    let freshNext = 0;
    for (let edge = anyFloor & 1 ? first : end; edge < end; edge += 2) {
      const child = edges[edge | 1];
      const added = traps[child] & ~fatalMoves;
      if (hasBitPerMove) freshNext += floors[child] & ((added | -added) >>> 31);
      else freshNext += +isFresh(graph, child, node);
    }
    const legal = (end - first) >> 1;
    const safe = legal - fatal;
    const tightHere = +isTight(legal, safe);
    floors[node] = (floor & ~1) + 3 * tightHere;
    sums[here] = 1 + steps / safe;
    sums[here | 1] = legal + width / safe;
    sums[here | 2] = (positions.piecesLeft(node) + 1) / (legal + 1) + effort / safe;
    sums[here | 3] = safe / legal + safety / safe;
    sums[here | 4] = tightHere + tight / safe;
    sums[here | 5] = (freshNext + freshLater) / safe;
    sums[here | 6] = solutions;
    sums[here | 7] = randomWin / legal;
  }
}

function measuresOf(sums: Float64Array, floor: number) {
  const sum = (place: number) => sums[8 * (START + 1) + place];
  const steps = sum(0) || 1;
  return {
    width: sum(1) / steps,
    searchEffort: sum(2) / steps,
    safety: sum(0) === 0 ? 1 : sum(3) / steps,
    tightShare: sum(4) / steps,
    freshShare: (sum(5) + (floor & 1)) / steps,
    tightFloor: (floor >> 1) - 1,
    solutions: Math.min(sum(6), Number.MAX_VALUE),
    randomWin: sum(7),
  };
}
