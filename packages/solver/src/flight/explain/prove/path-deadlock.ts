// Deadlock detection in an AND/OR precedence graph, made smallest by iterative deepening.
//
// A set of pieces is deadlocked if every path of each has an obstacle that waits only for pieces in
// the set. None of them can then be the first to move. This sees more than `deadlock.ts` does,
// because obstacles also come from tiles, shutters and later stops.
//
//     > k . |      the first arrow needs the shutter | open, and the key k in its way would drop it
//
// The search starts from one piece. While some path has no obstacle within the set, it picks one of
// that path's obstacles and adds the pieces that it waits for.
import {
  type Obstacle,
  obstaclesIn,
  obstaclesOf,
  type Reservation,
  reservationsBehind,
  type Wait,
} from './obstacles';
import type { OpenRoutes } from './open-routes';
import { type PathDeadlockProof, SHORT_IN_PIECES } from './proof';

// The search is cubic at worst. Larger boards have only the deadlocks of the precedence graph.
const MOST_MOVERS = 400;
const MOST_MOVERS_AND_STOPS = 1000;
/** How many partial sets are tried in the search for a smallest one. */
const MOST_TRIES = 20_000;

/**
 * The smallest deadlock that names fewer than `sizeLimit` movers. If none is short, the first that
 * is found will do.
 */
export function findPathDeadlock(
  routes: OpenRoutes,
  reservations: readonly Reservation[],
  sizeLimit: number,
): PathDeadlockProof | undefined {
  const { movers, moverOf, nextStop } = routes;
  if (movers.length > MOST_MOVERS) return undefined;
  const pieces: number[] = [];
  for (const mover of movers) {
    for (let stop = mover; stop !== undefined; stop = nextStop[stop]) pieces.push(stop);
  }
  if (pieces.length > MOST_MOVERS_AND_STOPS) return undefined;
  const byPiece: Obstacle[][][] = [];
  for (const piece of pieces) byPiece[piece] = obstaclesOf(piece, routes, reservations);

  // Every deadlock lies among the pieces that are left once all that can ever move have done so.
  const canMove: boolean[] = [];
  const neverLifts = ({ waitsFor }: Obstacle) => !waitsFor.some((piece) => canMove[piece]);
  let immobile = pieces;
  for (let count = -1; count !== immobile.length; ) {
    count = immobile.length;
    immobile = immobile.filter((piece) => {
      canMove[piece] = !byPiece[piece].every((obstacles) => obstacles.some(neverLifts));
      return !canMove[piece];
    });
  }

  let tries = 0;
  /** Extends `waiting` to a deadlock that names at most `mostNamed` movers. */
  function extend(
    waiting: number[],
    named: number[],
    mostNamed: number,
  ): PathDeadlockProof | undefined {
    const isExhaustive = mostNamed <= SHORT_IN_PIECES;
    if (named.length > mostNamed || (isExhaustive && ++tries > MOST_TRIES)) return undefined;
    const isWithinSet = (obstacle: Obstacle) =>
      obstacle.waitsFor.every((piece) => waiting.includes(piece)) &&
      obstacle.named.every((mover) => named.includes(mover));
    for (const piece of waiting) {
      const choices = byPiece[piece].find((obstacles) => !obstacles.some(isWithinSet));
      if (!choices) continue;
      for (const choice of choices) {
        if (!neverLifts(choice)) continue;
        const found = extend(
          union(waiting, choice.waitsFor),
          union(named, choice.named),
          mostNamed,
        );
        // Under a loose limit almost any choice leads to a deadlock, so backtracking gains little.
        if (found || !isExhaustive) return found;
      }
      return undefined;
    }
    const waits = waiting.map((piece) => ({
      piece,
      obstacles: byPiece[piece].map((obstacles) => plainest(obstacles.filter(isWithinSet))),
    }));
    return { kind: kindOf(waits), pieces: named, waits };
  }

  for (let size = 1; size < sizeLimit && size <= SHORT_IN_PIECES; size++) {
    for (const piece of immobile) {
      const found = extend([piece], [moverOf[piece]], size);
      if (found) return found;
    }
  }
  if (immobile.length === 0 || sizeLimit <= SHORT_IN_PIECES + 1) return undefined;
  return extend([immobile[0]], [moverOf[immobile[0]]], sizeLimit - 1);
}

/** The obstacle that rests on the fewest reservations. */
function plainest(obstacles: Obstacle[]): Obstacle {
  const depth = (obstacle: Obstacle) => reservationsBehind([obstacle]).length;
  return obstacles.reduce((a, b) => (depth(b) < depth(a) ? b : a));
}

/** It is a deadlock to a player only if one piece waits for another. */
function kindOf(waits: readonly Wait[]): PathDeadlockProof['kind'] {
  const obstacles = obstaclesIn(waits);
  if (obstacles.some(({ waitsFor, cause }) => waitsFor.length > 0 && cause !== 'earlier-stop')) {
    return 'deadlock';
  }
  const reservations = reservationsBehind(obstacles);
  if (reservations.length === 0) return 'stranded';
  const isTwoForOneTile =
    reservations.length === 1 &&
    reservations[0].named.length === 1 &&
    obstacles.every(({ cause }) => cause === 'taken');
  return isTwoForOneTile ? 'too-few-walls' : 'ways-taken';
}

function union(set: number[], more: readonly number[]): number[] {
  const all = set.slice();
  for (const each of more) if (!all.includes(each)) all.push(each);
  return all;
}
