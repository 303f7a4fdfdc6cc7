import type { FlightMeasures } from '@arrow-exodus/solver';
import { runJob } from '../job';
import { badOption } from '../option-checks';
import { impossibility } from './impossible';
import type { DenseOptions, DenseOrder, MaskOptions } from './options';
import { readRequest } from './request';
import type { DenseResult } from './results';
import { searchBoards } from './search';

/**
 * Makes an ordinary arrow puzzle: a rectangle or a picture packed with long arrows, which no move
 * can lose unless `traps` says so. No route crosses its own tail. The same options give the same
 * level on every platform.
 *
 * @throws {RangeError} with the code `bad-option`, for an option that is out of range.
 * @example
 * const result = await generateDense({ width: 30, height: 40, fill: 0.95, waves: 25, seed: 1 });
 */
export function generateDense(
  options: (DenseOptions | MaskOptions) & { readonly mechanics?: undefined },
): Promise<DenseResult>;
/** With `mechanics`, a large board may have no exact `analysis`. */
export function generateDense(
  options: DenseOrder,
): Promise<DenseResult<FlightMeasures | undefined>>;
export async function generateDense(
  options: DenseOrder,
): Promise<DenseResult<FlightMeasures | undefined>> {
  const request = readRequest(options);
  // A miss always has a nearest board, so even what cannot be met gets one attempt.
  const impossible = impossibility(request);
  const job = searchBoards(impossible ? { ...request, budget: 1 } : request, options.seed ?? 0);
  const { proved, work } = await runJob(job, options);
  if (!proved) badOption(`no arrow of ${request.minLength} cells found room in the shape`);

  const misses = impossible ? [impossible] : proved.misses;
  if (misses.length === 0) return { ok: true, ...proved.made, work };
  const message = misses.map((miss) => miss.message).join('; ');
  return { ok: false, gate: misses[0].gate, message, misses, nearest: proved.made, work };
}
