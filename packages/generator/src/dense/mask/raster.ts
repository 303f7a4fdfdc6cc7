// Pixels, their colours, and regions of them. A pixel's number counts row by row from the top left.
import { type Box, boundsOf, type Size } from './scale';

/** A picture as a canvas or an image decoder gives it. */
export interface Pixels extends Size {
  /** Red, green, blue and alpha for each pixel, row by row, from 0 to 255. */
  readonly data: ArrayLike<number>;
}

export type Rgb = readonly [number, number, number];

/** For each pixel, 1 if it belongs to the region and 0 if not. */
export type Region = Uint8Array;

/** Colours nearer than this are one. It takes in soft edges and the noise of a JPEG. */
export const ALIKE = 48;

export function rgbAt({ data }: Pixels, pixel: number): Rgb {
  return [data[pixel * 4], data[pixel * 4 + 1], data[pixel * 4 + 2]];
}

/** How far a pixel's colour is from another, as points in the RGB cube. */
export function distanceAt({ data }: Pixels, pixel: number, colour: Rgb): number {
  const red = data[pixel * 4] - colour[0];
  const green = data[pixel * 4 + 1] - colour[1];
  const blue = data[pixel * 4 + 2] - colour[2];
  return Math.sqrt(red * red + green * green + blue * blue);
}

export function hexOf(colour: Rgb): string {
  return `#${colour.map((part) => part.toString(16).padStart(2, '0')).join('')}`;
}

/** The colours that stand apart from each other among some pixels, commonest first. */
export function mainColours(picture: Pixels, pixels: readonly number[], leastShare: number): Rgb[] {
  const bins = new Map<number, Map<number, number>>();
  for (const pixel of pixels) {
    const [red, green, blue] = rgbAt(picture, pixel);
    const key = ((red >> 5) << 6) | ((green >> 5) << 3) | (blue >> 5);
    const exact = (red << 16) | (green << 8) | blue;
    const counts = bins.get(key) ?? new Map<number, number>();
    bins.set(key, counts.set(exact, (counts.get(exact) ?? 0) + 1));
  }
  // A bin stands for its commonest colour, which is that of a flat area and not of a soft edge.
  const ranked = Array.from(bins.values(), (counts) => {
    const [exact] = [...counts].reduce((best, each) => (each[1] > best[1] ? each : best));
    const colour: Rgb = [exact >> 16, (exact >> 8) & 255, exact & 255];
    return { colour, count: [...counts.values()].reduce((sum, count) => sum + count) };
  }).sort((a, b) => b.count - a.count);
  const colours: Rgb[] = [];
  for (const { colour, count } of ranked) {
    const isNew = colours.every((other) => distanceBetween(colour, other) >= ALIKE);
    if (isNew && count >= pixels.length * leastShare) colours.push(colour);
  }
  return colours;
}

export function distanceBetween(a: Rgb, b: Rgb): number {
  return distanceAt({ width: 1, height: 1, data: a }, 0, b);
}

/** A part of a picture, with every `stride`th pixel each way. */
export function cutOut(picture: Pixels, box: Box, stride = 1): Pixels {
  const [width, height] = [Math.ceil(box.width / stride), Math.ceil(box.height / stride)];
  const data = new Uint8Array(width * height * 4);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const y = box.top + Math.floor(pixel / width) * stride;
    const from = y * picture.width + box.left + (pixel % width) * stride;
    for (let part = 0; part < 4; part++) data[pixel * 4 + part] = picture.data[from * 4 + part];
  }
  return { width, height, data };
}

export function regionWhere({ width, height }: Size, test: (pixel: number) => unknown): Region {
  const region = new Uint8Array(width * height);
  for (let pixel = 0; pixel < region.length; pixel++) if (test(pixel)) region[pixel] = 1;
  return region;
}

export function areaOf(region: Region): number {
  let area = 0;
  for (let pixel = 0; pixel < region.length; pixel++) area += region[pixel];
  return area;
}

export function boxOf({ width, height }: Size, region: Region): Box {
  return boundsOf({ width, height, isInside: (x, y) => region[y * width + x] === 1 });
}

/** The pixels along the four sides of a box: top, bottom, left and right. */
export function sidesOf({ width: stride }: Size, { left, top, width, height }: Box): number[][] {
  const line = (x: number, y: number, length: number, step: number) =>
    Array.from({ length }, (_, i) => y * stride + x + i * step);
  return [
    line(left, top, width, 1),
    line(left, top + height - 1, width, 1),
    line(left, top, height, stride),
    line(left + width - 1, top, height, stride),
  ];
}

export function forEachNeighbour(size: Size, pixel: number, visit: (next: number) => void): void {
  const { width, height } = size;
  if (pixel % width > 0) visit(pixel - 1);
  if (pixel % width < width - 1) visit(pixel + 1);
  if (pixel >= width) visit(pixel - width);
  if (pixel < width * (height - 1)) visit(pixel + width);
}

/** The connected components of a region, largest first, found by flood fill. */
export function componentsOf(size: Size, region: Region): Int32Array[] {
  const unseen = region.slice();
  const queue = new Int32Array(region.length);
  const components: Int32Array[] = [];
  let end = 0;
  const add = (pixel: number) => {
    if (!unseen[pixel]) return;
    unseen[pixel] = 0;
    queue[end++] = pixel;
  };
  for (let pixel = 0; pixel < region.length; pixel++) {
    const start = end;
    add(pixel);
    for (let i = start; i < end; i++) forEachNeighbour(size, queue[i], add);
    if (end > start) components.push(queue.subarray(start, end));
  }
  return components.sort((a, b) => b.length - a.length);
}
