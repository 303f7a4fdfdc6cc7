// Constraint propagation: what each piece cannot leave without, and so must be left for it.
//
// If every exit of a piece uses up the same tile, no other piece may take that tile. If every exit
// passes the same shutter, its last key must stay. Those reservations are direct. They rule out
// paths of other pieces, which may then have only one choice left: a derived reservation.
//
//     # # # # # #      A can leave only through the left wall, so that is reserved for A.
//     B > % . % #      B may not break it, which leaves only the right wall for B.
//     # # ^ A # #
import { isTile } from '../../compile/model';
import { type Obstacle, obstaclesIn, obstaclesOf, type Reservation, type Wait } from './obstacles';
import type { OpenPath, OpenRoutes } from './open-routes';
import { SHORT_IN_PIECES } from './proof';

/** Finding who waits for whom is quadratic in the reservations. */
const MOST_DIRECT = 256;
/** Deriving reservations is cubic at worst, so it is not tried with more movers than this. */
const MOST_MOVERS_TO_DERIVE = 64;
/** A reservation at the end of a longer chain of others would take too many steps to follow. */
const MOST_ROUNDS = 2;

/** The reservations that a piece's own exits show. */
export function directReservations(routes: OpenRoutes): Reservation[] {
  const { model, movers, exits } = routes;
  const reservations: Reservation[] = [];
  for (const owner of movers) {
    if (reservations.length >= MOST_DIRECT) break;
    for (const needed of neededByAll(exits[owner])) {
      // While a shutter has several keys, any one of them may leave.
      const bits = isTile(model, needed) ? [needed] : routes.moversIn(needed);
      if (bits.length !== 1) continue;
      reservations.push({ owner, bit: bits[0], needed, ruledOut: [], waits: [], named: [owner] });
    }
  }
  return reservations;
}

/**
 * The further reservations that follow once some exits are ruled out, or once all but one of a
 * shutter's keys are known to leave before the piece that needs it open.
 */
export function derivedReservations(
  routes: OpenRoutes,
  direct: readonly Reservation[],
): Reservation[] {
  if (routes.movers.length > MOST_MOVERS_TO_DERIVE) return [];
  const known = direct.slice();
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const countBefore = known.length;
    const order = new ForcedOrder(routes, known);
    for (const found of routes.movers.flatMap((owner) => deriveFor(owner, routes, order))) {
      const isNew = !known.some(({ owner, bit }) => owner === found.owner && bit === found.bit);
      if (isNew && found.named.length <= SHORT_IN_PIECES) known.push(found);
    }
    if (known.length === countBefore) break;
  }
  return known.slice(direct.length);
}

function deriveFor(owner: number, routes: OpenRoutes, order: ForcedOrder): Reservation[] {
  const { model } = routes;
  const exits = routes.exits[owner];
  if (!exits.some(({ set }) => set.length > 0)) return [];
  // Obstacles are known for single taps, and a stepper's or slider's exit may take several.
  const { stepsOrSlides } = model.pieces[owner];
  const exclusions = exits.map((_, i) => (stepsOrSlides ? undefined : order.exclusionOf(owner, i)));

  return neededByAll(exits.filter((_, i) => !exclusions[i])).flatMap((needed) => {
    const grounds = exclusions.filter(
      (exclusion, i): exclusion is Exclusion => !!exclusion && !exits[i].set.includes(needed),
    );
    const held = isTile(model, needed)
      ? { bit: needed, waits: [] }
      : lastKeyToLeave(routes.moversIn(needed), owner, order);
    if (!held) return [];
    const ruledOut = grounds.map(({ obstacle }) => obstacle);
    const waits = [...new Set([...grounds.flatMap(({ chain }) => chain), ...held.waits])];
    const named = [...ruledOut, ...obstaclesIn(waits)].flatMap((obstacle) => obstacle.named);
    return {
      owner,
      bit: held.bit,
      needed,
      ruledOut,
      waits,
      named: [...new Set([owner, ...named])],
    };
  });
}

/** The one key that can stay for `owner`, if `owner` has to wait for all the others to leave. */
function lastKeyToLeave(keys: readonly number[], owner: number, order: ForcedOrder) {
  const [last, ...earlier] = keys
    .map((key) => ({ key, chain: order.chain(owner, key) }))
    .sort((a, b) => (b.chain?.length ?? SHORT_IN_PIECES) - (a.chain?.length ?? SHORT_IN_PIECES));
  if (earlier.some(({ chain }) => !chain)) return undefined;
  return { bit: last.key, waits: earlier.flatMap(({ chain }) => chain as Wait[]) };
}

/** The tiles and groups of keys that every one of these paths relies on. */
function neededByAll([first, ...rest]: readonly OpenPath[]): number[] {
  return first?.set.filter((bit) => rest.every(({ set }) => set.includes(bit))) ?? [];
}

/** An obstacle that never lifts: it is permanent, or `chain` shows that it waits in a circle. */
interface Exclusion {
  readonly obstacle: Obstacle;
  readonly chain: readonly Wait[];
}

/** Who cannot move until whom has left, whichever path it takes. */
class ForcedOrder {
  /** By mover and path, the obstacles, those that name the fewest movers first. */
  readonly #obstacles: Obstacle[][][] = [];
  /** By mover, and then by the mover that it waits for. */
  readonly #waits: Map<number, Wait>[] = [];

  constructor(routes: OpenRoutes, reservations: readonly Reservation[]) {
    for (const piece of routes.movers) {
      const byPath = obstaclesOf(piece, routes, reservations);
      for (const obstacles of byPath) obstacles.sort((a, b) => a.named.length - b.named.length);
      this.#obstacles[piece] = byPath;
      this.#waits[piece] = new Map();
      // Whoever holds up every path holds up the first that is not shut for good.
      const firstOpen = byPath.find((all) => all.every(({ waitsFor }) => waitsFor.length > 0));
      for (const { waitsFor } of firstOpen ?? []) {
        const other = waitsFor[0];
        if (waitsFor.length > 1 || routes.model.pieces[other].stepsOrSlides) continue;
        const obstacles = byPath.map((all) =>
          all.find((obstacle) => obstacle.waitsFor.every((each) => each === other)),
        );
        if (obstacles.every((obstacle) => obstacle !== undefined)) {
          this.#waits[piece].set(other, { piece, obstacles });
        }
      }
    }
  }

  /** The fewest waits that lead from one mover to another, by breadth-first search. */
  chain(from: number, to: number): Wait[] | undefined {
    const reached = new Map<number, Wait[]>([[from, []]]);
    for (const [piece, chain] of reached) {
      if (chain.length === SHORT_IN_PIECES - 1) break;
      for (const [awaited, wait] of this.#waits[piece] ?? []) {
        if (awaited === to) return [...chain, wait];
        if (!reached.has(awaited)) reached.set(awaited, [...chain, wait]);
      }
    }
    return undefined;
  }

  /** The plainest reason why a mover can never take its path with this index, if there is one. */
  exclusionOf(mover: number, pathIndex: number): Exclusion | undefined {
    let best: Exclusion | undefined;
    const length = ({ obstacle, chain }: Exclusion) => obstacle.named.length + chain.length;
    for (const obstacle of this.#obstacles[mover][pathIndex]) {
      const chains = obstacle.waitsFor.map((piece) => this.chain(piece, mover));
      if (!chains.every((chain) => chain !== undefined)) continue;
      const exclusion = { obstacle, chain: chains.flat() };
      if (!best || length(exclusion) < length(best)) best = exclusion;
    }
    return best;
  }
}
