import type { Mechanic } from '@arrow-exodus/core';
import { badOption } from '../../option-checks';

/** The parts that were asked for. */
export interface PartList {
  readonly mechanics: readonly Mechanic[];
  readonly limits: Readonly<Partial<Record<Mechanic, number>>>;
  readonly traps: number;
}

/** The parts at which a trap can be set, the one that is of no other use first. */
export const TRAP_PARTS: readonly Mechanic[] = ['shutter', 'wall', 'one-use'];

/** Arrows with more than one way out, of which only the solver can say what they do. */
export const MOVERS: readonly Mechanic[] = ['spinner', 'stepper', 'slider'];

const ARROWS_PER_PART = 25;
const MOST_BY_DEFAULT = 12;

/** Refuses what no board could have. */
export function checkParts(list: PartList): void {
  const { mechanics, traps } = list;
  const has = (mechanic: Mechanic) => mechanics.includes(mechanic);
  const mover = MOVERS.find(has);
  if (has('one-use') && (has('stepper') || has('slider'))) {
    badOption('mechanics: no level may have one-use tiles with a stepper or slider');
  }
  if (has('shutter') && traps === 0) {
    badOption('traps: a shutter is a trap or it is idle; ask for traps too');
  }
  if (traps === 0) return;
  if (!TRAP_PARTS.some(has))
    badOption(`traps: they need mechanics with one of ${TRAP_PARTS.join(', ')}`);
  if (mover) badOption(`traps: they cannot be counted on a board with a ${mover}`);
  const most = TRAP_PARTS.filter(has).reduce((sum, part) => sum + (list.limits[part] ?? traps), 0);
  if (most < traps) badOption(`traps: the limits leave room for ${most}, not ${traps}`);
}

/** The part that each trap is set at: the kinds in turn, as far as their limits allow. */
export function trapParts({ mechanics, limits, traps }: PartList): Mechanic[] {
  const kinds = TRAP_PARTS.filter((part) => mechanics.includes(part));
  const parts: Mechanic[] = [];
  for (let round = 0; parts.length < traps; round++) {
    parts.push(...kinds.filter((part) => round < (limits[part] ?? traps)));
  }
  return parts.slice(0, traps);
}

/** How many parts of a kind to aim for. */
export function quotaOf({ limits }: PartList, mechanic: Mechanic, arrows: number): number {
  return limits[mechanic] ?? Math.min(MOST_BY_DEFAULT, Math.ceil(arrows / ARROWS_PER_PART));
}
