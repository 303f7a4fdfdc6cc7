import type { LevelJson } from '@arrow-exodus/core';
import { addMetadata, getMetadata } from 'meta-png';

const KEYWORD = 'arrow-exodus';

/** The picture, with the level's JSON in a text chunk. Those hold only Latin-1, hence the escapes. */
export function withLevel(png: Uint8Array, level: LevelJson): Uint8Array<ArrayBuffer> {
  const json = JSON.stringify(level).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return new Uint8Array(addMetadata(png, KEYWORD, json));
}

/** The JSON that a PNG carries, or nothing if it carries none or is cut off. */
export function levelIn(png: Uint8Array): string | undefined {
  try {
    return getMetadata(png, KEYWORD);
  } catch {
    return undefined;
  }
}

export const isPng = (bytes: Uint8Array) =>
  String.fromCharCode(...bytes.subarray(0, 4)) === '\x89PNG';
