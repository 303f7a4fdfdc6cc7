import { tokensLeftAt } from '../ways/position';
import { isTight, type LiveGraph, NODE, newTrap, SAFE } from './live-graph';

// A position's sums: expected over the rest of the careful player's game, then the other measures.
const STEPS = 0;
const WIDTH = 1;
const SAFETY = 2;
const TIGHT = 3;
/** Without the position's own step: whether that is fresh depends on where the player came from. */
const FRESH_LATER = 4;
const SOLUTIONS = 5;
const RANDOM_WIN = 6;
const EFFORT = 7;
const SUMS = 8;

const NEVER = 1 << 29;

/** The measures, in one pass from the wins back to the start. */
export function expectationsOf(graph: LiveGraph) {
  const { firstEdge, safeEdges, ranks, rows, stride } = graph;
  const { model, keys } = graph.space;
  const sums = new Float64Array((ranks + 1) * SUMS);
  /** By rank: twice the tight floor, plus 1 if its own step is tight. */
  const floors = new Int32Array(ranks + 1);

  for (let rank = 1, edge = 0; rank <= ranks; rank++) {
    const here = rank * SUMS;
    const node = rows[rank * stride + NODE];
    const safe = rows[rank * stride + SAFE];
    const legal = (firstEdge[node + 1] - firstEdge[node]) >> 1;
    if (legal === 0) {
      sums[here + SOLUTIONS] = 1;
      sums[here + RANDOM_WIN] = 1;
      continue;
    }
    let steps = 0;
    let width = 0;
    let effort = 0;
    let safety = 0;
    let tight = 0;
    let freshLater = 0;
    let freshNext = 0;
    let floor = NEVER;
    let solutions = 0;
    let randomWin = 0;
    for (const end = edge + safe; edge < end; edge++) {
      const child = safeEdges[edge];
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
      if (floorThere & 1) freshNext += newTrap(graph, child, rank);
      const excess = floorThere - floor;
      floor += excess & (excess >> 31);
    }
    const tightHere = +isTight(legal, safe);
    floors[rank] = (floor & ~1) + 3 * tightHere;
    sums[here + STEPS] = 1 + steps / safe;
    sums[here + WIDTH] = legal + width / safe;
    const left = tokensLeftAt(model, keys, node * model.words);
    sums[here + EFFORT] = (left + 1) / (legal + 1) + effort / safe;
    sums[here + SAFETY] = safe / legal + safety / safe;
    sums[here + TIGHT] = tightHere + tight / safe;
    sums[here + FRESH_LATER] = (freshNext + freshLater) / safe;
    sums[here + SOLUTIONS] = solutions;
    sums[here + RANDOM_WIN] = randomWin / legal;
  }
  return measuresOf(sums.subarray(ranks * SUMS), floors[ranks]);
}

function measuresOf(sums: Float64Array, floor: number) {
  const steps = sums[STEPS] || 1;
  return {
    width: sums[WIDTH] / steps,
    searchEffort: sums[EFFORT] / steps,
    safety: sums[STEPS] === 0 ? 1 : sums[SAFETY] / steps,
    tightShare: sums[TIGHT] / steps,
    freshShare: (sums[FRESH_LATER] + (floor & 1)) / steps,
    tightFloor: floor >> 1,
    solutions: Math.min(sums[SOLUTIONS], Number.MAX_VALUE),
    randomWin: sums[RANDOM_WIN],
  };
}
