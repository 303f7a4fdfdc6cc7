import type { Proof } from './proof';

/** A piece that can leave only by breaking one of these walls. */
export interface Need {
  readonly piece: number;
  readonly walls: readonly number[];
}

/**
 * Pieces that outnumber the walls they can reach.
 *
 *     > > % #      one wall, then stone
 *
 * Walls are handed out one piece at a time, moving earlier pieces along where that helps. When a
 * piece finds none, those it tried to move are one more than the walls they share.
 */
export function tooFewWalls(needs: readonly Need[]): Proof | undefined {
  if (needs.length < 2) return undefined;
  const holder = new Map<number, Need>();
  let best: Proof | undefined;
  for (const need of needs) {
    const askedBy = new Map<number, Need>();
    const rivals = [need];
    let free = -1;
    for (let i = 0; i < rivals.length && free < 0; i++) {
      for (const wall of rivals[i].walls) {
        if (askedBy.has(wall)) continue;
        askedBy.set(wall, rivals[i]);
        const rival = holder.get(wall);
        if (!rival) {
          free = wall;
          break;
        }
        rivals.push(rival);
      }
    }
    if (free >= 0) handOver(free, askedBy, holder);
    else if (!best || rivals.length < best.pieces.length) {
      const pieces = rivals.map(({ piece }) => piece).sort((a, b) => a - b);
      best = { kind: 'too-few-walls', pieces, walls: [...askedBy.keys()] };
    }
  }
  return best;
}

/** Gives the free wall to whoever asked for it, that one's old wall to the next, and so on. */
function handOver(free: number, askedBy: Map<number, Need>, holder: Map<number, Need>): void {
  for (let wall: number | undefined = free; wall !== undefined; ) {
    const taker = askedBy.get(wall) as Need;
    const old: number | undefined = taker.walls.find((each) => holder.get(each) === taker);
    holder.set(wall, taker);
    wall = old;
  }
}
