import type { AsyncJob } from '../job';
import { Random, type Seed } from '../random';
import { type Attempt, attempt } from './attempt';
import { type Proved, prove } from './prove';
import type { DenseRequest } from './request';
import { adjusted, firstManner } from './steer';
import { staged } from './steps';

/** A board near an end of its band is kept in reserve: another sample might put it outside. */
const CENTRAL = 0.4;
/** Attempts to spend on a central board, once there is one in reserve. */
const PATIENCE = 40;

/** The first board that meets the request, or the nearest if none does. */
export function* searchBoards(
  request: DenseRequest,
  seed: Seed,
): AsyncJob<{ proved: Proved | undefined; work: number }> {
  const { budget } = request;
  let manner = firstManner(request);
  let nearest: Attempt | undefined;
  let rejected: Proved | undefined;
  let patience = PATIENCE;
  for (let work = 1; work <= budget; work++) {
    const spent = (work - 1) / budget;
    const made = yield* staged('build', spent, attempt(request, manner, new Random(seed, work)));
    if (!made) continue;
    manner = adjusted(manner, made.reading, request);
    if (!nearest || isNearer(made, nearest)) nearest = made;
    if (nearest.shortfall > 0) continue;
    if (nearest.offCentre > CENTRAL && patience-- > 0 && work < budget) continue;

    const proved = yield* staged('prove', spent, prove(nearest, request));
    if (proved.misses.length === 0) return { proved, work };
    if (!rejected || proved.misses.length < rejected.misses.length) rejected = proved;
    nearest = undefined;
  }
  const proved = rejected ?? (nearest && (yield* staged('prove', 1, prove(nearest, request))));
  return { proved, work: budget };
}

function isNearer(a: Attempt, b: Attempt): boolean {
  return a.shortfall === b.shortfall ? a.offCentre < b.offCentre : a.shortfall < b.shortfall;
}
