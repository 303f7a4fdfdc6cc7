import { type Board, BREAKS, CLEARS, clearedBy, effectOf, tokenOf } from '../board';
import { grown, roomToExpand, type Space } from './space';

/**
 * - `win`: stop at the first winning line.
 * - `live`: find every live position.
 * - `all`: find every reachable position, by taking a dead end for a win.
 */
export type Goal = 'win' | 'live' | 'all';

/** The positions that a search kept, each after all that it leads to. The start is the last. */
export interface Graph {
  readonly space: Space;
  /** How many were kept: 0 when the start is lost. */
  readonly size: number;
  /** Their nodes in `space`. */
  readonly nodes: Int32Array;
  /** Position `i` has the edges from `firstEdge[i]` up to `firstEdge[i + 1]`. */
  readonly firstEdge: Int32Array;
  /** Two numbers an edge: the move, and the kept position it leads to or else `~node`. */
  readonly edges: Int32Array;
  readonly visited: number;
}

export interface Exploration {
  readonly goal: Goal;
  readonly budget: number;
  /** A further test for lost positions, beyond the space's quotas. */
  readonly isLost?: (node: number, depth: number, cleared: number) => boolean;
}

/** Moves waiting on the stack, on the very widest boards: 128 MB. */
const MOST_WAITING = 1 << 25;

/** A frame holds a position's node, arrows cleared, first move, next move and whether it is live. */
const FRAME = 5;

/**
 * The one search of the solver: depth first, with no recursion, and allocating only to grow.
 * With the goal `win`, the graph is the winning line. Gives just `visited` when out of budget.
 */
export function explore(space: Space, { goal, budget, isLost }: Exploration): Graph | number {
  const { board } = space;
  const { arrowCount } = board;
  const room = roomToExpand(board);
  const prunes = goal !== 'all';
  /** By node: 0 until it is decided, then its place in the graph plus one, or `~node` if lost. */
  let fate = new Int32Array(Math.max(1024, space.count + 1));
  let nodes = new Int32Array(256);
  let firstEdge = new Int32Array(257);
  let edges = new Int32Array(2048);
  let stack = new Int32Array(256 + room);
  let frames = new Int32Array(32 * FRAME);
  let size = 0;
  let visited = 1;

  // The position in hand. Its moves are on the stack from `first` to `top`.
  let node = 0;
  let depth = 0;
  let cleared = 0;
  let first = 0;
  let next = 0;
  let top = space.expand(0, 0, 0, stack, 0);
  let live = top === 0 && (!prunes || arrowCount === 0);
  if (goal === 'win') top = putBestFirst(board, stack, first, top);

  for (;;) {
    if (next < top && !(live && goal === 'win')) {
      const move = stack[next];
      const child = space.follow(node, depth, move, stack[next + 1]);
      if (child >= fate.length) fate = grown(fate);
      let known = fate[child];
      if (known === 0) {
        if (visited >= budget || top > MOST_WAITING) return visited;
        visited++;
        const clearedThen = cleared + clearedBy(board, move);
        if (
          prunes &&
          (space.breaksQuota(child, depth + 1, move) || isLost?.(child, depth + 1, clearedThen))
        ) {
          known = ~child;
          fate[child] = known;
        } else {
          const frame = depth * FRAME;
          if (frame === frames.length) frames = grown(frames);
          frames[frame] = node;
          frames[frame + 1] = cleared;
          frames[frame + 2] = first;
          frames[frame + 3] = next;
          frames[frame + 4] = live ? 1 : 0;
          if (top + room > stack.length) stack = grown(stack, top + room);
          node = child;
          depth++;
          cleared = clearedThen;
          first = top;
          next = top;
          top = space.expand(node, depth, cleared, stack, top);
          live = top === first && (!prunes || cleared === arrowCount);
          if (goal === 'win') top = putBestFirst(board, stack, first, top);
          continue;
        }
      }
      stack[next + 1] = known > 0 ? known - 1 : known;
      live ||= known > 0;
      next += 2;
      continue;
    }

    if (live) {
      if (size === nodes.length) {
        nodes = grown(nodes);
        firstEdge = grown(firstEdge);
      }
      let end = firstEdge[size];
      if (end + next - first > edges.length) edges = grown(edges, end + next - first);
      for (let i = first; i < next; i++) edges[end++] = stack[i];
      nodes[size++] = node;
      firstEdge[size] = end;
    }
    const outcome = live ? size - 1 : ~node;
    fate[node] = live ? size : outcome;
    if (depth === 0) return { space, size, nodes, firstEdge, edges, visited };

    const frame = --depth * FRAME;
    top = first;
    node = frames[frame];
    cleared = frames[frame + 1];
    first = frames[frame + 2];
    next = frames[frame + 3];
    live ||= frames[frame + 4] === 1;
    stack[next + 1] = outcome;
    next += 2;
  }
}

/**
 * Orders the moves for a search that needs only one win, and returns their new end. Spinners go
 * first, as their chance passes, and wall breakers last. With no spinner on the board, a move that
 * clears and breaks nothing can never hurt, so no other needs trying.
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
