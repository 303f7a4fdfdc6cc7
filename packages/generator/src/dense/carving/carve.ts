// Construction in topological order. Arrows are placed in an order in which they can leave, from the
// edges inwards, and a head goes only where every cell ahead of it is decided. No later arrow can
// then get in its way, so the board can always be cleared and needs no search.
//
//   a a a ? ?      a a a ? ?      a a a c c       a points left and leaves in wave 1.
//   ? ? a ? ?      ? ? a b b      d d a b c  ...  b points left through a, so it is in wave 2.

import type { Random, Task } from '@arrow-exodus/core/internal';
import { ARROWS_PER_PAUSE, PAUSE } from '../../budget';
import type { Shape } from '../mask/shape';
import { absorb, closePockets, leaveGaps, topUp, trim } from './fill';
import {
  advance,
  chooseLane,
  forecastDecoys,
  type Lane,
  type LanePreferences,
  lanesOf,
} from './lanes';
import { type Coverage, OPEN, PartialBoard, SHORTEST_GOOD_ARROW } from './partial-board';
import { Pattern, type Style } from './pattern';
import { isStub, TailGrower } from './tails';

/** What steering changes from one board to the next. */
export interface CarvingParameters extends LanePreferences {
  /** The mean number of cells that an arrow tries for. */
  readonly length: number;
  /** The share of the pattern's panels that get no guide lines. */
  readonly blankShare: number;
}

/** A lane's `neatness`, if its arrow would cross the guide lines, be a stub, or cut a line in two. */
const NEATNESS = { offLine: 0.0005, stub: 0.002, leavesStub: 0.02, cutsLine: 0.1 };

/** Fills a shape with arrows that can all leave, none across its own tail. */
export function* carve(
  request: Coverage & { readonly shape: Shape; readonly style: Style },
  parameters: CarvingParameters,
  random: Random,
): Task<PartialBoard> {
  const { shape, style } = request;
  const board = new PartialBoard(shape, request);
  const pattern = new Pattern(shape, style, parameters.blankShare, random);
  const tails = new TailGrower(board, pattern, random);
  const lanes = lanesOf(board);

  function rate(lane: Lane): void {
    lane.neatness = neatnessOf(lane);
    if (parameters.decoyBias !== 0) lane.decoys = forecastDecoys(lane, board);
  }

  function neatnessOf({ front, heading }: Lane): number {
    if (pattern.lines[front] === 0) return 1;
    const inwards = (heading + 2) % 4;
    if (!pattern.hasLine(front, inwards)) return NEATNESS.offLine;
    const ahead = tails.lineLength(front + shape.steps[inwards], inwards);
    if (isStub(2 + ahead)) return NEATNESS.stub;
    const cutOff = tails.lineLength(front, heading);
    if (cutOff === 0) return 1;
    return isStub(cutOff) ? NEATNESS.leavesStub : NEATNESS.cutsLine;
  }

  function addArrow(lane: Lane): void {
    const { front, heading, wave } = lane;
    const { minLength, maxLength } = request;
    const mean = parameters.length * pattern.designAt(front).length;
    // Most arrows are a little under the mean, and a few are far over it.
    const rolled = Math.round(mean * (0.4 + 2.4 * random.fraction() * random.fraction()));
    const least = Math.max(minLength, Math.min(SHORTEST_GOOD_ARROW, Math.floor(mean)));
    const most = Math.max(minLength, Math.min(maxLength, request.cells - board.covered + 1));
    const length = Math.max(least, rolled);
    const enough = Math.max(least, parameters.length / 2);

    const cells = [front, front - shape.steps[heading]];
    for (const cell of cells) board.reserve(cell);
    tails.grow(cells, { length, most, enough }, (cell) => {
      board.reserve(cell);
      cells.push(cell);
    });
    const isPutOff = cells.length < Math.min(least, most) && lane.neatness > NEATNESS.offLine;
    if (cells.length < minLength || isPutOff) {
      // Another arrow may yet take these cells. If none does, a stub is better than a hole.
      board.release(cells);
      lane.neatness = cells.length < minLength ? 0 : NEATNESS.offLine;
      return;
    }
    board.add({ cells, heading, wave });
    closePockets(board, [...cells, ...leaveGaps(board, pattern, random)]);
  }

  /** No lane has room for a long arrow, so a front is decided some other way, to open the next. */
  function settleFront({ front, heading, wave }: Lane): void {
    if (absorb(board, front)) return;
    if (request.minLength > 1 || wave > (parameters.waves ?? wave)) {
      board.addGap(front);
      return;
    }
    board.reserve(front);
    board.add({ cells: [front], heading, wave });
  }

  /** Brings the lanes up to date, drops those that are full, and gives those that can take a head. */
  function readyLanes(): Lane[] {
    const ready: Lane[] = [];
    let kept = 0;
    for (const lane of lanes) {
      if (board.owner[lane.front] !== OPEN) {
        if (!advance(lane, board)) continue;
        rate(lane);
      }
      lanes[kept++] = lane;
      // A head looks right only in line with its neck.
      if (lane.neatness > 0 && board.canEnter(lane.front, -shape.steps[lane.heading]))
        ready.push(lane);
    }
    lanes.length = kept;
    return ready;
  }

  for (const lane of lanes) rate(lane);
  for (let turn = 1; board.covered < request.cells; turn++) {
    if (turn % ARROWS_PER_PAUSE === 0) yield PAUSE;
    const ready = readyLanes();
    const lane = chooseLane(ready, board, parameters, random);
    if (lane) addArrow(lane);
    else if (ready.length > 0 || lanes.length === 0) break;
    else settleFront(random.pick(lanes));
  }
  if (board.covered < request.cells) {
    yield* topUp(board, tails);
    trim(board);
  }
  return board;
}
