import { isMonotone } from '@arrow-exodus/core';
import { describeBand, distanceFrom } from '../requirements/bands';
import type { DenseRequest } from './request';
import type { DenseMiss } from './results';

/** What counting alone shows that no board can meet. */
export function impossibility(request: DenseRequest): DenseMiss | undefined {
  const { shape, gates, leastCells, minLength, maxLength, mechanics, traps } = request;
  const room = shape.roomFor(minLength);
  if (room < leastCells) {
    const cramped = `${shape.area - room} of its ${shape.area} cells are in patches too small`;
    return { gate: 'fill', message: `${cramped} for an arrow of ${minLength} cells` };
  }
  const hurting = mechanics.find((mechanic) => !isMonotone([mechanic]));
  const lacking = (['waves', 'freeAtStart'] as const).find((gate) => gates[gate]);
  if (hurting && lacking) {
    return { gate: lacking, message: `a level with a ${hurting} has no ${lacking}` };
  }

  // Parts take the place of cells, and some are arrows of one cell.
  const hasParts = mechanics.some((mechanic) => mechanic !== 'tail');
  const most = Math.min(gates.arrows?.max ?? room, hasParts ? room : Math.floor(room / minLength));
  const lanes = hasParts ? most : 2 * (shape.width + shape.height);
  const ranges = {
    arrows: [hasParts ? 1 : Math.ceil(leastCells / maxLength), most],
    waves: [1, most],
    freeAtStart: [1, Math.min(most, lanes)],
    // With one arrow free at every step, the mean of (L + 1) / 2.
    searchEffort: [1, (most + 3) / 4],
    ...(traps === 0 && { freshShare: [0, 0], tightShare: [0, 0], tightFloor: [0, 0] }),
    ...(traps === 0 && { safety: [1, 1], randomWin: [1, 1] }),
  };
  for (const [name, [min, max]] of Object.entries(ranges)) {
    const gate = name as keyof typeof ranges;
    const wanted = gates[gate];
    if (!wanted || ((wanted.min ?? 0) <= max && distanceFrom({ max: wanted.max }, min) === 0))
      continue;
    const limit = describeBand(
      min === max ? { min, max } : (wanted.min ?? 0) > max ? { max } : { min },
    );
    const board = min === max ? 'a board without traps' : 'this shape, with arrows of this length';
    const message = `${gate} should be ${describeBand(wanted)}, and is ${limit} on ${board}`;
    return { gate, wanted, message };
  }
  if (traps === 0 && gates.vetoBots?.length) {
    return { gate: 'vetoBots', message: 'every bot wins on a board without traps' };
  }
  if (traps > 0 && gates.noTraps) return { gate: 'noTraps', message: 'traps were asked for too' };
  if (traps >= most) return { gate: 'traps', message: `at most ${most} arrows fit, too few` };
  return undefined;
}
