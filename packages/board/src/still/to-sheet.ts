import type { LevelJson } from '@arrow-exodus/core';
import {
  aFunction,
  aString,
  badValue,
  type Checks,
  checkOptions,
  integerFrom,
} from '@arrow-exodus/core/internal';
import { boundsOf } from '../geometry/cells';
import { drawable, type LevelInput, LOOK_CHECKS } from '../picture/check';
import { el, lettering, placed, viewBoxOf } from '../picture/drawing';
import { themeOf } from '../picture/theme';
import { drawPosition, fileOf, type SvgOptions } from './to-svg';

/** Settings for `toSheet`. */
export interface SheetOptions
  extends Pick<SvgOptions, 'look' | 'theme' | 'colorOf' | 'shaped' | 'title' | 'background'> {
  /** Boards in a row. Default 8. */
  readonly columns?: number;
  /** The words under a board. Default: its name. */
  caption?(level: LevelJson, index: number): string | undefined;
}

const CHECKS: Checks<SheetOptions> = {
  ...LOOK_CHECKS,
  title: aString,
  background: aString,
  columns: integerFrom(1),
  caption: aFunction,
};

/** The side of a board's square, and the room round it, in the sheet's units. */
const SIDE = 10;
const GAP = 0.5;
const CAPTION = 1.2;
const PIXELS_PER_UNIT = 20;

/** Many levels on one SVG page, each with a caption, to look them over at a glance. */
export function toSheet(levels: readonly LevelInput[], settings?: SheetOptions): string {
  if (!Array.isArray(levels)) throw badValue('levels', 'a list', levels);
  const options = checkOptions(settings, CHECKS);
  const { columns = 8, caption = ({ name }) => name } = options;
  const ink = themeOf(options.theme);
  const [across, down] = [SIDE + GAP, SIDE + CAPTION + GAP];
  const boards = levels.map((input, index) => {
    const level = drawable(input);
    const picture = drawPosition(level, options);
    const words = caption(level, index) ?? '';
    const box = { width: SIDE, height: SIDE, viewBox: viewBoxOf(boundsOf(level)) };
    const size = Math.min(0.75, (1.6 * SIDE) / words.length);
    return [
      '\n',
      placed(
        [(index % columns) * across, Math.floor(index / columns) * down],
        el('svg', box, picture),
        words && placed([SIDE / 2, SIDE + CAPTION / 2], lettering(words, ink.text, size)),
      ),
    ];
  });
  const width = Math.min(columns, levels.length) * across + GAP;
  const height = Math.ceil(levels.length / columns) * down + GAP;
  const page = { background: ink.plate, ...options, cellSize: PIXELS_PER_UNIT };
  return fileOf({ left: -GAP, top: -GAP, width, height }, page, boards);
}
