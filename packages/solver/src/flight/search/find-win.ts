import { type Board, BREAKS, CLEARS, effectOf, tokenOf } from '../board';
import { clearedAt } from '../position';
import type { Search } from './search';
import { grown, roomToExpand } from './space';

/** Moves waiting on the stack, on the very widest boards: 128 MB. */
const MOST_WAITING = 1 << 25;

export interface Finding {
  /** The tokens of a winning line, or `none` if there is proved to be no such line. */
  readonly line: number[] | 'none' | 'out-of-budget';
  readonly visited: number;
}

/** Looks for one win, depth first and with no recursion. */
export function findWin({ space, budget, isLost }: Search): Finding {
  const { board } = space;
  const room = roomToExpand(board);
  let seen = new Int32Array(1024);
  let stack = new Int32Array(1024 + room);
  /** For each position on the line in hand: its node, and its moves that are yet to be tried. */
  const nodes: number[] = [];
  const next: number[] = [];
  const ends: number[] = [];
  let visited = 1;

  for (let node = 0; ; ) {
    if (clearedAt(board, space.keys, node * board.words) === board.arrowCount) {
      return { line: next.map((after) => tokenOf(stack[after - 2])), visited };
    }
    if (!space.breaksQuota(node) && !isLost?.(node)) {
      const top = ends.at(-1) ?? 0;
      if (top + room > stack.length) stack = grown(stack);
      nodes.push(node);
      next.push(top);
      ends.push(putBestFirst(board, stack, top, space.list(node, stack, top)));
    }
    do {
      while (next.length > 0 && next.at(-1) === ends.at(-1)) {
        nodes.pop();
        next.pop();
        ends.pop();
      }
      const depth = next.length - 1;
      if (depth < 0) return { line: 'none', visited };
      node = space.follow(nodes[depth], stack[next[depth]], stack[next[depth] + 1]);
      next[depth] += 2;
      if (node >= seen.length) seen = grown(seen, space.count);
    } while (seen[node] === 1);
    if (visited >= budget || stack.length > MOST_WAITING) return { line: 'out-of-budget', visited };
    seen[node] = 1;
    visited++;
  }
}

/**
 * Orders the moves and returns their new end. Spinners go first, as their chance passes, and wall
 * breakers last. With no spinner on the board, a move that clears and breaks nothing can never
 * hurt, so no other needs trying.
 */
function putBestFirst(board: Board, stack: Int32Array, first: number, top: number): number {
  for (let i = first; i < top; i += 2) {
    const move = stack[i];
    const note = stack[i + 1];
    const isEnough = !board.hasSpinners && effectOf(move) === CLEARS;
    const rank = rankOf(board, move);
    let place = isEnough ? first : i;
    for (; place > first && rankOf(board, stack[place - 2]) > rank; place -= 2) {
      stack[place] = stack[place - 2];
      stack[place + 1] = stack[place - 1];
    }
    stack[place] = move;
    stack[place + 1] = note;
    if (isEnough) return first + 2;
  }
  return top;
}

function rankOf(board: Board, move: number): number {
  const isSpinner = board.tokens[tokenOf(move)].courses.length > 1;
  return (effectOf(move) === BREAKS ? 2 : 0) + (isSpinner ? 0 : 1);
}
