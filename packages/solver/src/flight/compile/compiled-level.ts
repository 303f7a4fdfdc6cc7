import { type FlightLevel, type FlightState, isMonotone } from '@arrow-exodus/core';
import type { Task } from '@arrow-exodus/core/internal';
import { compileModel } from './compile';
import type { Model } from './model';
import { type Setup, setupOf } from './setup';

/** A level at some state, with the model that every later layer works on. */
export interface CompiledLevel {
  readonly level: FlightLevel;
  /** Absent for the level's start. */
  readonly state: FlightState | undefined;
  readonly setup: Setup;
  readonly model: Model;
  /** Whether no move can hurt, anywhere in the level. */
  readonly isMonotone: boolean;
  /** Whether no move can hurt from this state on, so that no search is needed to decide it. */
  readonly isMonotoneFromHere: boolean;
}

/** Gives nothing for a board whose routes do not fit in memory. */
export function* compileLevel(
  level: FlightLevel,
  state?: FlightState,
  withGaps = false,
): Task<CompiledLevel | undefined> {
  const setup = setupOf(level, state);
  const monotone = isMonotone(level);
  const model = yield* compileModel(setup, monotone || undefined, withGaps);
  if (!model) return undefined;
  const isMonotoneFromHere = !model.hasSpinners && !model.hasSteppersOrSliders && !model.hasForks;
  return { level, state, setup, model, isMonotone: monotone, isMonotoneFromHere };
}
