import { badOption, checkWhole } from '../../option-checks';
import { type Mask, OUTSIDE_SIGN } from './mask';
import { type Size, scaledToFit } from './scale';
import { checkSize } from './size';

/** A picture as a canvas or a PNG decoder gives it. */
export interface Pixels extends Size {
  /** Red, green, blue and alpha for each pixel, row by row, from 0 to 255. */
  readonly data: ArrayLike<number>;
}

/** The most cells that the mask may have each way. */
export interface PixelOptions extends Size {
  /** The most colours to keep, up to 26; 0 for a bare silhouette. Default 8. */
  readonly colors?: number;
}

type Rgb = readonly [number, number, number];

const SIGNS = 'abcdefghijklmnopqrstuvwxyz';
const HALF_OPAQUE = 128;
/** Colours nearer than this, squared, are one. It takes in soft edges and the noise of a JPEG. */
const ALIKE = 48 * 48;
/** A rarer colour is the blur between two others. */
const LEAST_SHARE = 0.004;
const MOST_SAMPLES = 40_000;

/**
 * Turns a picture into a mask, without its margins. What is transparent is outside; in a picture
 * with nothing transparent, so is the colour of its corners.
 *
 * @throws {RangeError} with the code `bad-option`, also for a picture that is all background.
 */
export function maskFromPixels(pixels: Pixels, options: PixelOptions): Mask {
  const { width, height, data } = pixels;
  const { colors = 8 } = options;
  checkSize(options);
  checkWhole('colors', colors, 0, SIGNS.length);
  if (data?.length !== width * height * 4) badOption('pixels: expected four numbers a pixel');

  const isDrawn = drawnTest(pixels);
  const kept = mainColours(pixels, isDrawn).slice(0, colors);
  const isInside = (x: number, y: number) => isDrawn(y * width + x);
  function signAt(x: number, y: number): string {
    if (!isInside(x, y)) return OUTSIDE_SIGN;
    const distances = kept.map((colour) => distance(data, y * width + x, colour));
    return SIGNS[distances.indexOf(Math.min(...distances))] ?? '#';
  }
  const rows = scaledToFit({ width, height, isInside, signAt }, options).map((row) => row.join(''));
  const hex = (colour: Rgb) => colour.map((part) => part.toString(16).padStart(2, '0')).join('');
  const palette = Object.fromEntries(kept.map((colour, i) => [SIGNS[i], `#${hex(colour)}`]));
  return kept.length > 0 ? { rows, palette } : { rows };
}

function drawnTest({ width, height, data }: Pixels): (pixel: number) => boolean {
  const isOpaque = (pixel: number) => data[pixel * 4 + 3] >= HALF_OPAQUE;
  for (let pixel = 0; pixel < width * height; pixel++) if (!isOpaque(pixel)) return isOpaque;
  const corners = [0, width - 1, width * (height - 1), width * height - 1];
  const background = corners
    .map((corner) => rgbAt(data, corner))
    .find((colour) => corners.filter((each) => distance(data, each, colour) < ALIKE).length >= 3);
  return (pixel) => !background || distance(data, pixel, background) >= ALIKE;
}

/** The colours that stand apart from each other, commonest first. */
function mainColours({ width, height, data }: Pixels, isDrawn: (pixel: number) => boolean): Rgb[] {
  const stride = Math.ceil(Math.sqrt((width * height) / MOST_SAMPLES));
  const bins = new Map<number, { pixel: number; count: number }>();
  let samples = 0;
  for (let y = 0; y < height; y += stride) {
    for (let pixel = y * width; pixel < (y + 1) * width; pixel += stride) {
      if (!isDrawn(pixel)) continue;
      const key = rgbAt(data, pixel).reduce((bits, part) => (bits << 3) | (part >> 5), 0);
      const bin = bins.get(key) ?? { pixel, count: 0 };
      // The middle of a flat area has its true colour, where its first pixel is a soft edge.
      const isFlat = pixel > 0 && distance(data, pixel - 1, rgbAt(data, pixel)) === 0;
      bins.set(key, { pixel: isFlat ? pixel : bin.pixel, count: bin.count + 1 });
      samples++;
    }
  }
  const colours: Rgb[] = [];
  for (const { pixel, count } of [...bins.values()].sort((a, b) => b.count - a.count)) {
    const isNew = colours.every((colour) => distance(data, pixel, colour) >= ALIKE);
    if (isNew && count >= samples * LEAST_SHARE) colours.push(rgbAt(data, pixel));
  }
  return colours;
}

function rgbAt(data: Pixels['data'], pixel: number): Rgb {
  return [data[pixel * 4], data[pixel * 4 + 1], data[pixel * 4 + 2]];
}

function distance(data: Pixels['data'], pixel: number, colour: Rgb): number {
  let sum = 0;
  for (let part = 0; part < 3; part++) {
    const step = data[pixel * 4 + part] - colour[part];
    sum += step * step;
  }
  return sum;
}
