import { isMonotone, MECHANICS, type Mechanic } from '@arrow-exodus/core';
import { describeBand, distanceFrom } from '../gates/bands';
import { type Gates, REASON_SIZES } from '../gates/gates';
import type { GateName, Miss } from '../gates/misses';

/** What every level that a request could yield has in common. */
export interface Scope {
  /** All that it may have, if that is known. */
  readonly mechanics?: readonly Mechanic[];
  /** What it must have. */
  readonly required?: readonly Mechanic[];
  readonly arrows?: number;
  /** The most cells that arrows could start on. */
  readonly floor?: number;
}

/** The measures of any level that can be won and cannot be lost. */
const HARMLESS = {
  freshShare: 0,
  tightShare: 0,
  tightFloor: 0,
  safety: 1,
  randomWin: 1,
  lookaheadWin: 1,
  explainedShare: 1,
  grade: 0,
} as const;

/** A gate that no level in a scope can pass, found without a search. */
export function impossibility(gates: Gates, scope: Scope): Miss | undefined {
  const { mechanics, required = [], arrows } = scope;
  const never = (gate: GateName, message: string): Miss => ({ gate, message });
  if (gates.noTraps || (mechanics && isMonotone(mechanics))) {
    const miss = harmlessMiss(gates);
    const hurting = MECHANICS.filter((mechanic) => !isMonotone([mechanic])).join(', ');
    const cause = `no move can be fatal ${gates.noTraps ? 'under noTraps' : `without one of ${hurting}`}`;
    if (miss) return { ...miss, message: `${miss.message}: ${cause}` };
  }
  const hurts = required.find((mechanic) => !isMonotone([mechanic]));
  const eyesight = (['waves', 'freeAtStart'] as const).find((gate) => gates[gate]);
  if (hurts && eyesight) return never(eyesight, `a level with a ${hurts} has no ${eyesight}`);
  if ((gates.freshShare?.min ?? 0) > (gates.tightShare?.max ?? 1)) {
    return never('freshShare', 'freshShare cannot be above tightShare: a fresh step is tight');
  }
  if (distanceFrom({ max: gates.width?.max }, 1) > 0) return never('width', 'width is at least 1');
  const clash = reasonerClash(gates);
  if (clash) return never('reasonerWin', clash);
  if (arrows === undefined) return undefined;
  if (arrows > (scope.floor ?? arrows)) {
    return never('arrows', `${arrows} arrows do not fit on ${scope.floor} cells`);
  }
  if (distanceFrom(gates.arrows, arrows) > 0) {
    return never(
      'arrows',
      `arrows is ${arrows}, and should be ${describeBand(gates.arrows ?? {})}`,
    );
  }
  const isTooWide = (gates.width?.min ?? 0) > arrows;
  return isTooWide ? never('width', `width cannot be above the ${arrows} arrows`) : undefined;
}

/** To see more reasons never loses more games, and who sees up to the grade wins them all. */
function reasonerClash({ reasonerWin = {}, grade }: Gates): string | undefined {
  let least = 0;
  for (const size of REASON_SIZES) {
    const { min = 0, max = 1 } = reasonerWin[size] ?? {};
    least = Math.max(
      least,
      min,
      size >= Math.floor(grade?.max ?? Number.POSITIVE_INFINITY) ? 1 : 0,
    );
    if (max < least) return `by the other gates, reasonerWin[${size}] is at least ${least}`;
  }
  return undefined;
}

function harmlessMiss(gates: Gates): Miss | undefined {
  const names = Object.keys(HARMLESS) as (keyof typeof HARMLESS)[];
  const bands = [
    ...names.map((gate) => ({ gate, wanted: gates[gate], found: HARMLESS[gate] })),
    ...REASON_SIZES.map((size) => {
      return { gate: 'reasonerWin' as const, wanted: gates.reasonerWin?.[size], found: 1 };
    }),
  ];
  const miss = bands.find(({ wanted, found }) => distanceFrom(wanted, found) > 0);
  if (miss?.wanted) {
    const message = `${miss.gate} is ${miss.found}, and should be ${describeBand(miss.wanted)}`;
    return { ...miss, message };
  }
  return gates.vetoBots?.length ? { gate: 'vetoBots', message: 'every bot wins' } : undefined;
}
