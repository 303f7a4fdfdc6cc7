// Hall's marriage theorem, by bipartite matching with augmenting paths.
//
// A wall or one-use tile serves one piece. If some pieces can leave only by using one up, and they
// outnumber the walls that they can reach between them, then one of them must stay.
//
//     > > % #      two arrows, one wall, and stone behind it
//
// Walls are handed out to one piece at a time, and earlier pieces move to another wall where that
// helps. When a piece gets none, it and the pieces that it tried to move are such a group.
import type { PrecedenceGraph } from '../../decide/precedence-graph';
import type { TooFewWallsProof } from './proof';

/** Matching is cubic at worst, so only this many pieces take part. */
const MOST_MATCHED = 256;

/** A piece that can leave only by using up one of these walls or tiles. */
interface Need {
  readonly piece: number;
  readonly walls: readonly number[];
}

/** The smallest group met that has too few walls, if there is one. */
export function findTooFewWalls(graph: PrecedenceGraph): TooFewWallsProof | undefined {
  const needs = needsIn(graph);
  if (needs.length < 2) return undefined;
  const holderOf = new Map<number, Need>();
  let best: TooFewWallsProof | undefined;
  for (const need of needs) {
    // A breadth-first search for a free wall, through the holders of the walls that are taken.
    const reachedBy = new Map<number, Need>();
    const rivals = [need];
    let freeWall = -1;
    for (let i = 0; i < rivals.length && freeWall < 0; i++) {
      for (const wall of rivals[i].walls) {
        if (reachedBy.has(wall)) continue;
        reachedBy.set(wall, rivals[i]);
        const holder = holderOf.get(wall);
        if (!holder) {
          freeWall = wall;
          break;
        }
        rivals.push(holder);
      }
    }
    if (freeWall >= 0) augment(freeWall, reachedBy, holderOf);
    else if (!best || rivals.length < best.pieces.length) {
      const pieces = rivals.map(({ piece }) => piece).sort((a, b) => a - b);
      best = { kind: 'too-few-walls', pieces, walls: [...reachedBy.keys()] };
    }
  }
  return best;
}

function needsIn(graph: PrecedenceGraph): Need[] {
  const needs: Need[] = [];
  for (const piece of graph.pieces) {
    const walls = graph.wallsNeededBy(piece);
    if (walls) needs.push({ piece, walls });
    if (needs.length === MOST_MATCHED) break;
  }
  return needs;
}

/** Gives the free wall to the piece that reached it, that piece's old wall to the next, and so on. */
function augment(freeWall: number, reachedBy: Map<number, Need>, holderOf: Map<number, Need>) {
  for (let wall: number | undefined = freeWall; wall !== undefined; ) {
    const taker = reachedBy.get(wall) as Need;
    const oldWall: number | undefined = taker.walls.find((each) => holderOf.get(each) === taker);
    holderOf.set(wall, taker);
    wall = oldWall;
  }
}
