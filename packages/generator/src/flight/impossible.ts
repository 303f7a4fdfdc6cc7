import { isMonotone, MECHANICS, type Mechanic } from '@arrow-exodus/core';
import { describeBand, distanceFrom, rounded } from '../requirements/bands';
import type { Miss, RequirementName } from '../requirements/misses';
import { REASON_SIZES, type Requirements } from '../requirements/requirements';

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
export function impossibility(gates: Requirements, scope: Scope): Miss | undefined {
  const { mechanics, required = [], arrows } = scope;
  const never = (gate: RequirementName, message: string): Miss => ({ gate, message });
  const cause = whyHarmless(gates, mechanics);
  const miss = cause && harmlessMiss(gates);
  if (miss) return { ...miss, message: `${miss.message}: no move can be fatal ${cause}` };
  const hurts = required.find((mechanic) => !isMonotone([mechanic]));
  const eyesight = (['waves', 'freeAtStart'] as const).find((gate) => gates[gate]);
  if (hurts && eyesight) return never(eyesight, `a level with a ${hurts} has no ${eyesight}`);
  const contradiction = shareClash(gates) ?? hopelessOdds(gates);
  if (contradiction) return contradiction;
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
  if ((gates.grade?.min ?? 0) > arrows) {
    return never('grade', `a reason cannot name more than the ${arrows} arrows`);
  }
  const isTooWide = (gates.width?.min ?? 0) > arrows;
  return isTooWide ? never('width', `width cannot be above the ${arrows} arrows`) : undefined;
}

function whyHarmless(gates: Requirements, mechanics?: readonly Mechanic[]): string | undefined {
  if (gates.noTraps) return 'under noTraps';
  const certain = (['safety', 'randomWin'] as const).find((gate) => gates[gate]?.min === 1);
  if (certain) return `when ${certain} is 1`;
  if (!mechanics || !isMonotone(mechanics)) return undefined;
  return `without one of ${MECHANICS.filter((mechanic) => !isMonotone([mechanic])).join(', ')}`;
}

/** A fresh step is tight, and a tight step has two moves or more, of which at most half are safe. */
function shareClash({ freshShare, tightShare, safety, width }: Requirements): Miss | undefined {
  const [fresh, tight] = [freshShare?.min ?? 0, tightShare?.min ?? 0];
  if (fresh > (tightShare?.max ?? 1)) {
    const message = 'freshShare cannot be above tightShare: a fresh step is tight';
    return { gate: 'freshShare', message };
  }
  const gate = fresh > tight ? 'freshShare' : 'tightShare';
  const share = Math.max(fresh, tight);
  if (share === 1) return { gate, message: `${gate} is below 1: the last step is never tight` };
  const given = share > 0 ? ` when ${gate} is at least ${share}` : '';
  if (distanceFrom({ max: width?.max }, 1 + share) > 0) {
    return { gate: 'width', message: `width is at least ${rounded(1 + share)}${given}` };
  }
  if (distanceFrom({ min: safety?.min }, 1 - share / 2) > 0) {
    return { gate: 'safety', message: `safety is at most ${rounded(1 - share / 2)}${given}` };
  }
  return undefined;
}

/** Where there is a winning line, every player has some chance of taking it. */
function hopelessOdds(gates: Requirements): Miss | undefined {
  const gate =
    (['safety', 'randomWin'] as const).find((each) => gates[each]?.max === 0) ??
    (REASON_SIZES.some((size) => gates.reasonerWin?.[size]?.max === 0) ? 'reasonerWin' : undefined);
  return gate && { gate, message: `${gate} is above 0 on any level that can be won` };
}

/** To see more reasons never loses more games, and who sees up to the grade wins them all. */
function reasonerClash({ reasonerWin = {}, grade }: Requirements): string | undefined {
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

function harmlessMiss(gates: Requirements): Miss | undefined {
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
