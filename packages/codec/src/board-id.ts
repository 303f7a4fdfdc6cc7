import { type LevelJson, parseLevel } from '@arrow-exodus/core';
import { sha256 } from '@noble/hashes/sha2';
import { encode } from './code/share-code';

const BYTES = 5;

/**
 * The id of a level that has none of its own: a hash of its board, which outlasts a new name, a new
 * place in the pack and a new release.
 *
 * @throws {LevelError} if the level is invalid.
 */
export function boardId(level: LevelJson): string {
  const code = encode({ ...parseLevel(level), name: undefined, unknownFields: undefined });
  const hash = sha256(Uint8Array.from(code, (letter) => letter.charCodeAt(0)));
  return Array.from(hash.slice(0, BYTES), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Each level's own id, or else its `boardId`, with `-2`, `-3` and so on for a repeated board. */
export function levelIds(levels: readonly LevelJson[]): string[] {
  const copies = new Map<string, number>();
  return levels.map((level) => {
    if (level.id !== undefined) return String(level.id);
    const id = boardId(level);
    const copy = (copies.get(id) ?? 0) + 1;
    copies.set(id, copy);
    return copy === 1 ? id : `${id}-${copy}`;
  });
}
