// A lower bound on the positions of a monotone board, so that a count which cannot finish is never
// begun.
//
// A position is a set of pieces that is closed under "waits for", and counting those is hard in
// general but easy in a forest. So positions are grouped by the first piece of one winning line
// that they still hold. Within a group, the later pieces that form a forest, each waiting only for
// its ancestors, are counted exactly, and the others are left out.
import { arrowCountOf } from '../compile/model';
import type { PrecedenceGraph } from '../decide/precedence-graph';
import type { SymmetryClasses } from './symmetry';

/** Caps the work at about this many blockers read. */
const MOST_WORK = 4_000_000;

const GONE = -3;
const LEFT_OUT = -2;
const ROOT = -1;

/** `order` is a winning line. It stops counting once it has passed `limit`. */
export function leastPositionCount(
  precedence: PrecedenceGraph,
  order: readonly number[],
  classes: SymmetryClasses,
  limit: number,
): number {
  // Symmetric pieces go in one order only, so they are not independent.
  const inFixedOrder = new Set(classes.flat());
  const { pieces } = precedence.model;
  const parent = new Array<number>(pieces.length).fill(LEFT_OUT);
  const stride = Math.ceil(
    (order.length * (order.length + precedence.blockers.length)) / MOST_WORK,
  );
  let floor = order.length + 1;
  let cleared = 0;
  for (let first = 0; first < order.length && floor <= limit; first++) {
    parent[order[first]] = LEFT_OUT;
    if (first % stride === 0) {
      const later = order.slice(first + 1);
      for (const piece of later) {
        const isLeftOut = pieces[piece].lock > cleared || inFixedOrder.has(piece);
        parent[piece] = isLeftOut ? LEFT_OUT : parentOf(piece, precedence, parent);
      }
      floor += waysToClear(later, parent) - 1;
    }
    parent[order[first]] = GONE;
    cleared += arrowCountOf(pieces[order[first]]);
  }
  return floor;
}

/** The blocker that is a descendant of all the piece's other blockers, if there is one. */
function parentOf(piece: number, precedence: PrecedenceGraph, parent: readonly number[]): number {
  const option = precedence.firstOption[piece];
  let deepest = ROOT;
  for (let i = precedence.firstBlocker[option]; i < precedence.firstBlocker[option + 1]; i++) {
    const blocker = precedence.blockers[i];
    if (parent[blocker] === GONE) continue;
    if (parent[blocker] === LEFT_OUT) return LEFT_OUT;
    if (deepest === ROOT || descends(blocker, deepest, parent)) deepest = blocker;
    else if (!descends(deepest, blocker, parent)) return LEFT_OUT;
  }
  return deepest;
}

/** Looks only a few generations up. Missing an ancestor just makes the bound lower. */
function descends(piece: number, ancestor: number, parent: readonly number[]): boolean {
  let at = piece;
  for (let up = 0; up < 16 && at >= 0 && at !== ancestor; up++) at = parent[at];
  return at === ancestor;
}

/** How many subsets of the forest can be gone. A piece stays, or goes and frees its children. */
function waysToClear(pieces: readonly number[], parent: readonly number[]): number {
  const below = new Map<number, number>();
  for (const piece of [...pieces].reverse()) {
    if (parent[piece] === LEFT_OUT) continue;
    below.set(parent[piece], (below.get(parent[piece]) ?? 1) * (1 + (below.get(piece) ?? 1)));
  }
  return below.get(ROOT) ?? 1;
}
