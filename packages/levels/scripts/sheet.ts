import { writeFileSync } from 'node:fs';
import { type SheetOptions, toSheet } from '@arrow-exodus/board/svg';
import type { LevelJson } from '@arrow-exodus/core';

/** Draws a set of levels for the docs. The path is from the package's directory. */
export function writeSheet(
  name: string,
  levels: readonly LevelJson[],
  options: SheetOptions,
): void {
  writeFileSync(`../../docs/images/${name}.svg`, toSheet(levels, options));
}
