// A draft is a dense board before it is written as a level. Its cells are numbers, and its arrows
// are in the order in which they were placed.

import {
  type Arrow,
  DIRECTIONS,
  type FlightLevelJson,
  formatOf,
  tileOf,
  type Variant,
} from '@arrow-exodus/core';
import type { Shape } from './mask/shape';

export interface DraftArrow extends Pick<Arrow, 'spin' | 'steps' | 'slide' | 'lock' | 'key'> {
  /** Head first, as numbered by the shape. */
  readonly cells: readonly number[];
  /** An index into `DIRECTIONS`. */
  readonly heading: number;
  /** The index of its twin. */
  readonly partner?: number;
}

/** Each arrow of a draft has one intended way out, which is the same on every winning line. */
export interface DenseDraft {
  readonly shape: Shape;
  readonly terrain: readonly string[];
  readonly arrows: readonly DraftArrow[];
  /** By the cell of a cracked wall or one-use tile, the arrow that is meant to use it up. */
  readonly users: ReadonlyMap<number, number>;
  /** By the cell of a gate, the arrow that holds its key. */
  readonly gates: ReadonlyMap<number, { readonly holder: number; readonly shuts: boolean }>;
  readonly variant?: Variant;
}

export const FLOOR = '.';

/** A draft of long arrows on bare floor. */
export function draftOf(shape: Shape, arrows: readonly DraftArrow[]): DenseDraft {
  const terrain = new Array<string>(shape.height).fill(FLOOR.repeat(shape.width));
  return { shape, terrain, arrows, users: new Map(), gates: new Map() };
}

export function signAt({ shape, terrain }: DenseDraft, cell: number): string {
  const [x, y] = shape.placeOf(cell);
  return terrain[y][x];
}

/** A draft as level JSON. */
export interface WrittenDraft {
  readonly json: FlightLevelJson;
  /** The level's name for the move that fires an arrow of the draft. */
  readonly moveName: (arrow: number) => number;
}

/** The arrows are listed in reading order, so that their order gives no solution away. */
export function writeDraft(draft: DenseDraft): WrittenDraft {
  const { shape, terrain, arrows: drafted, variant } = draft;
  const listed = [...drafted.keys()].sort((a, b) => drafted[a].cells[0] - drafted[b].cells[0]);
  const places = new Int32Array(listed.length);
  listed.forEach((arrow, place) => {
    places[arrow] = place;
  });
  const moveName = (arrow: number) =>
    Math.min(places[arrow], places[drafted[arrow].partner ?? arrow]);

  const pairs = [...new Set(listed.filter((i) => drafted[i].partner !== undefined).map(moveName))];
  const arrows = listed.map((arrow): Arrow => {
    const { cells, heading, partner, spin, steps, slide, lock, key } = drafted[arrow];
    const [at, ...tail] = cells.map((cell) => shape.placeOf(cell));
    const twin = partner === undefined ? undefined : `${pairs.indexOf(moveName(arrow)) + 1}`;
    const color = shape.colours[shape.zones[cells[0]]];
    const meta = color === undefined ? undefined : { color };
    return { at, dir: DIRECTIONS[heading], tail, twin, spin, steps, slide, lock, key, meta };
  });
  const oneUse = [...draft.users.keys()]
    .filter((cell) => tileOf(signAt(draft, cell))?.usedUp === 'listed')
    .map((cell) => shape.placeOf(cell));
  const gates = [...draft.gates].map(([cell, { holder, shuts }]) => ({
    at: shape.placeOf(cell),
    key: drafted[holder].key as string,
    shuts,
  }));
  const json = { name: shape.name, terrain, arrows, oneUse, gates, variant };
  return { json: { ...json, format: formatOf(json) }, moveName };
}
