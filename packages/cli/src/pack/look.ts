import type { Look } from '@arrow-exodus/board/svg';
import type { Level } from '@arrow-exodus/core';

/** The games that have long arrows draw them thin, and so their makers know them. */
export function lookOf(levels: readonly Level[]): Look {
  const arrows = levels.flatMap((level) => (level.rules === 'dial' ? [] : level.arrows));
  return arrows.filter(({ tail }) => tail).length > arrows.length / 2 ? 'lines' : 'tiles';
}
