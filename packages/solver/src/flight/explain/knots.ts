import { type Claim, claimsBehind, type Hold, holdsOf, type Wait } from './holds';
import type { OpenRoutes } from './open-routes';
import { type KnotProof, SHORT } from './proof';

/** Finding knots is cubic at worst. Larger boards have only the deadlocks that a sweep finds. */
const MOST_MOVERS = 400;
const MOST_STOPS = 1000;
/** How many part-grown knots are tried, in the search for a smallest one. */
const MOST_TRIES = 20_000;

/**
 * The smallest set of pieces of which none can be the first to move: every way of each is held up
 * by the others, or would cost one of them its way out.
 *
 *     > v . |      the first needs the shutter open, and the key in its way would drop it
 *
 * It names fewer than `fewerThan` movers. Past `SHORT`, the first that is found will do.
 */
export function smallestKnot(
  openRoutes: OpenRoutes,
  claims: readonly Claim[],
  fewerThan: number,
): KnotProof | undefined {
  const { movers, moverOf, next } = openRoutes;
  if (movers.length > MOST_MOVERS) return undefined;
  let tangled: number[] = [];
  for (const mover of movers) {
    for (let stop = mover; stop !== undefined; stop = next[stop]) tangled.push(stop);
  }
  if (tangled.length > MOST_STOPS) return undefined;
  const pathsOf: Hold[][][] = [];
  for (const stop of tangled) pathsOf[stop] = holdsOf(stop, openRoutes, claims);

  // Every knot lies within what is left once all that can move has.
  const isFree: boolean[] = [];
  const stands = ({ on }: Hold) => !on.some((piece) => isFree[piece]);
  for (let count = -1; count !== tangled.length; ) {
    count = tangled.length;
    tangled = tangled.filter((piece) => {
      isFree[piece] = !pathsOf[piece].every((holds) => holds.some(stands));
      return !isFree[piece];
    });
  }

  let tries = 0;
  function grow(stuck: number[], named: number[], most: number): KnotProof | undefined {
    if (named.length > most || (most <= SHORT && ++tries > MOST_TRIES)) return undefined;
    const isMet = ({ on, names }: Hold) =>
      on.every((piece) => stuck.includes(piece)) && names.every((name) => named.includes(name));
    for (const piece of stuck) {
      const open = pathsOf[piece].find((holds) => !holds.some(isMet));
      if (!open) continue;
      for (const hold of open) {
        const knot = stands(hold) && grow(union(stuck, hold.on), union(named, hold.names), most);
        // With no limit in sight any hold leads to a knot, so going back would gain little.
        if (knot || (knot !== false && most > SHORT)) return knot;
      }
      return undefined;
    }
    const knot = stuck.map((piece) => ({
      piece,
      holds: pathsOf[piece].map((holds) => plainest(holds.filter(isMet))),
    }));
    return { kind: kindOf(knot), pieces: named, knot };
  }

  for (let most = 1; most < fewerThan && most <= SHORT + 1; most++) {
    for (const seed of most > SHORT ? tangled.slice(0, 1) : tangled) {
      const knot = grow([seed], [moverOf[seed]], most > SHORT ? fewerThan - 1 : most);
      if (knot) return knot;
    }
  }
  return undefined;
}

/** The hold that leans on the fewest claims. */
const plainest = (holds: Hold[]): Hold =>
  holds.reduce((a, b) => (claimsBehind([b]).length < claimsBehind([a]).length ? b : a));

function kindOf(knot: readonly Wait[]): KnotProof['kind'] {
  const holds = knot.flatMap((wait) => wait.holds);
  if (holds.some(({ on, cause }) => on.length > 0 && cause !== 'behind')) return 'deadlock';
  const claims = claimsBehind(holds);
  if (claims.length === 0) return 'stranded';
  const isRivalry = claims.length === 1 && holds.every(({ cause }) => cause === 'taken');
  return isRivalry && claims[0].names.length === 1 ? 'too-few-walls' : 'ways-taken';
}

function union(set: number[], more: readonly number[]): number[] {
  const all = set.slice();
  for (const each of more) if (!all.includes(each)) all.push(each);
  return all;
}
