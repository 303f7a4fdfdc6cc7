import { createHash } from 'node:crypto';
import { encode } from '@arrow-exodus/codec';
import type { Level } from '@arrow-exodus/core';

const DIGITS = 10;

/**
 * Each level's own id, or else one made from its board, so that a player's records outlast a new
 * order or a new name.
 */
export function idsOf(levels: readonly Level[]): string[] {
  const copies = new Map<string, number>();
  return levels.map((level) => {
    if (level.id !== undefined) return level.id;
    const board = encode({ ...level, name: undefined });
    const id = createHash('sha256').update(board).digest('hex').slice(0, DIGITS);
    const copy = (copies.get(id) ?? 0) + 1;
    copies.set(id, copy);
    return copy === 1 ? id : `${id}-${copy}`;
  });
}
