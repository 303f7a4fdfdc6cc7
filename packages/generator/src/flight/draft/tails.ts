import type { Random } from '../../random';
import { type Draft, isVacant, withPiece } from './draft';

/**
 * Gives a piece a new tail of up to `length` cells. It starts straight behind the head and keeps
 * off the piece's own route, so that the arrow reads at a glance.
 */
export function growTail(
  draft: Draft,
  piece: number,
  length: number,
  random: Random,
  reserved: readonly number[] = [],
): Draft {
  const { board } = draft;
  const { cell, heading } = draft.pieces[piece];
  const ownRoute = board.route(cell, heading).cells;
  const tail: number[] = [];
  const canTake = (next: number) =>
    next !== cell &&
    isVacant(draft, next, piece) &&
    !tail.includes(next) &&
    !ownRoute.includes(next) &&
    !reserved.includes(next);

  let end = cell;
  let onward = (heading + 2) & 3;
  while (tail.length < length) {
    const turns = tail.length === 0 ? [0] : random.shuffled([0, 0, 1, 3]);
    const turn = turns.find((each) => canTake(board.beside(end, (onward + each) & 3)));
    if (turn === undefined) break;
    onward = (onward + turn) & 3;
    end = board.beside(end, onward);
    tail.push(end);
  }
  return withPiece(draft, piece, { tail });
}
