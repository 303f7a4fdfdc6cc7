import type { FlightLevel } from '@arrow-exodus/core';
import type { Estimates, FlightMeasures, Reason } from '@arrow-exodus/solver';
import type { Miss, RequirementName } from '../requirements/misses';

/** A place to go wrong. */
export interface DenseTrap {
  /** The arrow that loses the game if it leaves too soon. */
  readonly arrow: number;
  /** A losing line: safe moves, and then `arrow`. */
  readonly moves: number[];
  /** Why the game is lost after them. */
  readonly reason: Reason;
}

/** A dense board, and the proof that it can be cleared. */
export interface DenseLevel<Analysis = FlightMeasures> {
  readonly level: FlightLevel;
  /** A winning line: wave by wave, unless there is a spinner, stepper or slider. */
  readonly witness: number[];
  /**
   * The solver's exact measures. `width`, `solutions` and `searchEffort` are there only on small
   * boards. A large board with a mechanic that can make a move fatal may have no analysis at all.
   */
  readonly analysis: Analysis;
  /**
   * What the solver's `estimate` says, `decoys` included. It is absent only if a mechanic made the
   * sample games too costly.
   */
  readonly estimate?: Estimates;
  /** The share of the shape that arrows and parts cover. */
  readonly fill: number;
  /** Every place to go wrong. */
  readonly traps: readonly DenseTrap[];
}

/** A requirement, or the `fill` or `traps` asked for, that a dense board does not meet. */
export interface DenseMiss extends Omit<Miss, 'gate'> {
  readonly gate: RequirementName | 'fill' | 'traps';
}

/** What `generateDense` made, or what it could not reach and how near it came. */
export type DenseResult<Analysis = FlightMeasures> = {
  /** The budget that was used: how many boards were built. */
  readonly work: number;
} & (
  | ({ readonly ok: true } & DenseLevel<Analysis>)
  | {
      readonly ok: false;
      /** The first requirement that the nearest board misses. */
      readonly gate: DenseMiss['gate'];
      /** What was asked for and what was reached, in English. */
      readonly message: string;
      readonly misses: readonly DenseMiss[];
      readonly nearest: DenseLevel<Analysis>;
    }
);
