import { type Cell, HEX_STEPS, hexRing } from '@arrow-exodus/core';
import type { Effort } from '../effort';
import type { Job } from '../job';
import type { HexGrid, Shape } from './shape';

/** The kinds of shape that a generated dial level can be made of. */
export const DIAL_FAMILIES = [
  'orbits',
  'switchbacks',
  'crossings',
  'hooks',
  'chevrons',
  'rivers',
  'claws',
  'pinwheels',
  'tangles',
] as const;

/** One of `DIAL_FAMILIES`. */
export type DialFamily = (typeof DIAL_FAMILIES)[number];

interface Family {
  /** A sign for each inner cell: `-` straight on, `r` and `l` 60°, `R` and `L` 120°. */
  readonly bends: readonly string[];
  /** Where a path may lie, told by how far each of its cells is from the centre. */
  readonly allows?: (rings: readonly number[]) => boolean;
  /** Leaves out the mirror images. */
  readonly oneHanded?: boolean;
}

const FAMILIES: Record<DialFamily, Family> = {
  // Arcs round the centre of the board.
  orbits: {
    bends: '- r -- -r rr r-r -r- --r --- rrr r--r -r-r -r-- --r-- -r-r- -r--r'.split(' '),
    allows: (rings) => rings.every((ring) => ring === rings[0]),
  },
  // Sharp zigzags and hairpins.
  switchbacks: { bends: ['R', 'RL', 'Rl', 'RLR', 'RLRL', '-rR', 'R-L', '-rR-'] },
  // Bars that cut across each other's routes. Without a kink here and there, none would lock.
  crossings: { bends: ['-', '--', '---', '----', '-r', '--r'] },
  // A shaft with a barb or a crook at one end.
  hooks: { bends: ['R', '-R', '--R', '-rr', '--rr', '---R'] },
  // Two equal arms, which nest.
  chevrons: { bends: ['r', 'R', '-r-', '-R-', '--r--'] },
  // Gentle meanders.
  rivers: { bends: ['r', 'rl', 'rlr', 'r-l', 'rlrl', 'rrll'] },
  // Cups that can hold the end of a neighbour.
  claws: { bends: ['r', 'rr', 'rrr', 'r-r', '-rr-', 'rr-r'] },
  // Arms that run outwards and all curl the same way.
  pinwheels: {
    bends: ['r', '-r', 'r-', '-r-', 'r-r', '--r', 'r--', '-r--', '--r-', '-r-r'],
    allows: (rings) => rings.slice(1).every((ring, i) => ring >= rings[i]),
    oneHanded: true,
  },
  // Bends of every kind, which interlock best.
  tangles: { bends: '- r R rl rr -r -R rL rlr r-l r-r -r- -rl -rr rrl --r rrr -R- -rR'.split(' ') },
};

const TURN_OF_SIGN: Record<string, number> = { '-': 0, r: 1, R: 2, L: -2, l: -1 };

const catalogues = new Map<string, readonly Shape[]>();

/** Every place for every shape of a family. Two-cell pieces belong to all families, as filler. */
export function* shapesOf(
  grid: HexGrid,
  family: DialFamily,
  effort: Effort,
): Job<readonly Shape[]> {
  const key = `${family} ${grid.radius}`;
  const shapes = catalogues.get(key) ?? (yield* listShapes(grid, FAMILIES[family], effort));
  catalogues.set(key, shapes);
  return shapes;
}

function* listShapes(grid: HexGrid, family: Family, effort: Effort): Job<Shape[]> {
  const { bends, allows, oneHanded } = family;
  const byBody = new Map<string, Shape>();
  const patterns = ['', ...bends].flatMap((signs) =>
    (oneHanded ? [1] : [1, -1]).map((hand) => [...signs].map((sign) => hand * TURN_OF_SIGN[sign])),
  );
  for (const turns of patterns) {
    yield effort.progress('shapes');
    for (const start of grid.cells) {
      for (let heading = 0; heading < 6; heading++) {
        const cells = walk(start, heading, turns);
        const rings = cells.map(hexRing);
        if (Math.max(...rings) > grid.radius || allows?.(rings) === false) continue;
        const shape = grid.shapeOf(cells);
        byBody.set(`${shape.body}`, shape);
      }
    }
  }
  return [...byBody.values()];
}

function walk(start: Cell, firstHeading: number, turns: readonly number[]): Cell[] {
  const cells = [start];
  let heading = firstHeading;
  for (const turn of [0, ...turns]) {
    heading = (heading + turn + 6) % 6;
    const [q, r] = cells[cells.length - 1];
    cells.push([q + HEX_STEPS[heading][0], r + HEX_STEPS[heading][1]]);
  }
  return cells;
}
