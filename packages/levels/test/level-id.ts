import { encode } from '@arrow-exodus/codec';
import type { LevelJson } from '@arrow-exodus/core';

/** A hash (FNV-1a) of a level's share code without its name: the same for the same board alone. */
export function levelId(level: LevelJson): string {
  let hash = 0x811c9dc5;
  for (const letter of encode({ ...level, name: undefined })) {
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  }
  return (hash >>> 0).toString(16).padStart(8, '0');
}
