import { type Level, MECHANICS, type Mechanic, OptionError } from '@arrow-exodus/core';
import {
  aBoolean,
  arrayOf,
  type Check,
  integerFrom,
  objectOf,
  oneOf,
} from '@arrow-exodus/core/internal';
import type { FlightAnalyzeOptions, FlightBot } from '@arrow-exodus/solver';
import { aBand, BAND_NAMES, BANDS, type Band, type BandName } from './bands';

/**
 * What a level must satisfy to be accepted: a band on any of `BANDS`, and the fields below. Calls
 * take these as their option `gates`.
 * `lookaheadWin` is for a random player who looks three moves ahead for being stuck.
 */
export interface Requirements extends Readonly<Partial<Record<BandName, Band>>> {
  /** By the size of reason that a player sees, 0 to 5, a band on their chance of a win. */
  readonly reasonerWin?: { readonly [size: number]: Band | undefined };
  /** Bots that must lose. */
  readonly vetoBots?: readonly FlightBot[];
  /** Mechanics that must be present. */
  readonly mechanics?: readonly Mechanic[];
  /** Taking out any one tile, lock or other part must change how the level plays. */
  readonly noIdleParts?: boolean;
  /** No line of play may lose. It is proved by `findTrap`, on boards far too large to analyze. */
  readonly noTraps?: boolean;
  /** A level of either rule set can be won within this many moves. On a dial, turns count too. */
  readonly moveLimit?: number;
  /** A dial level must have none of the `fairnessFaults`. */
  readonly fair?: boolean;
}

export const MINDLESS_BOTS: readonly FlightBot[] = ['peel', 'shortest', 'scan'];
export const HABIT_BOTS: readonly FlightBot[] = ['thrifty', 'spinnersFirst'];
export const BOTS = /* @__PURE__ */ MINDLESS_BOTS.concat(HABIT_BOTS);

export const REASON_SIZES: readonly number[] = [0, 1, 2, 3, 4, 5];

const LOOKAHEAD_MOVES = 3;

type RuleSet = Level['rules'];

/** Each requirement, with the rule set that it applies to and the check of its value. */
const REQUIREMENTS = /* @__PURE__ */ ((): Record<
  keyof Requirements,
  [RuleSet | 'either', Check]
> => ({
  ...(Object.fromEntries(
    BAND_NAMES.map((name) => [name, [BANDS[name].rules, aBand(BANDS[name].most)]]),
  ) as Record<BandName, [RuleSet, Check]>),
  reasonerWin: [
    'flight',
    objectOf(Object.fromEntries(REASON_SIZES.map((size) => [size, aBand(1)]))),
  ],
  vetoBots: ['flight', arrayOf(oneOf(BOTS))],
  mechanics: ['flight', arrayOf(oneOf(MECHANICS))],
  noIdleParts: ['flight', aBoolean],
  noTraps: ['flight', aBoolean],
  moveLimit: ['either', integerFrom(1)],
  fair: ['dial', aBoolean],
}))();

/** The names of the requirements that are set, among those that only one rule set has. */
export function requirementsFor(rules: RuleSet, requirements: Requirements) {
  const names = Object.keys(REQUIREMENTS) as (keyof Requirements)[];
  return names.filter((name) => REQUIREMENTS[name][0] === rules && requirements[name]);
}

/** The check of an option `gates`. With `only`, it refuses the requirements of the other rule set. */
export function someRequirements(only?: RuleSet): Check {
  const checks: Record<string, Check> = {};
  for (const [name, [rules, check]] of Object.entries(REQUIREMENTS)) {
    checks[name] = (value, option) => {
      check(value, option);
      if (!value || !only || only === rules || rules === 'either') return;
      throw new OptionError(option, `it applies to ${rules} levels, and this is a ${only} level`);
    };
  }
  return objectOf(checks);
}

/** The check of the option `gates` in a call that makes flight levels. */
export const flightRequirements = /* @__PURE__ */ someRequirements('flight');

/** The optional measures that `analyze` must add for these requirements to be checked. */
export function extrasFor(requirements: Requirements): FlightAnalyzeOptions {
  return {
    explainedShare: requirements.explainedShare !== undefined,
    idleParts: requirements.noIdleParts === true,
    lookahead: requirements.lookaheadWin && LOOKAHEAD_MOVES,
    ...((requirements.reasonerWin || requirements.grade) && { reasoner: true }),
  };
}
