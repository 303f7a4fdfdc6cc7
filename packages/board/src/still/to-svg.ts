import type { LevelJson } from '@arrow-exodus/core';
import {
  aBoolean,
  aString,
  type Checks,
  checkOptions,
  expecting,
} from '@arrow-exodus/core/internal';
import { boundsOf, turnOf } from '../geometry/cells';
import type { Bounds } from '../geometry/plane';
import { piecesOf, spriteOf } from '../geometry/sprites';
import { drawable, type LevelInput, PICTURE_CHECKS } from '../picture/check';
import { CANVAS, type Child, type Drawing, el, viewBoxOf } from '../picture/drawing';
import { drawFittings } from '../picture/fittings';
import { drawFloor, drawTerrain } from '../picture/ground';
import { drawMarks } from '../picture/marks';
import { type PictureOptions, penFor, recoloured } from '../picture/pen';
import { drawSprite } from '../picture/pieces';
import { themeOf } from '../picture/theme';
import { markupOf } from './markup';

/** Settings for `toSvg`. */
export interface SvgOptions extends PictureOptions {
  /** The picture's accessible name. Default: the level's name. */
  readonly title?: string;
  /** Pixels to a cell, for its `width` and `height`. Default 48. */
  readonly cellSize?: number;
  /** A colour behind the board. Default: none. */
  readonly background?: string;
  /** Leaves out the floor, for an icon or a texture. */
  readonly bare?: boolean;
  /** The part to show. Default: the whole board. */
  readonly view?: Bounds;
  /** How much larger to draw the tags of marks, for a picture that is shown small. Default 1. */
  readonly tagScale?: number;
}

const aPositive = expecting(
  'a number above 0',
  (value) => Number.isFinite(value) && Number(value) > 0,
);
const aNumber = expecting('a number', Number.isFinite);
const SIDES = { left: aNumber, top: aNumber, width: aPositive, height: aPositive };

const CHECKS: Checks<SvgOptions> = {
  ...PICTURE_CHECKS,
  title: aString,
  cellSize: aPositive,
  background: aString,
  bare: aBoolean,
  view(value, option) {
    const view = checkOptions(value as Record<string, unknown>, SIDES, option);
    for (const [side, check] of Object.entries(SIDES)) check(view[side], `${option}.${side}`);
  },
  tagScale: aPositive,
};

/**
 * A position as the text of an SVG file. It has no script, style sheet, id or link, so it can be
 * saved or put in a page as it is. The level need not be valid.
 *
 * @throws {OptionError} if an option is unknown or has a bad value.
 * @throws {TypeError} with the code `invalid-level` if `level` is no level at all.
 */
export function toSvg(input: LevelInput, settings?: SvgOptions): string {
  const options = checkOptions(settings, CHECKS);
  const level = drawable(input, options.state);
  const picture = drawPosition(level, options);
  const { view = boundsOf(level), title = level.name } = options;
  return fileOf(view, { ...options, title }, picture);
}

export function drawPosition(level: LevelJson, options: SvgOptions): Drawing {
  const { state, marks = [], shaped, bare, tagScale = 1 } = options;
  const pen = recoloured(penFor(level, themeOf(options.theme), options.look), options.colorOf);
  const turn = turnOf(state);
  const pieces = piecesOf(level).map((_, piece) => {
    const sprite = spriteOf(level, state, piece);
    return sprite && el('g', { 'data-piece': piece }, drawSprite(pen, sprite, turn, { state }));
  });
  return el(
    'g',
    { turn },
    !bare && drawFloor(pen, shaped),
    drawTerrain(pen, state),
    drawFittings(pen, state),
    pieces,
    drawMarks(pen, state, marks, turn).map((layer) => withTagsScaled(layer, tagScale)),
  );
}

function withTagsScaled(drawing: Drawing, scale: number): Drawing {
  const { tag, attributes, children } = drawing;
  if (scale === 1) return drawing;
  if (attributes.class === 'tag') return el('g', { transform: `scale(${scale})` }, drawing);
  const scaled = children.map((child) =>
    typeof child === 'string' ? child : withTagsScaled(child, scale),
  );
  return el(tag, attributes, scaled);
}

export function fileOf(view: Bounds, options: SvgOptions, content: Child): string {
  const { title, cellSize = 48, background } = options;
  const { left: x, top: y, width, height } = view;
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: viewBoxOf(view),
    width: Math.ceil(width * cellSize),
    height: Math.ceil(height * cellSize),
    role: 'img',
    'font-family': 'system-ui, sans-serif',
    ...CANVAS,
  };
  const backdrop = background && el('rect', { x, y, width, height, fill: background });
  return markupOf(el('svg', root, title && el('title', {}, `${title}`), backdrop, content));
}
