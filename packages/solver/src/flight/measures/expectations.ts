import type { Graph } from '../search/explore';
import { isTight, Steps } from './steps';

// A position's row: expected sums over the rest of the careful player's game, then the rest.
const STEPS = 0;
const WIDTH = 1;
const SAFETY = 2;
const TIGHT = 3;
/** Without the position's own step: whether that is fresh depends on where the player came from. */
const FRESH_LATER = 4;
const FLOOR = 5;
const SOLUTIONS = 6;
const RANDOM_WIN = 7;
const ROW = 8;

/** The measures of a graph of live positions, in one pass from the wins back to the start. */
export function expectationsOf(graph: Graph) {
  const { size, firstEdge, edges } = graph;
  const steps = new Steps(graph);
  const rows = new Float64Array(size * ROW);
  const tightAt = new Array<boolean>(size);

  for (let position = 0; position < size; position++) {
    const row = position * ROW;
    const legal = steps.legalAt(position);
    const safe = steps.standOn(position);
    tightAt[position] = isTight(legal, safe);
    if (legal === 0) {
      rows[row + SOLUTIONS] = 1;
      rows[row + RANDOM_WIN] = 1;
      continue;
    }
    let length = 0;
    let width = 0;
    let safety = 0;
    let tight = 0;
    let fresh = 0;
    let floor = Number.POSITIVE_INFINITY;
    let solutions = 0;
    let randomWin = 0;
    for (let edge = firstEdge[position]; edge < firstEdge[position + 1]; edge += 2) {
      const child = edges[edge + 1];
      if (child < 0) continue;
      const from = child * ROW;
      length += rows[from + STEPS];
      width += rows[from + WIDTH];
      safety += rows[from + SAFETY];
      tight += rows[from + TIGHT];
      fresh += rows[from + FRESH_LATER] + (tightAt[child] && steps.hasNewTrap(child) ? 1 : 0);
      if (rows[from + FLOOR] < floor) floor = rows[from + FLOOR];
      solutions += rows[from + SOLUTIONS];
      randomWin += rows[from + RANDOM_WIN];
    }
    const tightHere = tightAt[position] ? 1 : 0;
    rows[row + STEPS] = 1 + length / safe;
    rows[row + WIDTH] = legal + width / safe;
    rows[row + SAFETY] = safe / legal + safety / safe;
    rows[row + TIGHT] = tightHere + tight / safe;
    rows[row + FRESH_LATER] = fresh / safe;
    rows[row + FLOOR] = tightHere + floor;
    rows[row + SOLUTIONS] = solutions;
    rows[row + RANDOM_WIN] = randomWin / legal;
  }

  const start = (size - 1) * ROW;
  const length = rows[start + STEPS];
  const mean = (sum: number) => (length === 0 ? 0 : sum / length);
  return {
    width: mean(rows[start + WIDTH]),
    safety: length === 0 ? 1 : mean(rows[start + SAFETY]),
    tightShare: mean(rows[start + TIGHT]),
    freshShare: mean(rows[start + FRESH_LATER] + (tightAt[size - 1] ? 1 : 0)),
    tightFloor: rows[start + FLOOR],
    solutions: Math.min(rows[start + SOLUTIONS], Number.MAX_VALUE),
    randomWin: rows[start + RANDOM_WIN],
  };
}
