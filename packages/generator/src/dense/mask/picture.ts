// From a picture to a mask: find the figure, tidy it, pick its main colours, and scale it to cells.
import {
  anyValue,
  badValue,
  checkOptions,
  expecting,
  integerFrom,
} from '@arrow-exodus/core/internal';
import { findFigure } from './figure';
import { type Mask, OUTSIDE_SIGN } from './mask';
import {
  boxOf,
  componentsOf,
  cutOut,
  distanceAt,
  forEachNeighbour,
  hexOf,
  mainColours,
  type Pixels,
  type Region,
  type Rgb,
  regionWhere,
  sidesOf,
} from './raster';
import { checkSize, type Size, scaledToFit } from './scale';

/** How to turn a picture into a mask. `width` and `height` are the most cells each way. */
export interface PixelOptions extends Size {
  /** The most colours to keep, up to 26, or 0 for a bare silhouette. The default is 8. */
  readonly colors?: number;
  /**
   * The colour that is not part of the shape, such as `#ffffff`, or `none` to keep all that is not
   * transparent. By default, and for a picture with no such colour on its border, it is found.
   */
  readonly background?: string;
}

const SIGNS = 'abcdefghijklmnopqrstuvwxyz';
const HEX_COLOUR = /^#([\da-f]{3}){1,2}$/i;
/** More pixels than this each way would only take longer. */
const WORKING_SIDE = 1000;
const MOST_COLOUR_SAMPLES = 40_000;
/** A rarer colour is the blur between two others. */
const LEAST_COLOUR_SHARE = 0.004;
/** A piece this much smaller than the largest is dust, and must not count as the figure's edge. */
const DUST_SHARE = 0.002;

const CHECKS = {
  width: anyValue,
  height: anyValue,
  colors: /* @__PURE__ */ integerFrom(0, 26),
  background: /* @__PURE__ */ expecting(
    'a colour such as #ffffff, or none',
    (value) => value === 'none' || HEX_COLOUR.test(String(value)),
  ),
};

/**
 * Turns a picture into a mask of the shape that it shows, without its margins. What is transparent
 * is outside, and so is the background colour of a picture that has one. A thin outline is filled.
 *
 * @throws {OptionError} for a picture that shows no shape at this size. If the background is
 * ambiguous, the error's `option` is `background` and its `choices` lists the values to pick from.
 */
export function maskFromPixels(pixels: Pixels, options: PixelOptions): Mask {
  const { colors = 8, background, ...room } = checkOptions(options, CHECKS);
  checkSize(room);
  if (!(pixels?.data?.length > 0) || pixels.data.length !== pixels.width * pixels.height * 4) {
    throw badValue('pixels', 'four numbers for each pixel', pixels?.data?.length);
  }
  const whole = { left: 0, top: 0, width: pixels.width, height: pixels.height };
  const stride = Math.ceil(Math.max(whole.width, whole.height) / WORKING_SIDE);
  const { picture, figure } = findFigure(cutOut(pixels, whole, stride), backgroundOf(background));
  const box = boxOf(picture, figure);
  fillOutlines(picture, figure, Math.max(box.width / room.width, box.height / room.height));
  removeDust(picture, figure);

  const { width, height } = picture;
  const colours = coloursOf(picture, figure).slice(0, colors);
  const isInside = (x: number, y: number) => figure[y * width + x] === 1;
  function signAt(x: number, y: number): string {
    if (!isInside(x, y)) return OUTSIDE_SIGN;
    const pixel = y * width + x;
    const distances = colours.map((colour) => distanceAt(picture, pixel, colour));
    const nearest = isClear(picture, pixel) ? 0 : distances.indexOf(Math.min(...distances));
    return colours.length > 0 ? SIGNS[nearest] : '#';
  }
  const rows = scaledToFit({ width, height, isInside, signAt }, room).map((row) => row.join(''));
  const palette = colours
    .map((colour, i) => [SIGNS[i], hexOf(colour)])
    .filter(([sign]) => rows.some((row) => row.includes(sign)));
  return palette.length > 0 ? { rows, palette: Object.fromEntries(palette) } : { rows };
}

function backgroundOf(text: string | undefined): Rgb | 'none' | undefined {
  if (text === undefined || text === 'none') return text;
  const value = Number.parseInt(
    text.length === 4 ? text.slice(1).replace(/./g, '$&$&') : text.slice(1),
    16,
  );
  return [value >> 16, (value >> 8) & 255, value & 255];
}

const isClear = ({ data }: Pixels, pixel: number) => data[pixel * 4 + 3] === 0;

/**
 * A line drawing, or a white animal with a dark outline, would scale to nothing but its thickest
 * parts. So a hole becomes part of the figure if much of its wall is too thin to show in a cell.
 */
function fillOutlines(size: Size, figure: Region, pixelsPerCell: number): void {
  const border = new Set(sidesOf(size, { ...size, left: 0, top: 0 }).flat());
  const gaps = componentsOf(
    size,
    regionWhere(size, (pixel) => !figure[pixel]),
  );
  const holes = new Set(gaps.filter((gap) => !gap.some((pixel) => border.has(pixel))));
  if (holes.size === 0) return;

  // The outside grows by a pixel at a time, and so seeps through the thin walls.
  const reached = regionWhere(size, (pixel) => !figure[pixel]);
  for (const hole of holes) for (const pixel of hole) reached[pixel] = 0;
  let front = [...border, ...gaps.flatMap((gap) => (holes.has(gap) ? [] : Array.from(gap)))];
  for (let depth = 0; depth <= pixelsPerCell * 0.7 && pixelsPerCell > 2; depth++) {
    const next: number[] = [];
    const grow = (pixel: number) => {
      if (!reached[pixel]) next.push(pixel);
      reached[pixel] = 1;
    };
    for (const pixel of front) forEachNeighbour(size, pixel, grow);
    front = next;
  }
  const wallOf = (hole: Int32Array) =>
    hole.filter((pixel) => [-1, 1, -size.width, size.width].some((step) => figure[pixel + step]));
  const outlined = [...holes].filter((hole) => {
    const wall = wallOf(hole);
    return wall.filter((pixel) => reached[pixel]).length > wall.length / 5;
  });
  // The inner compartments of a line drawing touch no outer wall, and are filled with the rest.
  const areaOf = (list: Iterable<Int32Array>) =>
    [...list].reduce((sum, each) => sum + each.length, 0);
  for (const hole of areaOf(outlined) * 2 > areaOf(holes) ? holes : outlined) {
    for (const pixel of hole) figure[pixel] = 1;
  }
}

function removeDust(size: Size, figure: Region): void {
  const pieces = componentsOf(size, figure);
  for (const piece of pieces) {
    if (piece.length < pieces[0].length * DUST_SHARE) for (const pixel of piece) figure[pixel] = 0;
  }
}

function coloursOf(picture: Pixels, figure: Region): Rgb[] {
  const { left, top, width, height } = boxOf(picture, figure);
  const stride = Math.ceil(Math.sqrt((width * height) / MOST_COLOUR_SAMPLES));
  const samples: number[] = [];
  for (let y = top; y < top + height; y += stride) {
    for (let x = left; x < left + width; x += stride) {
      const pixel = y * picture.width + x;
      if (figure[pixel] && !isClear(picture, pixel)) samples.push(pixel);
    }
  }
  return mainColours(picture, samples, LEAST_COLOUR_SHARE);
}
