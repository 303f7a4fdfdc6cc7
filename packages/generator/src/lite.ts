// The small entry, for games that make boards of long arrows on the device. It runs the same search
// as the main entry, without the parts and without the solver's exact analysis.

import { checkOptions, objectOf, runAsync } from '@arrow-exodus/core/internal';
import { PAUSE } from './budget';
import type { DenseSettings, DenseShape } from './dense/options';
import { ordinaryCandidate, type WaveMeasures } from './dense/ordinary';
import { beyondTheShape, denseChecks, requestOf } from './dense/request';
import type { DenseResult } from './dense/results';
import { type Finish, searchBoards } from './dense/search';
import { aBand, type Band } from './requirements/bands';

export { STYLES, type Style } from './dense/carving/pattern';
export { decoysBand } from './dense/decoys-band';
export type { Mask } from './dense/mask/mask';
export type { DenseLevel, DenseMiss, DenseResult } from './dense/results';
export type { Band, WaveMeasures };

const LITE_BANDS = ['decoys', 'searchEffort', 'waves', 'freeAtStart', 'arrows'] as const;

/** What to ask of the lite entry's `generateDense`. */
export type LiteDenseOptions = DenseShape &
  DenseSettings<{ readonly [Name in (typeof LITE_BANDS)[number]]?: Band }>;

const finish: Finish<WaveMeasures> = function* (draft) {
  yield PAUSE;
  return ordinaryCandidate(draft);
};

/**
 * Makes a rectangle or a picture packed with long arrows, which no move can lose. It is the main
 * entry's `generateDense` without `mechanics`, and its `analysis` has only `waves` and `freeAtStart`.
 *
 * Rejects with an `OptionError` for an option that is unknown or out of range.
 * @example
 * const result = await generateDense({ width: 20, height: 24, gates: { decoys: decoysBand(7) } });
 */
export async function generateDense(given: LiteDenseOptions): Promise<DenseResult<WaveMeasures>> {
  const bands = objectOf(Object.fromEntries(LITE_BANDS.map((name) => [name, aBand(Infinity)])));
  const options = checkOptions(given, denseChecks(bands));
  const request = requestOf(options, false);
  return runAsync(searchBoards(request, finish, beyondTheShape(request)), options);
}
