import { numberFrom } from '@arrow-exodus/core/internal';
import type { Band } from '../requirements/bands';

/**
 * The band to ask for when you want about so many decoys: within 10% of the target, or within 0.3
 * of a target below 3. A pack uses it for each place on its curve.
 *
 * @example
 * decoysBand(20); // { min: 18, max: 22 }
 */
export function decoysBand(target: number): Required<Band> {
  numberFrom(0)(target, 'target');
  const leeway = Math.max(0.3, target / 10);
  return { min: Math.max(0, target - leeway), max: target + leeway };
}
