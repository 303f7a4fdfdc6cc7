import type { Leg, Model } from '../compile/model';
import type { Position } from '../compile/position';
import { isSet } from '../compile/position';

/** A route with more forks than this is taken to lead out, which proves nothing. */
const MOST_FORKS = 4096;

/**
 * The standing tiles of which a route must spend one to succeed, however play goes on: none if it
 * never can, and nothing if it can without. A spent tile and a key that has left never come back.
 */
export function requiredTiles(model: Model, root: Leg, position: Position): number[] | undefined {
  if (!root.fork) return root.end === 'fails' ? [] : undefined;
  const needed: number[] = [];
  const ahead = [root];
  for (let forks = 0, leg = ahead.pop(); leg; leg = ahead.pop()) {
    const { fork, end, spent } = leg;
    if (end === 'fails' || needed.includes(spent[0])) continue;
    if (!fork) {
      if (spent.length === 0) return undefined;
      needed.push(spent[0]);
      continue;
    }
    if (++forks > MOST_FORKS) return undefined;
    ahead.push(fork.branch(false));
    if (isSet(model, position.words, position.at, fork.bit)) ahead.push(fork.branch(true));
  }
  return needed;
}
