import { type FlightLevelJson, type Mechanic, mechanicsOf } from '@arrow-exodus/core';
import type { FlightAnalyzeOptions, FlightBot, FlightMeasures } from '@arrow-exodus/solver';

/** A range that includes both its ends. Leave one out for no limit on that side. */
export interface Band {
  readonly min?: number;
  readonly max?: number;
}

/** What a level must satisfy to be accepted. Each band is on the solver's measure of that name. */
export interface Gates {
  readonly freshShare?: Band;
  readonly tightShare?: Band;
  readonly safety?: Band;
  readonly width?: Band;
  readonly randomWin?: Band;
  /** The chance of a win for a random player who looks three moves ahead for being stuck. */
  readonly lookaheadWin?: Band;
  readonly explainedShare?: Band;
  /** Bots that must lose. */
  readonly vetoBots?: readonly FlightBot[];
  /** Mechanics that must be present. */
  readonly mechanics?: readonly Mechanic[];
  readonly noIdleParts?: boolean;
}

/**
 * Why a request was not met: one of the `Gates`, or `arrows` (that many do not fit), `cap` (the
 * witness has more legal moves than the `cap` asked for), `layout` (short of the `polish` asked for),
 * `solvable`, or `budget` (too large to analyze).
 */
export type GateName = keyof Gates | 'arrows' | 'cap' | 'layout' | 'solvable' | 'budget';

/** A gate that a level does not pass. */
export interface Miss {
  readonly gate: GateName;
  /** What was found and what was wanted, in English. */
  readonly message: string;
  /** For a band, the level's measure. */
  readonly found?: number;
  readonly wanted?: Band;
}

export const BANDS = [
  'freshShare',
  'tightShare',
  'safety',
  'width',
  'randomWin',
  'lookaheadWin',
  'explainedShare',
] as const satisfies (keyof Gates)[];

export const LOOKAHEAD_MOVES = 3;

/** How far a value lies outside a band. Rounding error is no distance, so 7/10 meets 0.7. */
export function distanceFrom(band: Band | undefined, value: number): number {
  if (!band) return 0;
  const distance = Math.max((band.min ?? value) - value, value - (band.max ?? value), 0);
  return Math.round(distance * 1e9) / 1e9;
}

/** The extras that `analyze` must add for these gates to be checked. */
export function extrasFor(gates: Gates): FlightAnalyzeOptions {
  return {
    explainedShare: gates.explainedShare !== undefined,
    idleParts: gates.noIdleParts === true,
    lookahead: gates.lookaheadWin && LOOKAHEAD_MOVES,
  };
}

export function unmeasured(verdict: 'unsolvable' | 'out-of-budget'): Miss {
  return verdict === 'unsolvable'
    ? { gate: 'solvable', message: 'the level cannot be won' }
    : { gate: 'budget', message: 'the level is too large to analyze' };
}

export function missesOf(level: FlightLevelJson, analysis: FlightMeasures, gates: Gates): Miss[] {
  const misses: Miss[] = [];
  for (const gate of BANDS) {
    const [wanted, found] = [gates[gate], analysis[gate]];
    if (!wanted) continue;
    if (found === undefined) {
      misses.push({ gate, wanted, message: `${gate} is too costly to measure on this level` });
    } else if (distanceFrom(wanted, found) > 0) {
      const message = `${gate} is ${rounded(found)}, and should be ${describe(wanted)}`;
      misses.push({ gate, found, wanted, message });
    }
  }

  const winners = gates.vetoBots?.filter((bot) => analysis.bots[bot]) ?? [];
  if (winners.length > 0) {
    misses.push({ gate: 'vetoBots', message: `these bots win: ${winners.join(', ')}` });
  }

  const present = mechanicsOf(level);
  const absent = gates.mechanics?.filter((mechanic) => !present.includes(mechanic)) ?? [];
  if (absent.length > 0) {
    misses.push({ gate: 'mechanics', message: `the level has no ${absent.join(', no ')}` });
  }

  if (gates.noIdleParts && analysis.idleParts?.length !== 0) {
    const idle = analysis.idleParts?.map(({ kind, cells }) => `${kind} at ${cells[0]}`);
    const message = idle ? `idle: ${idle.join('; ')}` : 'idle parts are too costly to look for';
    misses.push({ gate: 'noIdleParts', message });
  }
  return misses;
}

function describe({ min, max }: Band): string {
  if (min === undefined) return `at most ${rounded(max ?? 0)}`;
  if (max === undefined) return `at least ${rounded(min)}`;
  return min === max ? `${rounded(min)}` : `from ${rounded(min)} to ${rounded(max)}`;
}

function rounded(value: number): number {
  return Math.round(value * 1e4) / 1e4;
}
