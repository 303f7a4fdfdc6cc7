import { isTile } from '../compile/model';
import { type Claim, type Hold, holdsOf, type Wait } from './holds';
import type { OpenRoutes } from './open-routes';
import { SHORT } from './proof';

/** Finding who waits for whom is quadratic in the claims. */
const MOST_CLAIMS = 256;
/** A claim that leans on a longer chain of others would take too many steps to follow. */
const MOST_ROUNDS = 2;

/**
 * What each mover plainly cannot leave without: a tile, which no other may then spend, or the last
 * key of a shutter, which must then stay.
 */
export function plainClaims(openRoutes: OpenRoutes): Claim[] {
  const { model, movers, exits } = openRoutes;
  const claims: Claim[] = [];
  for (const owner of movers) {
    if (claims.length >= MOST_CLAIMS) break;
    for (const needed of neededBy(exits[owner])) {
      const bits = isTile(model, needed) ? [needed] : openRoutes.moversIn(needed);
      if (bits.length === 1)
        claims.push({ owner, bit: bits[0], needed, shut: [], waits: [], names: [owner] });
    }
  }
  return claims;
}

/**
 * The plain claims, and those that follow once some ways are ruled out, or once all but one of a
 * shutter's keys are known to leave before the arrow that needs it open.
 *
 *     > . % . v %      the second must keep off the wall that is the first one's only way out
 */
export function deeperClaims(openRoutes: OpenRoutes, plain: readonly Claim[]): Claim[] {
  const claims = plain.slice();
  for (let round = 0, known = -1; round < MOST_ROUNDS && known < claims.length; round++) {
    known = claims.length;
    const order = new Order(openRoutes, claims);
    for (const claim of openRoutes.movers.flatMap((owner) => claimsBy(owner, openRoutes, order))) {
      const isNew = !claims.some(({ owner, bit }) => owner === claim.owner && bit === claim.bit);
      if (isNew && claim.names.length <= SHORT) claims.push(claim);
    }
  }
  return claims;
}

function claimsBy(owner: number, openRoutes: OpenRoutes, order: Order): Claim[] {
  const { model, exits } = openRoutes;
  const paths = exits[owner];
  if (!paths.some(({ set }) => set.length > 0)) return [];
  // A stepper or slider's holds are those of one tap, not of its whole way out.
  const rulings = paths.map((_, i) =>
    model.pieces[owner].stepsOrSlides ? undefined : order.against(owner, i),
  );
  return neededBy(paths.filter((_, i) => !rulings[i])).flatMap((needed) => {
    const used = rulings.filter(
      (ruling, i) => ruling && !paths[i].set.includes(needed),
    ) as Ruling[];
    const shut = used.map(({ hold }) => hold);
    const waits = used.flatMap(({ chain }) => chain);
    let bit = needed;
    if (!isTile(model, needed)) {
      const keys = openRoutes
        .moversIn(needed)
        .map((key) => ({ key, chain: order.chain(owner, key) }));
      keys.sort((a, b) => (b.chain?.length ?? SHORT) - (a.chain?.length ?? SHORT));
      if (keys.slice(1).some(({ chain }) => !chain)) return [];
      bit = keys[0].key;
      waits.push(...keys.slice(1).flatMap(({ chain }) => chain as Wait[]));
    }
    const holds = [...shut, ...waits.flatMap((wait) => wait.holds)];
    const names = [...new Set([owner, ...holds.flatMap((hold) => hold.names)])];
    return [{ owner, bit, needed, shut, waits: [...new Set(waits)], names }];
  });
}

/** The tiles and keys that all these ways rely on. */
function neededBy([first, ...rest]: readonly { set: readonly number[] }[]): number[] {
  return first?.set.filter((bit) => rest.every(({ set }) => set.includes(bit))) ?? [];
}

/** A hold that never lets go, and the waits that show it. */
interface Ruling {
  readonly hold: Hold;
  readonly chain: readonly Wait[];
}

/** Who cannot move until whom has left. */
class Order {
  readonly #holds: Hold[][][] = [];
  /** By mover, and by the one that it waits for. */
  readonly #waits: Map<number, Wait>[] = [];

  constructor(openRoutes: OpenRoutes, claims: readonly Claim[]) {
    for (const piece of openRoutes.movers) {
      const paths = holdsOf(piece, openRoutes, claims);
      for (const holds of paths) holds.sort((a, b) => a.names.length - b.names.length);
      this.#holds[piece] = paths;
      this.#waits[piece] = new Map();
      for (const { on } of paths.find((holds) => holds.every(({ on }) => on.length > 0)) ?? []) {
        if (on.length > 1 || openRoutes.model.pieces[on[0]].stepsOrSlides) continue;
        const holds = paths.map((all) => all.find((hold) => hold.on.every((x) => x === on[0])));
        if (holds.every((hold) => hold !== undefined))
          this.#waits[piece].set(on[0], { piece, holds });
      }
    }
  }

  /** The fewest waits that lead from one mover to another, if any do. */
  chain(from: number, to: number): Wait[] | undefined {
    const reached = new Map<number, Wait[]>([[from, []]]);
    for (const [piece, chain] of reached) {
      if (chain.length === SHORT - 1) break;
      for (const [on, wait] of this.#waits[piece] ?? []) {
        if (on === to) return [...chain, wait];
        if (!reached.has(on)) reached.set(on, [...chain, wait]);
      }
    }
    return undefined;
  }

  /** The plainest reason why a mover can never take one of its ways. */
  against(mover: number, path: number): Ruling | undefined {
    let best: Ruling | undefined;
    const cost = ({ hold, chain }: Ruling) => hold.names.length + chain.length;
    for (const hold of this.#holds[mover][path]) {
      const chains = hold.on.map((piece) => this.chain(piece, mover));
      if (!chains.every((chain) => chain !== undefined)) continue;
      const ruling = { hold, chain: chains.flat() };
      if (!best || cost(ruling) < cost(best)) best = ruling;
    }
    return best;
  }
}
