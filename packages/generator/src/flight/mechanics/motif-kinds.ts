import type { Mechanic } from '@arrow-exodus/core';
import type { Limits } from './operators';

/** The mechanic that each motif shows off. */
export const MOTIF_MECHANICS = {
  pocket: 'spinner',
  corridor: 'wall',
  'key-chain': 'lock',
  'twin-pair': 'twin',
} as const satisfies Record<string, Mechanic>;

/**
 * A spinner in a nook; an arrow down a corridor from the cracked wall that it breaks; locked neighbours that
 * open one after another; twins in mirrored places.
 */
export type MotifKind = keyof typeof MOTIF_MECHANICS;

/** Whether the parts that some motifs bring are few enough. A key chain has two locks. */
export function fitsLimits(kinds: readonly MotifKind[], limits: Partial<Limits> = {}): boolean {
  const parts = kinds.flatMap((kind) => (kind === 'key-chain' ? [kind, kind] : kind));
  return kinds.every((kind) => {
    const count = parts.filter((part) => part === kind).length;
    return count <= (limits[MOTIF_MECHANICS[kind]] ?? count);
  });
}
