// The precedence graph of a draft: which move must wait for which. Fitting tries hundreds of places
// for a part, and a topological sort of this graph judges each far sooner than the solver could. The
// solver still has the last word on the finished board.
//
// A move can also come too early. Here the wall is meant for A, which has stone behind it. If B
// breaks the wall first, A can never leave:
//
//   . . B .      B points down and A points right.
//   A x % #      While x holds A back, B's way to the wall is already clear.

import { RouteWalker } from '@arrow-exodus/core';
import type { Task } from '@arrow-exodus/core/internal';
import { wavesOf } from '@arrow-exodus/solver/internal';
import { ARROWS_PER_PAUSE, PAUSE } from '../../budget';
import type { DenseDraft } from '../draft';

/** A way in which a move could be made too early, and take what another move needs. */
export interface EarlyMove {
  /** The cell of the cracked wall, one-use tile or shutter. */
  readonly cell: number;
  readonly move: number;
  /** The move that has to come first. */
  readonly victim: number;
  /** The moves that have to be made before this early one is legal. */
  readonly blockers: readonly number[];
  /** False if more than `blockers` may hold it back, so that it may never be legal at all. */
  readonly isCertain: boolean;
}

/** An arrow's intended way out. */
export interface Route {
  /** The cells that it enters. */
  readonly cells: number[];
  /** The moves that must be made before it, some more than once. */
  readonly blockers: number[];
  readonly earlyMoves: EarlyMove[];
  /** The walls and one-use tiles that it cannot leave without, as stone is behind them. */
  readonly neededTiles: number[];
}

/** The order of the moves of a draft that can be won. A move is named as by `moveOf`. */
export interface Precedence {
  readonly draft: DenseDraft;
  /** By cell, the arrow that lies there, or -1. */
  readonly owners: Int32Array;
  /** By arrow. */
  readonly routes: readonly Route[];
  /** By move, the moves that must be made before it. */
  readonly blockers: readonly (readonly number[])[];
  /** A winning line, in rounds. */
  readonly waves: readonly (readonly number[])[];
  /** The early moves that are legal in some game. Each of them loses it. */
  readonly traps: readonly EarlyMove[];
}

/** A twin pair is one move, named here by the lower of its two arrows. */
export function moveOf({ arrows }: DenseDraft, arrow: number): number {
  return Math.min(arrow, arrows[arrow].partner ?? arrow);
}

/** How many arrows a move clears. */
export function arrowsClearedBy({ arrows }: DenseDraft, move: number): number {
  return arrows[move].partner === undefined ? 1 : 2;
}

/** Nothing if the draft cannot be won, or if it might be lost in a way that has no plain proof. */
export function* precedenceOf(draft: DenseDraft): Task<Precedence | undefined> {
  const finder = new RouteFinder(draft);
  const routes: Route[] = [];
  const blockers = draft.arrows.map((): number[] => []);
  for (let arrow = 0; arrow < draft.arrows.length; arrow++) {
    if (arrow % ARROWS_PER_PAUSE === ARROWS_PER_PAUSE - 1) yield PAUSE;
    const route = finder.routeOf(arrow);
    if (!route) return undefined;
    routes.push(route);
    const move = moveOf(draft, arrow);
    blockers[move] = move === arrow ? route.blockers : blockers[move].concat(route.blockers);
  }
  // A newer part may have turned an arrow away from a tile that others count on it to use up.
  for (const [cell, user] of draft.users) if (!routes[user].cells.includes(cell)) return undefined;

  const shutOut = earlyShutters(draft, routes, blockers);
  for (const { move, victim } of shutOut) blockers[move] = [...blockers[move], victim];
  const waves = wavesIn(draft, blockers);
  if (!clearsBoard(draft, waves)) return undefined;

  const traps: EarlyMove[] = [];
  const madeWithout = new Map<number, number[]>();
  for (const early of routes.flatMap(({ earlyMoves }) => earlyMoves).concat(shutOut)) {
    // If any game allows an early move, so does the one that makes every move but the victim's.
    const made = madeWithout.get(early.victim) ?? lineWithout(draft, blockers, early.victim);
    madeWithout.set(early.victim, made);
    if (movesBefore(early, made, draft) !== undefined) traps.push(early);
    yield PAUSE;
  }
  const needed = new Set(routes.flatMap(({ neededTiles }) => neededTiles));
  const isFatal = ({ cell, isCertain }: EarlyMove) =>
    isCertain && (needed.has(cell) || draft.gates.has(cell));
  if (!traps.every(isFatal)) return undefined;
  return { draft, owners: finder.owners, routes, blockers, waves, traps };
}

/** A shutter's key can leave as soon as its own route is clear, and shut others in. */
function earlyShutters(draft: DenseDraft, routes: Route[], blockers: number[][]): EarlyMove[] {
  const early: EarlyMove[] = [];
  for (const [cell, { holder, shuts }] of draft.gates) {
    const move = moveOf(draft, holder);
    routes.forEach(({ cells }, arrow) => {
      const victim = moveOf(draft, arrow);
      if (!shuts || victim === move || !cells.includes(cell)) return;
      early.push({ cell, move, victim, blockers: blockers[move], isCertain: true });
    });
  }
  return early;
}

/** The moves that can be made under these blockers and the draft's locks, round by round. */
export function wavesIn(draft: DenseDraft, blockers: Precedence['blockers']): number[][] {
  const { arrows } = draft;
  const isMove = (arrow: number) => moveOf(draft, arrow) === arrow;
  const locks = arrows.map(({ lock = 0 }) => lock);
  const sizes = arrows.map((_, arrow) => (isMove(arrow) ? arrowsClearedBy(draft, arrow) : 0));
  return wavesOf({ blockers, locks, sizes }).map((wave) => wave.filter(isMove));
}

export function clearsBoard(draft: DenseDraft, waves: Precedence['waves']): boolean {
  return (
    waves.flat().reduce((sum, move) => sum + arrowsClearedBy(draft, move), 0) ===
    draft.arrows.length
  );
}

/** The longest line of safe moves that leaves one move out. */
export function lineWithout(draft: DenseDraft, blockers: Precedence['blockers'], left: number) {
  const withSelfLoop = blockers.map((others, move) => (move === left ? [left] : others));
  return wavesIn(draft, withSelfLoop).flat();
}

/** The shortest start of a line after which an early move is legal, if it ever is. */
export function movesBefore(early: EarlyMove, line: readonly number[], draft: DenseDraft) {
  const waiting = new Set(early.blockers);
  let locked = draft.arrows[early.move].lock ?? 0;
  let count = 0;
  for (; waiting.size > 0 || locked > 0; count++) {
    if (count === line.length) return undefined;
    waiting.delete(line[count]);
    locked -= arrowsClearedBy(draft, line[count]);
  }
  return line.slice(0, count);
}

/** Some moves and all that every winning line makes before them, locks aside. */
export function withAncestors({ blockers }: Precedence, moves: readonly number[]): Set<number> {
  const found = new Set(moves);
  for (const move of found) for (const earlier of blockers[move]) found.add(earlier);
  return found;
}

/** Follows a draft's routes with core's walker, and notes who waits for whom. */
class RouteFinder {
  readonly owners: Int32Array;
  readonly #draft: DenseDraft;
  readonly #walker: RouteWalker;
  /** Walks the branches of a route, while the first walker waits at the fork. */
  readonly #branchWalker: RouteWalker;

  constructor(draft: DenseDraft) {
    this.#draft = draft;
    this.#walker = new RouteWalker(draft.terrain);
    this.#branchWalker = new RouteWalker(draft.terrain);
    this.owners = new Int32Array(draft.shape.zones.length).fill(-1);
    draft.arrows.forEach(({ cells }, arrow) => {
      for (const cell of cells) this.owners[cell] = arrow;
    });
  }

  /** Nothing if the route ends at stone, or meets itself or its own body, which variants forbid. */
  routeOf(arrow: number): Route | undefined {
    const draft = this.#draft;
    const walker = this.#walker;
    const move = moveOf(draft, arrow);
    const route: Route = { cells: [], blockers: [], earlyMoves: [], neededTiles: [] };
    const { cells, heading } = draft.arrows[arrow];
    let hasTurned = false;
    walker.start(...draft.shape.placeOf(cells[0]), heading);
    for (;;) {
      const entering = walker.heading;
      const step = walker.next();
      if (step === 'edge') return route;
      const cell = draft.shape.cellAt(walker.x, walker.y);
      if (step === 'stone' || step === 'endless' || this.owners[cell] === arrow) return undefined;
      if (hasTurned && route.cells.includes(cell)) return undefined;
      route.cells.push(cell);
      if (step === 'floor') {
        this.#noteBlocker(cell, arrow, route.blockers);
        continue;
      }
      const user = draft.users.get(cell);
      if (user !== undefined && moveOf(draft, user) !== move) {
        this.#noteEarlyMove(arrow, cell, step === 'wall', route);
        // The tile is floor by the time that this arrow should come.
        route.blockers.push(moveOf(draft, user));
        walker.start(walker.x, walker.y, entering);
        continue;
      }
      if (user !== undefined && this.#meetsStone(entering)) route.neededTiles.push(cell);
      if (step === 'wall' || step === 'pit') return route;
      hasTurned = true;
    }
  }

  /** Notes the arrow on a floor cell, or the holder of the key to the gate there. */
  #noteBlocker(cell: number, arrow: number, blockers: number[]): void {
    const draft = this.#draft;
    const owner = this.owners[cell];
    if (owner < 0) {
      const gate = draft.gates.size > 0 ? draft.gates.get(cell) : undefined;
      if (gate && !gate.shuts) blockers.push(moveOf(draft, gate.holder));
      return;
    }
    const passes = draft.variant?.twinsPass && draft.arrows[arrow].partner === owner;
    const move = moveOf(draft, owner);
    if (owner !== arrow && !passes && blockers[blockers.length - 1] !== move) blockers.push(move);
  }

  /** Follows the route that the arrow has while the tile under the walker still stands. */
  #noteEarlyMove(arrow: number, cell: number, endsHere: boolean, route: Route): void {
    const draft = this.#draft;
    const branch = this.#branchWalker;
    const blockers = [...route.blockers];
    let isCertain = draft.arrows[arrow].partner === undefined;
    branch.start(this.#walker.x, this.#walker.y, this.#walker.heading);
    while (!endsHere) {
      const step = branch.next();
      if (step === 'edge' || step === 'pit') break;
      if (step === 'stone' || step === 'endless') return;
      const next = draft.shape.cellAt(branch.x, branch.y);
      isCertain &&= !draft.users.has(next) && !draft.gates.has(next);
      isCertain &&= !route.cells.includes(next) && this.owners[next] !== arrow;
      if (draft.users.has(next)) break;
      this.#noteBlocker(next, arrow, blockers);
    }
    const victim = moveOf(draft, draft.users.get(cell) as number);
    route.earlyMoves.push({ cell, move: moveOf(draft, arrow), victim, blockers, isCertain });
  }

  #meetsStone(heading: number): boolean {
    const branch = this.#branchWalker;
    branch.start(this.#walker.x, this.#walker.y, heading);
    let step = branch.next();
    while (step === 'floor') step = branch.next();
    return step === 'stone';
  }
}
