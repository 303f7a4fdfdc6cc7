import { type Bounds, type Point, shifted, turned } from '../geometry/plane';

/**
 * Two names are no attributes. `key` keeps an element across redraws. `turn` rotates it by some
 * degrees, smoothly on a live board.
 */
export type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;

/** An element as data, which becomes either text or DOM. A string among its children is text. */
export interface Drawing {
  readonly tag: string;
  readonly attributes: Attributes;
  readonly children: readonly (Drawing | string)[];
}

export type Child = Drawing | string | false | undefined | readonly Child[];

export function el(tag: string, attributes: Attributes, ...children: Child[]): Drawing {
  const flat = (children as unknown[]).flat(Number.POSITIVE_INFINITY).filter(Boolean);
  return { tag, attributes, children: flat as Drawing['children'] };
}

/** What every picture's root sets for all below it. */
export const CANVAS = { fill: 'none', 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };

export const rounded = (value: number) => Math.round(value * 1e4) / 1e4;
export const pair = ([x, y]: Point) => `${rounded(x)},${rounded(y)}`;
export const viewBoxOf = ({ left, top, width, height }: Bounds) =>
  [left, top, width, height].map(rounded).join(' ');

/** A single point still draws, as a dot. */
export const pathOf = (lines: readonly (readonly Point[])[]) =>
  lines.map((line) => `M${line.map(pair).join('L')}${line.length === 1 ? 'h0' : ''}`).join('');

/** A line round the origin, turned and put in place. */
export const pathAt = (line: readonly Point[], at: Point, degrees: number) =>
  pathOf([line.map((point) => shifted(at, turned(point, degrees)))]);

export const outline = (stroke: string, width: number) => ({ stroke, 'stroke-width': width });

export const filled = (d: string, fill: string, more?: Attributes) =>
  el('path', { d, fill, ...more });

export const stroked = (d: string, colour: string, width: number, more?: Attributes) =>
  el('path', { d, ...outline(colour, width), ...more });

export const disc = (r: number, fill: string, more?: Attributes) =>
  el('circle', { r, fill, ...more });

/** Centred on a point. */
export function square(
  side: number,
  rx: number,
  more: Attributes,
  [x, y]: Point = [0, 0],
): Drawing {
  return el('rect', { x: x - side / 2, y: y - side / 2, width: side, height: side, rx, ...more });
}

export const placed = (at: Point, ...children: Child[]) =>
  el('g', { transform: `translate(${pair(at)})` }, children);

/** Small text, drawn large and scaled down because browsers round tiny font sizes. */
export function lettering(text: string, fill: string, size: number): Drawing {
  const font = { 'font-size': 20, 'font-weight': 700, 'text-anchor': 'middle' };
  return el(
    'text',
    { y: 7, fill, stroke: 'none', ...font, transform: `scale(${rounded(size / 20)})` },
    text,
  );
}

/** A few characters, squeezed to fit a badge. */
export const numeral = (text: string | number, fill: string, size = 0.3) =>
  lettering(`${text}`, fill, size * Math.min(1, 1.7 / `${text}`.length));
