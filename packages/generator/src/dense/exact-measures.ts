import type { FlightLevel } from '@arrow-exodus/core';
import type { Task } from '@arrow-exodus/core/internal';
import type { FlightMeasures } from '@arrow-exodus/solver';
import { analyzeTask } from '@arrow-exodus/solver/internal';
import { extrasFor, type Requirements } from '../requirements/requirements';

/** A position costs in step with its arrows, and exact measures are only a bonus on a dense board. */
const POSITIONS_TIMES_ARROWS = 200_000;

/** The solver's analysis, with the extras that the requirements need, if a short search gives one. */
export function* exactMeasures(
  level: FlightLevel,
  requirements: Requirements,
): Task<FlightMeasures | undefined> {
  const budget = Math.ceil(POSITIONS_TIMES_ARROWS / level.arrows.length);
  const analysis = yield* analyzeTask(level, { ...extrasFor(requirements), budget });
  return analysis.solvable ? analysis : undefined;
}
