import { type DialLevel, type DialLevelJson, type Piece, parseLevel } from '@arrow-exodus/core';
import { badOption, checkWhole } from '../option-checks';
import { Layout, MOST_PIECES } from './layout';
import { checkRadius } from './options';

/** Checks a caller's own level, and that it is small enough to be worked on. */
export function readDraft(json: DialLevelJson): { level: DialLevel; layout: Layout } {
  const level = parseLevel(json);
  if (level.rules !== 'dial') badOption('level: expected a dial level, found a flight level');
  checkRadius(level.radius);
  checkWhole('level.pieces.length', level.pieces.length, 1, MOST_PIECES);
  return { level, layout: Layout.of(level) };
}

/** A caller's level with other pieces. An `id` names a board, so it alone is not carried over. */
export function withPieces(
  { id: _, ...level }: DialLevelJson,
  pieces: readonly Piece[],
): DialLevel {
  return parseLevel({ ...level, pieces });
}

/** A caller's level with the pieces that a layout has added to it. */
export function withAdditions(level: DialLevelJson, layout: Layout): DialLevel {
  const added = layout.toLevel().pieces.slice(level.pieces.length);
  return withPieces(level, [...level.pieces, ...added]);
}
