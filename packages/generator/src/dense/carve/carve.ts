import type { Random } from '../../random';
import type { Shape } from '../mask/shape';
import { ARROWS_PER_STEP, type Steps } from '../steps';
import { growArrow } from './body';
import { advance, isReady, type Lane, lanesOf } from './lanes';
import { type Cover, OPEN, Packing } from './packing';
import { absorb, closePockets } from './pockets';
import { chooseLane, type Manner } from './schedule';
import { topUp } from './top-up';
import { trim } from './trim';

const LONGEST_GAP = 3;
const GAPS_FOR_LAST_POCKETS = 3;

/**
 * Fills a shape from the edges inwards, first arrow to leave first. A head goes only where its
 * whole route is decided already, so the level can be solved, no route crosses its own tail, and
 * each arrow's wave is known as it is placed.
 */
export function* carve(shape: Shape, cover: Cover, manner: Manner, random: Random): Steps<Packing> {
  const packing = new Packing(shape, cover);
  let lanes = lanesOf(packing);
  for (let turn = 1; packing.covered < cover.cells; turn++) {
    if (turn % ARROWS_PER_STEP === 0) yield;
    lanes = lanes.filter((lane) => advance(lane, packing));
    const ready = lanes.filter((lane) => isReady(lane, packing));
    const lane = chooseLane(ready, packing, manner, random);
    if (lane) addArrow(packing, lane, manner, random);
    else if (ready.length > 0 || lanes.length === 0) break;
    else clearFront(packing, lanes, manner, random);
  }
  if (packing.covered < cover.cells) {
    yield* topUp(packing, random);
    trim(packing);
  }
  return packing;
}

function addArrow(packing: Packing, lane: Lane, manner: Manner, random: Random): void {
  const { minLength, maxLength } = packing.cover;
  // Most arrows are a little under the mean, and a few are far over it.
  const rolled = Math.round(manner.length * (0.4 + 2.4 * random.fraction() * random.fraction()));
  const room = packing.cover.cells - packing.covered + 1;
  const length = Math.max(minLength, Math.min(rolled, maxLength, room));
  const cells = growArrow(packing, lane, length, random);
  if (cells.length < minLength) {
    packing.release(cells);
    lane.cramped = lane.front;
    return;
  }
  packing.add({ cells, heading: lane.heading, wave: lane.wave });
  closePockets(packing, [...cells, ...leaveGaps(packing, cells, random)]);
}

/** No lane has room for a long arrow. A front is settled some other way, to open what is behind. */
function clearFront(packing: Packing, lanes: Lane[], manner: Manner, random: Random): void {
  const { front, heading, wave } = random.pick(lanes);
  if (absorb(packing, front)) return;
  if (packing.cover.minLength > 1 || wave > (manner.waves ?? wave)) {
    packing.addGap(front);
    return;
  }
  packing.hold(front);
  packing.add({ cells: [front], heading, wave });
}

/** Spends the cells that may stay empty at an even rate, in short runs beside the last arrow. */
function leaveGaps(packing: Packing, beside: number[], random: Random): number[] {
  const isBehind = () =>
    (packing.gaps + GAPS_FOR_LAST_POCKETS) * packing.cover.cells < packing.spare * packing.covered;
  const isOpen = (cell: number) => packing.owner[cell] === OPEN;
  const gaps: number[] = [];
  if (!isBehind()) return gaps;
  for (const from of random.shuffled(beside)) {
    const step = random.shuffled(packing.shape.steps).find((each) => isOpen(from + each));
    if (step === undefined) continue;
    for (let n = 1; n <= LONGEST_GAP && isOpen(from + n * step) && isBehind(); n++) {
      packing.addGap(from + n * step);
      gaps.push(from + n * step);
    }
  }
  return gaps;
}
