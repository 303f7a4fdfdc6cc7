import { type Draft, NONE } from './draft';
import { Rehearsal, type Trip } from './rehearsal';

/** A draft whose `order` is a winning line. */
export interface Plan extends Draft {
  /** By piece, the move (from 0) on which it first fires. */
  readonly firedOn: readonly number[];
  /** By piece, the number on its lock, or 0. */
  readonly locks: readonly number[];
  readonly trips: readonly Trip[];
}

/**
 * Finds a winning line close to the draft's order: each move goes to the first piece in the queue
 * whose way is clear. Spinners and locks never hold a piece up, since they are set to suit the line.
 */
export function schedule(draft: Draft): Plan | undefined {
  const { board, walls, pieces } = draft;
  if (!everyPieceHasAWayOut(draft)) return undefined;
  const rehearsal = new Rehearsal(draft);
  const queue = draft.order.slice();
  const order: number[] = [];
  const trips: Trip[] = [];
  const firedOn = new Array<number>(pieces.length).fill(NONE);
  const locks = new Array<number>(pieces.length).fill(0);

  const canFire = (piece: number) =>
    !rehearsal.isGone(piece) &&
    rehearsal.isClear(piece) &&
    (pieces[piece].twin === NONE || rehearsal.isClear(pieces[piece].twin));

  function noteFirstFiring(piece: number): void {
    if (piece === NONE || firedOn[piece] !== NONE) return;
    firedOn[piece] = order.length;
    const { lockLead } = pieces[piece];
    if (lockLead !== NONE) locks[piece] = Math.max(0, rehearsal.cleared - lockLead);
  }

  while (rehearsal.cleared < pieces.length) {
    const place = queue.findIndex(canFire);
    if (place < 0) return undefined;
    const piece = queue[place];
    noteFirstFiring(piece);
    noteFirstFiring(pieces[piece].twin);
    rehearsal.fire(piece, trips);
    order.push(piece);
    // A stepper keeps its last entry until it has left.
    if (pieces[piece].steps > 0 && queue.includes(piece, place + 1)) queue.splice(place, 1);
  }
  return { board, walls, pieces, order, firedOn, locks, trips };
}

function everyPieceHasAWayOut({ board, walls, pieces }: Draft): boolean {
  return pieces.every(({ cell, heading, steps }) => {
    const route = board.route(cell, heading);
    if (steps > 0 && route.end === 'endless') return false;
    return route.leaves || walls.some((wall) => route.cells.includes(wall));
  });
}

/** What a player sees along a plan's line. */
export interface Choices {
  /** By move, the number of legal moves. */
  readonly widths: readonly number[];
  /** By piece, whether its lock ever holds back a move that would be legal without it. */
  readonly lockBites: readonly boolean[];
}

export function choicesAlong(plan: Plan): Choices {
  const { pieces, order, firedOn, locks } = plan;
  const rehearsal = new Rehearsal(plan);
  const widths: number[] = [];
  const lockBites = new Array<boolean>(pieces.length).fill(false);
  const isClear = (piece: number, move: number) =>
    rehearsal.isClear(piece, pieces[piece].spin ? move - firedOn[piece] : 0);

  for (let move = 0; move < order.length; move++) {
    let width = 0;
    for (let piece = 0; piece < pieces.length; piece++) {
      const { twin } = pieces[piece];
      if (twin > piece || rehearsal.isGone(piece) || !isClear(piece, move)) continue;
      if (twin !== NONE && !isClear(twin, move)) continue;
      const keeper = twin !== NONE && locks[twin] > locks[piece] ? twin : piece;
      if (locks[keeper] > rehearsal.cleared) lockBites[keeper] = true;
      else width++;
    }
    widths.push(width);
    rehearsal.fire(order[move]);
  }
  return { widths, lockBites };
}
