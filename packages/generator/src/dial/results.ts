import type { DialLevel, DialMove } from '@arrow-exodus/core';
import type { DialMeasures } from '@arrow-exodus/solver';
import type { DialRequirement } from '../requirements/dial-fairness';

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
  readonly gate: DialRequirement;
  /** The same in English. */
  readonly message: string;
  /** The best board found, if any could be cleared. It is not what was asked for. */
  readonly nearest?: MeasuredDial;
  /** The budget that was used. */
  readonly work: number;
}

/** A level that is proved to be what was asked for, or the reason why there is none. */
export type DialResult = (MeasuredDial & { readonly ok: true; readonly work: number }) | DialMiss;
