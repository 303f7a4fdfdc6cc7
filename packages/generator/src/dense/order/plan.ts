import { type Arrow, TILES, type TileKind } from '@arrow-exodus/core';
import type { Shape } from '../mask/shape';

/** An arrow of a plan. */
export interface Body extends Pick<Arrow, 'spin' | 'steps' | 'slide' | 'lock' | 'key'> {
  /** Head first, as numbered by the shape. */
  readonly cells: readonly number[];
  readonly heading: number;
  /** The index of its twin. */
  readonly partner?: number;
}

/** A dense board with its parts. Each arrow has one way out, the same on every winning line. */
export interface Plan {
  readonly shape: Shape;
  readonly terrain: readonly string[];
  readonly bodies: readonly Body[];
  /** By cell, the arrow that is meant to use up the wall or one-use tile there. */
  readonly users: ReadonlyMap<number, number>;
  /** By cell, the arrow that holds a gate's key. */
  readonly gates: ReadonlyMap<number, { readonly holder: number; readonly shuts: boolean }>;
  readonly twinsPass: boolean;
}

export function signsOfKind(kind: TileKind): string[] {
  return TILES.filter((tile) => tile.kind === kind).map(({ sign }) => sign);
}

export const [FLOOR] = signsOfKind('floor');

export function plainPlan(shape: Shape, bodies: readonly Body[], twinsPass: boolean): Plan {
  const terrain = new Array<string>(shape.height).fill(FLOOR.repeat(shape.width));
  return { shape, terrain, bodies, users: new Map(), gates: new Map(), twinsPass };
}

/** A twin pair is one move, named here by the lower of its two arrows. */
export function moveOf({ bodies }: Plan, arrow: number): number {
  return Math.min(arrow, bodies[arrow].partner ?? arrow);
}

export function signAt({ shape, terrain }: Plan, cell: number): string {
  const [x, y] = shape.placeOf(cell);
  return terrain[y][x];
}

/** By cell, the arrow that lies there, or -1. */
export function ownersOf({ shape, bodies }: Plan): Int32Array {
  const owners = new Int32Array(shape.zones.length).fill(-1);
  bodies.forEach(({ cells }, arrow) => {
    for (const cell of cells) owners[cell] = arrow;
  });
  return owners;
}
