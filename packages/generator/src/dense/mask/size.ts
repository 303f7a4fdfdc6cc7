import { checkWhole, refuse } from '../../option-checks';
import type { Size } from './scale';

export const LONGEST_SIDE = 300;

export function checkSize(size: Partial<Size>): asserts size is Size {
  for (const name of ['width', 'height'] as const) {
    if (size[name] === undefined)
      refuse(name, `a whole number from 2 to ${LONGEST_SIDE}`, undefined);
    checkWhole(name, size[name], 2, LONGEST_SIDE);
  }
}
