// A dial board with make and unmake, which keeps a count of the pieces that lie on each route.
//
// So it knows at every moment what is free at each orientation. Taking a piece off or putting it
// back costs one step for each route that the piece lies on, whatever the size of the board.
import type { Blockers } from './position';

/** A route is a piece at an orientation, numbered `piece * 8 + orientation`. */
export class FreePieces {
  /** By orientation, how many pieces on the board are free. */
  readonly freeCount = new Int32Array(6);
  /** By piece, a bit for each orientation at which nothing is in its way. */
  readonly freeAt: Uint8Array;
  /** By piece, 1 while it is on the board. */
  readonly present: Uint8Array;
  /** The pieces that have become free at some orientation, in the order in which they did. */
  readonly removable: Int32Array;
  removableCount = 0;

  /** By route, how many pieces lie on it. */
  readonly #obstacles: Int32Array;
  /** By piece, the routes that it lies on. */
  readonly #routesAcross: number[][];

  constructor(blockers: Blockers, pieces: readonly number[]) {
    const size = blockers[0].length;
    this.freeAt = new Uint8Array(size);
    this.present = new Uint8Array(size);
    this.removable = new Int32Array(size);
    this.#obstacles = new Int32Array(size * 8);
    this.#routesAcross = blockers[0].map(() => []);
    for (const piece of pieces) this.present[piece] = 1;
    for (const piece of pieces) {
      for (let orientation = 0; orientation < 6; orientation++) {
        const route = piece * 8 + orientation;
        for (const other of blockers[orientation][piece]) {
          this.#obstacles[route] += this.present[other];
          this.#routesAcross[other].push(route);
        }
        if (this.#obstacles[route] === 0) this.#open(route);
      }
    }
  }

  take(piece: number): void {
    this.present[piece] = 0;
    this.#count(piece, -1);
    const routes = this.#routesAcross[piece];
    for (let i = 0; i < routes.length; i++) {
      if (--this.#obstacles[routes[i]] === 0) this.#open(routes[i]);
    }
  }

  /** Undoes the latest `take` that still stands, which was of this piece. */
  putBack(piece: number): void {
    const routes = this.#routesAcross[piece];
    for (let i = 0; i < routes.length; i++) {
      if (this.#obstacles[routes[i]]++ === 0) this.#close(routes[i]);
    }
    this.#count(piece, 1);
    this.present[piece] = 1;
  }

  #count(piece: number, change: number): void {
    for (let orientation = 0; orientation < 6; orientation++) {
      this.freeCount[orientation] += change * ((this.freeAt[piece] >> orientation) & 1);
    }
  }

  #open(route: number): void {
    const piece = route >> 3;
    if (this.freeAt[piece] === 0) this.removable[this.removableCount++] = piece;
    this.freeAt[piece] ^= 1 << (route & 7);
    this.freeCount[route & 7] += this.present[piece];
  }

  #close(route: number): void {
    const piece = route >> 3;
    this.freeAt[piece] ^= 1 << (route & 7);
    this.freeCount[route & 7] -= this.present[piece];
    if (this.freeAt[piece] === 0) this.removableCount--;
  }
}
