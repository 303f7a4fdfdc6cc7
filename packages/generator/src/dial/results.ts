import type { DialLevel, DialMove } from '@arrow-exodus/core';
import type { DialMeasures } from '@arrow-exodus/solver';

/**
 * A test that a dial level must pass. `lock`: a deep lock was found. `pieces`: as many fit as were
 * asked for. `firstTurn`: the first turn of the best line frees at least two pieces. `waste`: every
 * bot needs the multiple of par that was asked for. The others are named for the measure they test.
 */
export type DialGate =
  | 'lock'
  | 'pieces'
  | 'solvable'
  | 'opensBothWays'
  | 'lockedShare'
  | 'deadEnds'
  | 'blindStates'
  | 'firstTurn'
  | 'minTurns'
  | 'maxTurns'
  | 'waste';

/** A dial level, a line that clears it, and what the solver found. */
export interface MeasuredDial {
  readonly level: DialLevel;
  readonly witness: DialMove[];
  readonly analysis: DialMeasures;
}

/** A request that was not met. */
export interface DialMiss {
  readonly ok: false;
  /** The first gate that the nearest board failed. */
  readonly gate: DialGate;
  /** The same in English. */
  readonly message: string;
  /** The best board found, if any could be cleared. It is not what was asked for. */
  readonly nearest?: MeasuredDial;
  /** The budget that was used. */
  readonly work: number;
}

/** A level that is proved to be what was asked for, or the reason why there is none. */
export type DialResult = (MeasuredDial & { readonly ok: true; readonly work: number }) | DialMiss;
