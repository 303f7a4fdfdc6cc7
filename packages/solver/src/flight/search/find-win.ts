import { CLEARS, effectOf, type Model, SPENDS, tokenOf } from '../ways/model';
import { clearedAt } from '../ways/position';
import type { Search } from './search';
import { grown, roomToExpand } from './space';

export interface Finding {
  /** The tokens of a winning line, or `none` if there is proved to be no such line. */
  readonly line: number[] | 'none' | 'out-of-budget';
  readonly visited: number;
}

/** A position on the line in hand. */
interface Frame {
  readonly node: number;
  /** The length of the line that leads to it. */
  readonly depth: number;
  tried: number;
}

/**
 * Looks for one win, depth first and with no recursion. A position's moves are listed again on each
 * return to it: kept for a whole line, they would be quadratic in the arrows.
 */
export function findWin({ space, budget, isLost }: Search): Finding {
  const { model } = space;
  const moves = new Int32Array(roomToExpand(model));
  const line: number[] = [];
  const frames: Frame[] = [];
  let seen = new Int32Array(1024);
  let visited = 0;

  for (let node = space.rush(0, line); ; ) {
    if (node >= seen.length) seen = grown(seen, space.count);
    if (seen[node] === 0) {
      if (visited > 0 && visited >= budget) return { line: 'out-of-budget', visited };
      seen[node] = 1;
      visited++;
      if (clearedAt(model, space.keys, node * model.words) === model.arrowCount)
        return { line, visited };
      if (!space.breaksQuota(node) && !isLost?.(node))
        frames.push({ node, depth: line.length, tried: 0 });
    }
    let frame = frames.at(-1);
    while (
      frame &&
      2 * frame.tried === putBestFirst(model, moves, space.list(frame.node, moves, 0))
    ) {
      frames.pop();
      frame = frames.at(-1);
    }
    if (!frame) return { line: 'none', visited };
    const next = 2 * frame.tried++;
    line.length = frame.depth;
    line.push(tokenOf(moves[next]));
    node = space.rush(space.follow(frame.node, moves[next], moves[next + 1]), line);
  }
}

/**
 * Orders the moves and returns their new end. Spinners go first, as their chance passes, and wall
 * breakers last. With no spinner on the board, a move that clears and breaks nothing can never
 * hurt, so no other needs trying.
 */
function putBestFirst(model: Model, moves: Int32Array, end: number): number {
  for (let i = 0; i < end; i += 2) {
    const move = moves[i];
    const note = moves[i + 1];
    const isEnough =
      !model.hasSpinners && effectOf(move) === CLEARS && !model.tokens[tokenOf(move)].isNeeded;
    const rank = rankOf(model, move);
    let place = isEnough ? 0 : i;
    for (; place > 0 && rankOf(model, moves[place - 2]) > rank; place -= 2) {
      moves[place] = moves[place - 2];
      moves[place + 1] = moves[place - 1];
    }
    moves[place] = move;
    moves[place + 1] = note;
    if (isEnough) return 2;
  }
  return end;
}

function rankOf(model: Model, move: number): number {
  const isSpinner = model.tokens[tokenOf(move)].courses.length > 1;
  return (effectOf(move) === SPENDS ? 2 : 0) + (isSpinner ? 0 : 1);
}
