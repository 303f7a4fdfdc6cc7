import { checkOptions, runAsync } from '@arrow-exodus/core/internal';
import type { FlightMeasures } from '@arrow-exodus/solver';
import { quickCountTask } from '@arrow-exodus/solver/internal';
import { impossibility } from '../requirements/impossible';
import { extrasFor, flightRequirements } from '../requirements/requirements';
import type { DenseOptions } from './options';
import { ordinaryCandidate } from './ordinary';
import { candidateWithParts } from './parts/candidate';
import { type PartRequest, partChecks, partRequestOf } from './parts/part-request';
import { beyondTheShape, type DenseRequest, denseChecks, requestOf } from './request';
import type { DenseMiss, DenseResult } from './results';
import { type Finish, searchBoards } from './search';

/**
 * Makes an ordinary arrow puzzle: a rectangle or a picture packed with long arrows, which no move
 * can lose unless `traps` says so. No route crosses its own tail. The same options give the same
 * level on every platform.
 *
 * Rejects with an `OptionError` for an option that is unknown or out of range.
 * @example
 * const result = await generateDense({
 *   width: 20,
 *   height: 24,
 *   style: 'spirals',
 *   gates: { decoys: decoysBand(7) },
 * });
 */
export function generateDense(
  options: DenseOptions & { readonly mechanics?: undefined },
): Promise<DenseResult>;
/** With `mechanics`, a large board may have no exact `analysis`. */
export function generateDense(
  options: DenseOptions,
): Promise<DenseResult<FlightMeasures | undefined>>;
export async function generateDense(
  given: DenseOptions,
): Promise<DenseResult<FlightMeasures | undefined>> {
  const options = checkOptions(given, { ...denseChecks(flightRequirements), ...partChecks() });
  const parts = partRequestOf(options);
  const mechanics = [...new Set([...parts.mechanics, ...(options.gates?.mechanics ?? [])])];
  const hasParts = parts.mechanics.some((mechanic) => mechanic !== 'tail');
  const request = requestOf({ ...options, gates: { ...options.gates, mechanics } }, hasParts);
  const impossible = beyondTheShape(request) ?? beyondTheParts(request, parts);
  return runAsync(searchBoards(request, finishWith(parts, request), impossible), options);
}

function finishWith(parts: PartRequest, request: DenseRequest): Finish<FlightMeasures | undefined> {
  return function* (carved, random) {
    const draft = { ...carved, variant: parts.variant };
    if (request.hasParts) return yield* candidateWithParts(draft, request, parts, random);
    const candidate = ordinaryCandidate(draft);
    return {
      ...candidate,
      *prove(level) {
        const exact = yield* quickCountTask(level, extrasFor(request.requirements));
        return { ...(yield* candidate.prove(level)), analysis: exact.solvable ? exact : undefined };
      },
    };
  };
}

/** A requirement that contradicts the parts and traps that were asked for, if there is one. */
function beyondTheParts(
  { requirements, shape }: DenseRequest,
  { mechanics, traps }: PartRequest,
): DenseMiss | undefined {
  if (traps > 0 && requirements.noTraps) {
    return { gate: 'noTraps', message: 'traps were asked for too', impossible: true };
  }
  const most = Math.min(shape.area, requirements.arrows?.max ?? shape.area);
  if (traps >= most) {
    const message = `at most ${most} arrows fit, which is too few for ${traps} traps`;
    return { gate: 'traps', message, impossible: true };
  }
  // Whatever its parts, a board without traps is like one whose mechanics can make no move fatal.
  const miss = impossibility(requirements, {
    required: mechanics,
    ...(traps === 0 && { mechanics: [] }),
  });
  const needsTraps = miss && traps === 0 && miss.gate !== 'waves' && miss.gate !== 'freeAtStart';
  if (!needsTraps || miss.conflictsWith !== 'mechanics') return miss;
  const message = `${miss.gate} cannot be met on a board that has no traps, as no move can lose it`;
  return { ...miss, message, conflictsWith: 'traps' };
}
