import type { Survey } from '../reasons/survey';
import type { Kin } from '../search/kin';
import { sizeOf } from '../ways/model';

/** Caps the work at about this many blockers read. */
const MOST_WORK = 4_000_000;

const GONE = -3;
const LEFT_OUT = -2;
const ROOT = -1;

/**
 * A lower bound on the positions of a solvable monotone board, so that a count which cannot finish
 * is never begun. It stops once it has passed `limit`. `order` is a winning line.
 *
 * Positions are grouped by the first token of that line that they still hold. Within a group, the
 * later tokens that form a forest (each waiting only for its ancestors) can go independently.
 */
export function positionFloor(
  survey: Survey,
  order: readonly number[],
  kin: Kin,
  limit: number,
): number {
  // Kin go in one order only, so they are not independent.
  const inLine = new Set(kin.flat());
  const { tokens } = survey.model;
  const parent = new Array<number>(tokens.length).fill(LEFT_OUT);
  const stride = Math.ceil((order.length * (order.length + survey.blockers.length)) / MOST_WORK);
  let floor = order.length + 1;
  let cleared = 0;
  for (let first = 0; first < order.length && floor <= limit; first++) {
    parent[order[first]] = LEFT_OUT;
    if (first % stride === 0) {
      const later = order.slice(first + 1);
      for (const token of later) {
        const isLeftOut = tokens[token].lock > cleared || inLine.has(token);
        parent[token] = isLeftOut ? LEFT_OUT : parentOf(token, survey, parent);
      }
      floor += waysToClear(later, parent) - 1;
    }
    parent[order[first]] = GONE;
    cleared += sizeOf(tokens[order[first]]);
  }
  return floor;
}

/** The blocker that is a descendant of all the token's other blockers, if there is one. */
function parentOf(token: number, survey: Survey, parent: readonly number[]): number {
  const option = survey.firstOption[token];
  let deepest = ROOT;
  for (let i = survey.firstBlocker[option]; i < survey.firstBlocker[option + 1]; i++) {
    const blocker = survey.blockers[i];
    if (parent[blocker] === GONE) continue;
    if (parent[blocker] === LEFT_OUT) return LEFT_OUT;
    if (deepest === ROOT || descends(blocker, deepest, parent)) deepest = blocker;
    else if (!descends(deepest, blocker, parent)) return LEFT_OUT;
  }
  return deepest;
}

/** Looks only a few generations up. Missing an ancestor just makes the bound lower. */
function descends(token: number, ancestor: number, parent: readonly number[]): boolean {
  let at = token;
  for (let up = 0; up < 16 && at >= 0 && at !== ancestor; up++) at = parent[at];
  return at === ancestor;
}

/** How many subsets of the forest can be gone. A token stays, or goes and frees its children. */
function waysToClear(tokens: readonly number[], parent: readonly number[]): number {
  const below = new Map<number, number>();
  for (const token of tokens.toReversed()) {
    if (parent[token] === LEFT_OUT) continue;
    below.set(parent[token], (below.get(parent[token]) ?? 1) * (1 + (below.get(token) ?? 1)));
  }
  return below.get(ROOT) ?? 1;
}
