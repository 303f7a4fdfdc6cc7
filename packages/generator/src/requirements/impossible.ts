// Finds requests that no level could meet, from the definitions of the measures alone. Such a
// request is refused at once with its cause, where a search would spend its whole budget.

import { isMonotone, MECHANICS, type Mechanic } from '@arrow-exodus/core';
import { describeBand, distanceFrom, rounded } from './bands';
import type { Miss, RequirementName } from './misses';
import { REASON_SIZES, type Requirements } from './requirements';

/** What every level that a request could yield has in common. */
export interface RequestFacts {
  /** All the mechanics that it may have, if that is known. */
  readonly mechanics?: readonly Mechanic[];
  /** The mechanics that it must have. */
  readonly required?: readonly Mechanic[];
  readonly arrows?: number;
  /** The most cells that arrows could start on. */
  readonly floor?: number;
}

/** A requirement that no level with these facts can meet, if there is one. */
export function impossibility(requirements: Requirements, facts: RequestFacts): Miss | undefined {
  const miss =
    needsTraps(requirements, facts) ??
    needsMonotone(requirements, facts) ??
    sharesConflict(requirements) ??
    noChanceOfWinning(requirements) ??
    reasonersConflict(requirements) ??
    wrongArrowCount(requirements, facts) ??
    wrongMoveCount(requirements, facts);
  return miss && { ...miss, impossible: true };
}

const canBeFatal = (mechanic: Mechanic) => !isMonotone([mechanic]);

/** The measures of any level that can be won and cannot be lost. */
const WITHOUT_TRAPS = {
  freshShare: 0,
  tightShare: 0,
  tightFloor: 0,
  safety: 1,
  randomWin: 1,
  lookaheadWin: 1,
  explainedShare: 1,
  grade: 0,
} as const;

/** One part of the request rules out fatal moves, and another needs them. */
function needsTraps(requirements: Requirements, { mechanics }: RequestFacts): Miss | undefined {
  const certain = (['safety', 'randomWin'] as const).find((name) => requirements[name]?.min === 1);
  const [conflictsWith, cause] = requirements.noTraps
    ? ['gates.noTraps', 'under noTraps']
    : certain
      ? [`gates.${certain}`, `when ${certain} is 1`]
      : ['mechanics', `without one of ${MECHANICS.filter(canBeFatal).join(', ')}`];
  if (conflictsWith === 'mechanics' && !(mechanics && isMonotone(mechanics))) return undefined;

  const because = `no move can be fatal ${cause}`;
  const names = Object.keys(WITHOUT_TRAPS) as (keyof typeof WITHOUT_TRAPS)[];
  const bands = [
    ...names.map((gate) => ({ gate, wanted: requirements[gate], found: WITHOUT_TRAPS[gate] })),
    ...REASON_SIZES.map((size) => {
      return { gate: 'reasonerWin' as const, wanted: requirements.reasonerWin?.[size], found: 1 };
    }),
  ];
  const missed = bands.find(({ wanted, found }) => distanceFrom(wanted, found) > 0);
  if (missed?.wanted) {
    const { gate, found, wanted } = missed;
    const message = `${gate} is ${found}, and should be ${describeBand(wanted)}: ${because}`;
    return { ...missed, message, conflictsWith };
  }
  if (!requirements.vetoBots?.length) return undefined;
  return { gate: 'vetoBots', message: `every bot wins: ${because}`, conflictsWith };
}

/** Only a level on which no move can be fatal has `waves` and `freeAtStart`. */
function needsMonotone(requirements: Requirements, { required }: RequestFacts): Miss | undefined {
  const mechanic = required?.find(canBeFatal);
  const gate = (['waves', 'freeAtStart'] as const).find((name) => requirements[name]);
  if (!mechanic || !gate) return undefined;
  return { gate, message: `a level with a ${mechanic} has no ${gate}`, conflictsWith: 'mechanics' };
}

/** A fresh step is tight, and a tight step has two moves or more, of which at most half are safe. */
function sharesConflict({ freshShare, tightShare, safety, width }: Requirements): Miss | undefined {
  const [fresh, tight] = [freshShare?.min ?? 0, tightShare?.min ?? 0];
  if (fresh > (tightShare?.max ?? 1)) {
    const message = 'freshShare cannot be above tightShare: a fresh step is tight';
    return { gate: 'freshShare', message, conflictsWith: 'gates.tightShare' };
  }
  const gate = fresh > tight ? 'freshShare' : 'tightShare';
  const share = Math.max(fresh, tight);
  if (share === 1) return { gate, message: `${gate} is below 1: the last step is never tight` };
  const given = share > 0 ? ` when ${gate} is at least ${share}` : '';
  const conflict = share > 0 && { conflictsWith: `gates.${gate}` };
  if (distanceFrom({ max: width?.max }, 1 + share) > 0) {
    const message = `width is at least ${rounded(1 + share)}${given}`;
    return { gate: 'width', message, ...conflict };
  }
  if (distanceFrom({ min: safety?.min }, 1 - share / 2) > 0) {
    const message = `safety is at most ${rounded(1 - share / 2)}${given}`;
    return { gate: 'safety', message, ...conflict };
  }
  return undefined;
}

/** Where there is a winning line, every player has some chance of taking it. */
function noChanceOfWinning(requirements: Requirements): Miss | undefined {
  const isReasonerHopeless = REASON_SIZES.some((k) => requirements.reasonerWin?.[k]?.max === 0);
  const gate =
    (['safety', 'randomWin'] as const).find((name) => requirements[name]?.max === 0) ??
    (isReasonerHopeless ? 'reasonerWin' : undefined);
  return gate && { gate, message: `${gate} is above 0 on any level that can be won` };
}

/** A player who sees more reasons never wins less, and one who sees up to the grade always wins. */
function reasonersConflict({ reasonerWin = {}, grade }: Requirements): Miss | undefined {
  let least = 0;
  for (const size of REASON_SIZES) {
    const { min = 0, max = 1 } = reasonerWin[size] ?? {};
    const seesAll = size >= Math.floor(grade?.max ?? Number.POSITIVE_INFINITY);
    least = Math.max(least, min, seesAll ? 1 : 0);
    if (max >= least) continue;
    const message = `by the other requirements, reasonerWin[${size}] is at least ${least}`;
    const conflictsWith = seesAll ? 'gates.grade' : 'gates.reasonerWin';
    return { gate: 'reasonerWin', size, message, conflictsWith };
  }
  return undefined;
}

function wrongArrowCount(requirements: Requirements, facts: RequestFacts): Miss | undefined {
  const { arrows, floor = Number.POSITIVE_INFINITY } = facts;
  if (arrows === undefined) return undefined;
  if (arrows > floor) {
    const message = `${arrows} arrows do not fit on ${floor} cells`;
    return { gate: 'arrows', message, found: floor, wanted: { min: arrows, max: arrows } };
  }
  const conflict = (gate: RequirementName, message: string) => {
    return { gate, message, conflictsWith: 'arrows' };
  };
  const { arrows: band, grade, width } = requirements;
  if (band && distanceFrom(band, arrows) > 0) {
    return conflict('arrows', `arrows is ${arrows}, and should be ${describeBand(band)}`);
  }
  if ((grade?.min ?? 0) > arrows) {
    return conflict('grade', `a reason cannot name more than the ${arrows} arrows`);
  }
  const isTooWide = (width?.min ?? 0) > arrows;
  return isTooWide ? conflict('width', `width cannot be above the ${arrows} arrows`) : undefined;
}

/** Each arrow takes one move, but for twins, which share one, and steppers and sliders. */
function wrongMoveCount(
  { minMoves, moveLimit }: Requirements,
  facts: RequestFacts,
): Miss | undefined {
  const { min = 0, max = Infinity } = minMoves ?? {};
  if (min > (moveLimit ?? min)) {
    const message = `minMoves cannot be above the move limit of ${moveLimit}`;
    return { gate: 'minMoves', message, conflictsWith: 'gates.moveLimit' };
  }
  const { arrows, mechanics = MECHANICS } = facts;
  if (arrows === undefined) return undefined;
  const least = mechanics.includes('twin') ? Math.ceil(arrows / 2) : arrows;
  const most = mechanics.includes('stepper') || mechanics.includes('slider') ? Infinity : arrows;
  const gate = max < least || min > most ? 'minMoves' : (moveLimit ?? least) < least && 'moveLimit';
  if (!gate) return undefined;
  const takes = min > most ? `at most ${most}` : `at least ${least}`;
  return { gate, message: `${arrows} such arrows take ${takes} moves`, conflictsWith: 'arrows' };
}
