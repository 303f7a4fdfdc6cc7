import { DX, DY } from './level';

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
  /** For each portal digit, the sums of its two x and two y: one end's place gives the other's. */
  #portalSums: number[] | undefined;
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
    const sign = this.#terrain[y][x];
    if (sign === '.') return 'floor';
    switch (sign) {
      case '#':
        return 'stone';
      case '%':
        return 'wall';
      case 'o':
        return 'pit';
      case '/':
        return this.#turn(this.heading ^ 1, 'turn');
      case '\\':
        return this.#turn(this.heading ^ 3, 'turn');
      default: {
        const deflected = 'NESW'.indexOf(sign);
        return deflected < 0 ? this.#jump(Number(sign)) : this.#turn(deflected, 'turn');
      }
    }
  }

  #jump(digit: number): RouteStep {
    this.#portalSums ??= sumPortals(this.#terrain);
    if (this.#portalSums[digit * 3] !== 2) return 'stone';
    this.x = this.#portalSums[digit * 3 + 1] - this.x;
    this.y = this.#portalSums[digit * 3 + 2] - this.y;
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

/** Three numbers a digit: how many there are, the sum of their x and the sum of their y. */
function sumPortals(terrain: readonly string[]): number[] {
  const sums = new Array<number>(30).fill(0);
  for (let y = 0; y < terrain.length; y++) {
    for (let x = 0; x < terrain[y].length; x++) {
      const digit = terrain[y].charCodeAt(x) - 48;
      if (digit < 1 || digit > 9) continue;
      sums[digit * 3]++;
      sums[digit * 3 + 1] += x;
      sums[digit * 3 + 2] += y;
    }
  }
  return sums;
}
