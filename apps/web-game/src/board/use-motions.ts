import { useCallback, useState } from 'react';
import { isMotionReduced } from '../ui/theme/appearance';
import type { Motion } from './board-props';

/**
 * The taps still being animated. They are only pictures: the position has moved on already, so a
 * tap during one lands on the true board. A piece's new motion ends its old one; none ends all.
 */
export function useMotions<T>(
  latest: Motion<T> | undefined,
  pieceOf: (tap: T) => number | undefined,
) {
  const [seen, setSeen] = useState(latest?.id);
  const [motions, setMotions] = useState<readonly Motion<T>[]>([]);
  if (latest?.id !== seen) {
    setSeen(latest?.id);
    if (!latest || isMotionReduced()) setMotions([]);
    else if (pieceOf(latest.tap) !== undefined) {
      setMotions([...motions.filter(({ tap }) => pieceOf(tap) !== pieceOf(latest.tap)), latest]);
    }
  }
  const finish = useCallback(
    (id: number) => setMotions((all) => all.filter((motion) => motion.id !== id)),
    [],
  );
  return { motions, finish };
}
