// An AND/OR precedence graph over open paths.
//
// A piece can move once any one of its paths is free, and a path is free once all its obstacles
// have lifted. An obstacle lifts when any one of the pieces that it waits for has moved.
//
//           #          B can leave only by breaking the wall, so that is reserved for B.
//     A > . % . o      A's path into the wall is shut for good. Its path into the pit needs the
//           ^ B        wall gone, so it waits for B.
//
// This file lists the obstacles. `reservations.ts` and `path-deadlock.ts` reason from them.
import { isTile, type Model, membersOf } from '../../compile/model';
import type { ReservedBit } from '../../decide/precedence-graph';
import type { OpenPath, OpenRoutes } from './open-routes';

/** Why a path cannot be taken yet, or not without losing the game. */
export interface Obstacle {
  /**
   * - `in-way`: a piece lies on the path, or its key keeps a gate on the path closed.
   * - `earlier-stop`: the path starts from a stop that the stepper or slider has yet to reach.
   * - `tile`: the path needs `tile` gone, and only the pieces `waitsFor` can, or may, use it up.
   * - `last-key`: the piece would drop a shutter that is reserved.
   * - `taken`: the path would use up `tile`, which is reserved.
   */
  readonly cause: 'in-way' | 'earlier-stop' | 'tile' | 'last-key' | 'taken';
  readonly path: OpenPath;
  /** It lifts when one of these pieces or later stops has moved. With none, it is permanent. */
  readonly waitsFor: readonly number[];
  /** The movers that a proof must name to show this obstacle. */
  readonly named: readonly number[];
  readonly tile?: number;
  readonly reservation?: Reservation;
}

/** A piece that cannot move yet, with one obstacle for each of its paths. */
export interface Wait {
  readonly piece: number;
  readonly obstacles: readonly Obstacle[];
}

/** What `owner` cannot leave without, so that no winning line takes it away. A reason lists these as `claims`. */
export interface Reservation extends ReservedBit {
  /** What the owner's paths ask for: the same tile, or the group of all the shutter's keys. */
  readonly needed: number;
  /** For a derived reservation, the obstacles that rule out the owner's other paths. */
  readonly ruledOut: readonly Obstacle[];
  /** Shows that those obstacles wait for the owner, or that it waits for the shutter's other keys. */
  readonly waits: readonly Wait[];
  /** The movers that a proof must name to show this reservation. */
  readonly named: readonly number[];
}

/** For each path of a mover or a later stop, all its obstacles. */
export function obstaclesOf(
  piece: number,
  routes: OpenRoutes,
  reservations: readonly Reservation[],
): Obstacle[][] {
  const { model, moverOf, nextStop, lastStop } = routes;
  const mover = moverOf[piece];
  return routes.taps[piece].map((path) => {
    const obstacles: Obstacle[] = [];
    function add(
      cause: Obstacle['cause'],
      waitsFor: number[],
      tile?: number,
      reservation?: Reservation,
    ): void {
      const named = reservation ? reservation.named : waitsFor.map((each) => moverOf[each]);
      obstacles.push({ cause, path, waitsFor, named, tile, reservation });
    }

    if (piece !== mover) add('earlier-stop', [nextStop.indexOf(piece, mover)]);
    const clear = withGroupsExpanded(path.clear, model);
    for (const bit of clear) {
      if (isTile(model, bit)) {
        const users = routes.otherUsersOf(bit, mover)?.map((user) => lastStop[user]);
        if (users) add('tile', users, bit);
      } else if (moverOf[bit] === bit && bit !== mover) {
        // A stepper or slider whose next stop is on the path too is still in the way there.
        let stop = bit;
        while (clear.includes(nextStop[stop])) stop = nextStop[stop];
        add('in-way', [stop]);
      }
    }
    for (const reservation of reservations) {
      const { owner, bit } = reservation;
      if (owner === mover) continue;
      if (!isTile(model, bit)) {
        const leaves = !model.pieces[mover].stepsOrSlides || (path.isWhole && path.stop < 0);
        if (bit !== mover || !leaves) continue;
        add('last-key', [lastStopBeforeShutter(reservation, routes)], undefined, reservation);
      } else if (path.set.includes(bit)) add('taken', [], bit, reservation);
      else if (clear.includes(bit)) add('tile', [lastStop[owner]], bit, reservation);
    }
    return obstacles;
  });
}

/** Most paths ask about no group, and this is the prover's hottest loop, so it copies only if needed. */
function withGroupsExpanded(bits: readonly number[], model: Model): readonly number[] {
  if (bits.every((bit) => bit >= 0)) return bits;
  const expanded: number[] = [];
  for (const bit of bits) for (const member of membersOf(model, bit)) expanded.push(member);
  return expanded;
}

/** A stepper or slider needs a shutter open only until it has moved on from this stop. */
function lastStopBeforeShutter({ owner, needed }: Reservation, routes: OpenRoutes): number {
  let last = owner;
  for (let stop = owner; stop !== undefined; stop = routes.nextStop[stop]) {
    if (routes.taps[stop].every(({ set }) => set.includes(needed))) last = stop;
  }
  return last;
}

/** The reservations that these obstacles rest on, each after those that it follows from. */
export function reservationsBehind(obstacles: readonly Obstacle[]): Reservation[] {
  const all = obstacles.flatMap(({ reservation }) => {
    if (!reservation) return [];
    const grounds = [...obstaclesIn(reservation.waits), ...reservation.ruledOut];
    return [...reservationsBehind(grounds), reservation];
  });
  return [...new Set(all)];
}

/** The obstacles of all these waits. */
export function obstaclesIn(waits: readonly Wait[]): Obstacle[] {
  return waits.flatMap(({ obstacles }) => obstacles);
}
