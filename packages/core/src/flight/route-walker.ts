import type { Cell } from '../level';
import { addTo } from '../multimap';
import { DX, DY } from './level';
import { FLOOR, TILE_BY_CODE } from './tiles';

const FLOOR_CODE = FLOOR.charCodeAt(0);

/**
 * What a route meets next. It goes on after `floor`, `wall`, `turn` (a mirror or deflector) and
 * `portal`, and is over after the others.
 */
export type RouteStep = 'floor' | 'wall' | 'turn' | 'portal' | 'pit' | 'edge' | 'stone' | 'endless';

/**
 * Follows routes over terrain, one cell at a time and without allocating. It knows no arrows, and
 * walks on through a cracked wall as if it were broken: the caller decides where a flight stops.
 * Headings are indices into `DIRECTIONS`.
 *
 * @remarks Advanced: for solvers and generators. To draw or explain a route, use `tap` or `routeOf`.
 *
 * @example
 * const walker = new RouteWalker(['./']);
 * walker.start(0, 0, 1);
 * walker.next(); // 'turn'
 * walker.next(); // 'edge'
 */
export class RouteWalker {
  /** Where the walker is. After a portal, that is the far one. */
  x = 0;
  y = 0;
  /** The heading on which it will leave that cell. */
  heading = 0;

  readonly #terrain: readonly string[];
  readonly #width: number;
  #portals: Map<number, Cell[]> | undefined;
  // Brent's cycle test: a route is endless when it comes back to the turn last marked.
  #mark = -1;
  #turns = 0;

  /** `terrain` must be a rectangle. An unknown sign or an unpaired portal acts as stone. */
  constructor(terrain: readonly string[]) {
    this.#terrain = terrain;
    this.#width = terrain[0].length;
  }

  /** Puts the walker on a cell, about to leave it. */
  start(x: number, y: number, heading: number): void {
    this.x = x;
    this.y = y;
    this.heading = heading;
    this.#mark = -1;
    this.#turns = 0;
  }

  /** Enters the next cell. An endless route may go round a few times before it is found out. */
  next(): RouteStep {
    const x = this.x + DX[this.heading];
    const y = this.y + DY[this.heading];
    this.x = x;
    this.y = y;
    if (x < 0 || y < 0 || x >= this.#width || y >= this.#terrain.length) return 'edge';
    const code = this.#terrain[y].charCodeAt(x);
    if (code === FLOOR_CODE) return 'floor';
    const tile = TILE_BY_CODE[code];
    if (tile?.step === 'turn') return this.#turn(tile.turns[this.heading], 'turn');
    return tile?.step === 'portal' ? this.#jump(code) : (tile?.step ?? 'stone');
  }

  #jump(code: number): RouteStep {
    this.#portals ??= findPortals(this.#terrain);
    const ends = this.#portals.get(code) as Cell[];
    if (ends.length !== 2) return 'stone';
    this.x = ends[0][0] + ends[1][0] - this.x;
    this.y = ends[0][1] + ends[1][1] - this.y;
    return this.#turn(this.heading, 'portal');
  }

  #turn(heading: number, step: RouteStep): RouteStep {
    this.heading = heading;
    const here = (this.y * this.#width + this.x) * 4 + heading;
    if (here === this.#mark) return 'endless';
    this.#turns++;
    if ((this.#turns & (this.#turns - 1)) === 0) this.#mark = here;
    return step;
  }
}

const portalsByTerrain = new WeakMap<readonly string[], Map<number, Cell[]>>();

/** By the character code of its sign, the cells of each portal. */
export function findPortals(terrain: readonly string[]): Map<number, Cell[]> {
  const known = portalsByTerrain.get(terrain);
  if (known) return known;
  const portals = new Map<number, Cell[]>();
  for (let y = 0; y < terrain.length; y++) {
    for (let x = 0; x < terrain[y].length; x++) {
      const code = terrain[y].charCodeAt(x);
      if (TILE_BY_CODE[code]?.step === 'portal') addTo(portals, code, [x, y]);
    }
  }
  // A terrain that is still being drawn may change under the same identity.
  if (Object.isFrozen(terrain)) portalsByTerrain.set(terrain, portals);
  return portals;
}
