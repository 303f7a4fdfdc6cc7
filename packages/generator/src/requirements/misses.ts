// Compares what the solver found with what was required, and says where the two differ.

import { type FlightLevelJson, isMonotone, type Mechanic, mechanicsOf } from '@arrow-exodus/core';
import type {
  DialMeasures,
  FlightBot,
  IdlePart,
  Interval,
  Reason,
  TrapFinding,
} from '@arrow-exodus/solver';
import {
  BAND_NAMES,
  BANDS,
  type Band,
  type BandName,
  describeBand,
  distanceFrom,
  rounded,
} from './bands';
import { type DialRequirement, fairnessFaults } from './dial-fairness';
import { REASON_SIZES, type Requirements } from './requirements';

/**
 * Why a request was not met: one of the `Requirements`, or `cap` (the witness has more legal moves than
 * the `cap` asked for), `layout` (short of the `polish` asked for), `solvable`, or `budget` (too
 * large to analyze). From `generate`, `arrows` also means that so many do not fit.
 */
export type RequirementName = keyof Requirements | 'cap' | 'layout' | 'solvable' | 'budget';

/** A requirement that a level does not meet. All that `message` says is in the other fields too. */
export interface Miss {
  /** The requirement. */
  readonly gate: RequirementName;
  /** What was found and what was wanted, in English. */
  readonly message: string;
  /** For a band, the level's exact measure. */
  readonly found?: number;
  /** In place of `found`, when the band was judged on an estimate. */
  readonly estimate?: Interval;
  /** In place of `found`, when the budget ran out with `minMoves` proved only to lie within these. */
  readonly bounds?: Bounds;
  readonly wanted?: Band;
  /** For `reasonerWin`, the size of reason. */
  readonly size?: number;
  /** For `vetoBots`, those that win. */
  readonly bots?: readonly FlightBot[];
  /** For `mechanics`, those that the level lacks. */
  readonly mechanics?: readonly Mechanic[];
  /** For `noIdleParts`, those that are idle. */
  readonly parts?: readonly IdlePart[];
  /** For `noTraps`, a losing line: every move is safe but the last. */
  readonly moves?: readonly number[];
  /** Why that line loses, when that can be said without a search. */
  readonly reason?: Reason;
  /** For `fair`, the tests of fairness that it fails. */
  readonly faults?: readonly DialRequirement[];
  /**
   * Present when the level may yet meet the requirement: the measure did not fit the `budget`, or the
   * interval of its `estimate` lies partly inside the band.
   */
  readonly unchecked?: 'budget' | 'estimate';
  /** Present when no level could meet the request, so that another seed or budget will not help. */
  readonly impossible?: true;
  /** With `impossible`, the other option that rules this one out, such as `gates.tightShare`. */
  readonly conflictsWith?: string;
}

/** A count is proved to be at least `low` and at most `high`. */
export interface Bounds {
  readonly low: number;
  readonly high: number;
}

/** What is known of a flight level that can be won. A measure may be exact, estimated or absent. */
export type Findings = { readonly [Name in Exclude<BandName, 'minMoves'>]?: number | Interval } & {
  readonly minMoves?: number | Bounds;
  readonly reasonerWin?: readonly number[];
  readonly bots?: Readonly<Record<FlightBot, boolean>>;
  readonly idleParts?: readonly IdlePart[];
  readonly trap?: TrapFinding;
};

/** The miss of a level that has no measures at all. */
export function unmeasured(
  verdict: 'unsolvable' | 'out-of-budget',
): Miss & { gate: 'solvable' | 'budget' } {
  return verdict === 'unsolvable'
    ? { gate: 'solvable', message: 'the level cannot be won' }
    : { gate: 'budget', message: 'the level is too large to analyze', unchecked: 'budget' };
}

/** The requirements that a flight level misses. */
export function missesOf(
  level: FlightLevelJson,
  findings: Findings,
  requirements: Requirements,
): Miss[] {
  const known = { ...findings, arrows: level.arrows.length };
  const bands = BAND_NAMES.filter((name) => BANDS[name].rules === 'flight').map(
    (name) =>
      undefinedMeasure(level, name, findings, requirements[name]) ??
      bandMiss(name, known[name], requirements[name]),
  );
  const reasoners = REASON_SIZES.map((size) => {
    const [found, wanted] = [findings.reasonerWin?.[size], requirements.reasonerWin?.[size]];
    const miss = bandMiss('reasonerWin', found, wanted, `reasonerWin[${size}]`);
    return miss && { ...miss, size };
  });
  const others = [
    botMiss(findings, requirements),
    mechanicMiss(level, requirements),
    idleMiss(findings, requirements),
    trapMiss(findings, requirements),
    moveLimitMiss(findings.minMoves, requirements),
  ];
  return [...bands, ...reasoners, ...others].filter((miss) => miss !== undefined);
}

/** The requirements that a dial level misses. */
export function dialMissesOf(measures: DialMeasures, requirements: Requirements): Miss[] {
  const known: Omit<Findings, 'bots'> = measures;
  const misses = BAND_NAMES.filter((name) => BANDS[name].rules === 'dial').flatMap(
    (name) => bandMiss(name, known[name], requirements[name]) ?? [],
  );
  const faults = requirements.fair ? fairnessFaults(measures) : [];
  if (faults.length === 0) return misses;
  const message = `it is not fair: it fails on ${faults.join(', ')}`;
  return [...misses, { gate: 'fair', message, faults }];
}

/** A measure that this level does not have, whatever the budget. */
function undefinedMeasure(
  level: FlightLevelJson,
  gate: BandName,
  findings: Findings,
  wanted: Band | undefined,
): Miss | undefined {
  if (!wanted || findings[gate] !== undefined) return undefined;
  if (gate === 'grade' && findings.reasonerWin) {
    return { gate, wanted, message: 'the level has no grade: some trap has no short reason' };
  }
  if ((gate !== 'waves' && gate !== 'freeAtStart') || isMonotone(level)) return undefined;
  const hurting = mechanicsOf(level).filter((mechanic) => !isMonotone([mechanic]));
  return { gate, wanted, message: `a level with a ${hurting[0]} has no ${gate}` };
}

function bandMiss(
  gate: RequirementName,
  found: number | Interval | Bounds | undefined,
  wanted: Band | undefined,
  name: string = gate,
): Miss | undefined {
  if (!wanted) return undefined;
  if (found === undefined) return { ...tooCostly(gate, name), wanted };
  const should = `should be ${describeBand(wanted)}`;
  if (typeof found === 'number') {
    if (distanceFrom(wanted, found) === 0) return undefined;
    return { gate, found, wanted, message: `${name} is ${rounded(found)}, and ${should}` };
  }

  const { low, high } = found;
  if (!('mean' in found) && low === high) return bandMiss(gate, low, wanted, name);
  if (distanceFrom(wanted, low) === 0 && distanceFrom(wanted, high) === 0) return undefined;
  const isOutside =
    distanceFrom({ min: wanted.min }, high) > 0 || distanceFrom({ max: wanted.max }, low) > 0;
  if (!('mean' in found)) {
    const message = `${name} is proved only to be from ${low} to ${high}, and ${should}`;
    return { gate, bounds: found, wanted, message, ...(!isOutside && { unchecked: 'budget' }) };
  }
  const said = `${name} is estimated at ${rounded(found.mean)} (${rounded(low)} to ${rounded(high)})`;
  const miss = { gate, estimate: found, wanted, message: `${said}, and ${should}` };
  if (isOutside) return miss;
  return { ...miss, message: `${miss.message}: too close to call`, unchecked: 'estimate' };
}

/** A move limit is an upper bound on `minMoves`, in words that suit a game which has one. */
export function moveLimitMiss(
  minMoves: Findings['minMoves'],
  { moveLimit }: Requirements,
): Miss | undefined {
  const miss = moveLimit ? bandMiss('moveLimit', minMoves, { max: moveLimit }) : undefined;
  if (!miss) return undefined;
  const within = `within its limit of ${moveLimit} ${moveLimit === 1 ? 'move' : 'moves'}`;
  if (miss.unchecked) return { ...miss, message: `no win was found ${within}` };
  const cause = miss.bounds
    ? `every win takes at least ${miss.bounds.low}`
    : `the shortest win takes ${miss.found}`;
  return { ...miss, message: `it cannot be won ${within}: ${cause}` };
}

function tooCostly(gate: RequirementName, name: string): Miss {
  return { gate, message: `${name} is too costly to measure on this level`, unchecked: 'budget' };
}

function botMiss({ bots: wins }: Findings, { vetoBots = [] }: Requirements): Miss | undefined {
  if (vetoBots.length === 0) return undefined;
  if (!wins) return tooCostly('vetoBots', 'bots');
  const bots = vetoBots.filter((bot) => wins[bot]);
  if (bots.length === 0) return undefined;
  return { gate: 'vetoBots', message: `these bots win: ${bots.join(', ')}`, bots };
}

function mechanicMiss(level: FlightLevelJson, { mechanics = [] }: Requirements): Miss | undefined {
  const present = mechanicsOf(level);
  const absent = mechanics.filter((mechanic) => !present.includes(mechanic));
  if (absent.length === 0) return undefined;
  return {
    gate: 'mechanics',
    message: `the level has no ${absent.join(', no ')}`,
    mechanics: absent,
  };
}

function idleMiss({ idleParts: parts }: Findings, { noIdleParts }: Requirements): Miss | undefined {
  if (!noIdleParts || parts?.length === 0) return undefined;
  if (!parts) return tooCostly('noIdleParts', 'idleParts');
  const idle = parts.map(({ kind, cells }) => `${kind} at (${cells[0]})`);
  return { gate: 'noIdleParts', message: `idle: ${idle.join('; ')}`, parts };
}

function trapMiss({ trap }: Findings, { noTraps }: Requirements): Miss | undefined {
  if (!noTraps || trap?.losable === false) return undefined;
  if (!trap?.losable) {
    const message = 'the budget ran out before a trap was found or ruled out';
    return { gate: 'noTraps', message, unchecked: 'budget' };
  }
  const { moves, reason } = trap;
  const message = `it can be lost, by the moves ${moves.join(',')}`;
  return { gate: 'noTraps', message, moves, ...(reason && { reason }) };
}
