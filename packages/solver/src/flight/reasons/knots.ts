import { withGivens } from './claims';
import { type HeldWay, type Hold, heldWaysOf } from './holds';
import { type Claim, type DeadlockProof, SHORT } from './proof';
import type { Prospects } from './prospects';

/** Finding knots is cubic at worst. Larger boards have only the deadlocks that a sweep finds. */
const MOST_MOVERS = 400;
/** How many part-grown knots are tried, in the search for a smallest one. */
const MOST_TRIES = 20_000;

/**
 * The smallest set of tokens of which none can be the first to move: every way of each is held up
 * by the others, or would cost one of them its way out.
 *
 *     > v . |      the first needs the shutter open, and the key in its way would drop it
 *
 * It names fewer than `fewerThan` movers. Past `SHORT`, the first that is found will do.
 */
export function smallestKnot(
  prospects: Prospects,
  claims: readonly Claim[],
  fewerThan: number,
): DeadlockProof | undefined {
  const { movers, moverOf, next } = prospects;
  if (movers.length > MOST_MOVERS) return undefined;
  const waysOf: HeldWay[][] = [];
  let tangled: number[] = [];
  for (const mover of movers) {
    for (let stop = mover; stop !== undefined; stop = next[stop]) {
      waysOf[stop] = heldWaysOf(stop, prospects, claims);
      tangled.push(stop);
    }
  }

  // Every knot lies within what is left once all that can move has.
  const isFree: boolean[] = [];
  const stands = ({ on }: Hold) => !on.some((token) => isFree[token]);
  for (let count = -1; count !== tangled.length; ) {
    count = tangled.length;
    tangled = tangled.filter((token) => {
      isFree[token] = !waysOf[token].every(({ holds }) => holds.some(stands));
      return !isFree[token];
    });
  }

  let tries = 0;
  function grow(stuck: number[], named: number[], most: number): DeadlockProof | undefined {
    if (named.length > most || (most <= SHORT && ++tries > MOST_TRIES)) return undefined;
    const isMet = ({ on, names }: Hold) =>
      on.every((token) => stuck.includes(token)) && names.every((name) => named.includes(name));
    for (const token of stuck) {
      const open = waysOf[token].find(({ holds }) => !holds.some(isMet));
      if (!open) continue;
      for (const hold of open.holds) {
        const knot = stands(hold) && grow(union(stuck, hold.on), union(named, hold.names), most);
        // With no limit in sight any hold leads to a knot, so going back would gain little.
        if (knot || (knot !== false && most > SHORT)) return knot;
      }
      return undefined;
    }
    const waits: [number, number][] = [];
    const used: Claim[] = [];
    for (const token of stuck) {
      for (const { holds } of waysOf[token]) {
        const { cause, on, claim } = holds.find(isMet) as Hold;
        if (claim) used.push(claim);
        if (cause !== 'behind') for (const each of on) waits.push([moverOf[token], moverOf[each]]);
      }
    }
    return { kind: 'deadlock', tokens: named, stuck, waits, locked: -1, claims: withGivens(used) };
  }

  for (let most = 1; most < fewerThan && most <= SHORT + 1; most++) {
    for (const seed of most > SHORT ? tangled.slice(0, 1) : tangled) {
      const knot = grow([seed], [moverOf[seed]], most > SHORT ? fewerThan - 1 : most);
      if (knot) return knot;
    }
  }
  return undefined;
}

function union(set: number[], more: readonly number[]): number[] {
  const all = set.slice();
  for (const each of more) if (!all.includes(each)) all.push(each);
  return all;
}
