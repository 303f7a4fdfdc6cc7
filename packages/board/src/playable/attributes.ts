import { decode } from '@arrow-exodus/codec';
import { type Level, parseLevel } from '@arrow-exodus/core';
import { badValue } from '@arrow-exodus/core/internal';
import type { LevelInput } from '../picture/check';

/** A share code, a link that holds one, or level JSON as text or as an object. */
export function levelFrom(source: string | LevelInput): Level {
  if (typeof source !== 'string') return parseLevel(source);
  return source.trimStart().startsWith('{') ? parseLevel(source) : decode(source);
}

export function livesFrom(attribute: string | null): number | undefined {
  if (attribute === null) return undefined;
  if (/^\s*(unlimited|infinity)\s*$/i.test(attribute)) return Number.POSITIVE_INFINITY;
  if (/^\s*[1-9]\d*\s*$/.test(attribute)) return Number(attribute);
  throw badValue('lives', 'a whole number from 1, or "unlimited"', attribute);
}
