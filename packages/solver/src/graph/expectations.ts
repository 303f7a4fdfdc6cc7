import type { Work } from '../work';
import { type Graph, inRuns, type Positions, START } from './graph';
import { isTight, type LiveGraph, newTrap } from './live-graph';
import { Scratch } from './scratch';
import {
  EFFORT,
  FRESH_LATER,
  RANDOM_WIN,
  SAFETY,
  SOLUTIONS,
  STEPS,
  SUMS,
  TIGHT,
  WIDTH,
} from './sums';

export type Expectations = ReturnType<typeof measuresOf>;

/** Finds the live positions and the measures, in one pass from the wins back to the start. */
export function* weighing<P extends Positions>(
  explored: Graph<P>,
  scratch = Scratch.NONE,
): Work<{ graph: LiveGraph<P>; measures: Expectations | undefined }> {
  const { positions, size, firstEdge, edges, order, progress } = explored;
  const floors = scratch.zeros(size);
  const traps = scratch.zeros(size);
  const graph = { positions, size, firstEdge, edges, order, progress, floors, traps };
  const sums = scratch.floatZeros(size * SUMS);
  yield* inRuns(graph, 'backwards', (from, end) => weigh(graph, sums, from, end));
  return { graph, measures: floors[START] === 0 ? undefined : measuresOf(sums, floors[START]) };
}

/** A lost position's sums are all 0, so fatal moves are added in too, with no branch to mispredict. */
function weigh(graph: LiveGraph, sums: Float64Array, from: number, to: number): void {
  const { positions, firstEdge, edges, order, floors, traps } = graph;
  for (let i = to - 1; i >= from; i--) {
    const node = order ? order[i] : i;
    const here = node * SUMS;
    const first = firstEdge[node];
    const end = firstEdge[node + 1];
    let steps = 0;
    let width = 0;
    let effort = 0;
    let safety = 0;
    let tight = 0;
    let freshLater = 0;
    let solutions = 0;
    let randomWin = 0;
    let floor = 1 << 29;
    let anyFloor = 0;
    let fatal = 0;
    let fatalMoves = 0;
    for (let edge = first; edge < end; edge += 2) {
      const child = edges[edge + 1];
      const there = child * SUMS;
      steps += sums[there + STEPS];
      width += sums[there + WIDTH];
      effort += sums[there + EFFORT];
      safety += sums[there + SAFETY];
      tight += sums[there + TIGHT];
      freshLater += sums[there + FRESH_LATER];
      solutions += sums[there + SOLUTIONS];
      randomWin += sums[there + RANDOM_WIN];
      const floorThere = floors[child];
      const isFatal = (floorThere - 1) >>> 31;
      fatal += isFatal;
      fatalMoves |= isFatal << edges[edge];
      anyFloor |= floorThere;
      const excess = (floorThere | (isFatal << 29)) - floor;
      floor += excess & (excess >> 31);
    }
    if (anyFloor === 0) {
      if (first < end || !positions.isWon(node)) continue;
      floors[node] = 2;
      sums[here + SOLUTIONS] = 1;
      sums[here + RANDOM_WIN] = 1;
      continue;
    }
    traps[node] = fatalMoves;
    let freshNext = 0;
    for (let edge = anyFloor & 1 ? first : end; edge < end; edge += 2) {
      const child = edges[edge + 1];
      if (floors[child] & 1) freshNext += newTrap(graph, child, node);
    }
    const legal = (end - first) >> 1;
    const safe = legal - fatal;
    const tightHere = +isTight(legal, safe);
    floors[node] = (floor & ~1) + 3 * tightHere;
    sums[here + STEPS] = 1 + steps / safe;
    sums[here + WIDTH] = legal + width / safe;
    sums[here + EFFORT] = (positions.piecesLeft(node) + 1) / (legal + 1) + effort / safe;
    sums[here + SAFETY] = safe / legal + safety / safe;
    sums[here + TIGHT] = tightHere + tight / safe;
    sums[here + FRESH_LATER] = (freshNext + freshLater) / safe;
    sums[here + SOLUTIONS] = solutions;
    sums[here + RANDOM_WIN] = randomWin / legal;
  }
}

function measuresOf(sums: Float64Array, floor: number) {
  const sum = (which: number) => sums[START * SUMS + which];
  const steps = sum(STEPS) || 1;
  return {
    width: sum(WIDTH) / steps,
    searchEffort: sum(EFFORT) / steps,
    safety: sum(STEPS) === 0 ? 1 : sum(SAFETY) / steps,
    tightShare: sum(TIGHT) / steps,
    freshShare: (sum(FRESH_LATER) + (floor & 1)) / steps,
    tightFloor: (floor >> 1) - 1,
    solutions: Math.min(sum(SOLUTIONS), Number.MAX_VALUE),
    randomWin: sum(RANDOM_WIN),
  };
}
