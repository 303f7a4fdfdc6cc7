import { isTile, membersOf } from '../compile/model';
import type { OpenPath, OpenRoutes } from './open-routes';

/** Why a way cannot be taken, or not without losing, until one of the pieces `on` has moved. */
export interface Hold {
  /**
   * `in-way`: a piece lies on it or keeps a gate on it closed. `behind`: it starts at a later stop.
   * `tile`: `tile` must be gone, and only those `on` can, or may, spend it. `last-key`: it would
   * drop a shutter. `taken`: it spends the tile of a claim, so it is shut for good.
   */
  readonly cause: 'in-way' | 'behind' | 'tile' | 'last-key' | 'taken';
  readonly path: OpenPath;
  readonly on: readonly number[];
  /** The movers that saying so takes. */
  readonly names: readonly number[];
  readonly tile?: number;
  readonly claim?: Claim;
}

/** A piece that cannot move yet, with one hold for each of its ways. */
export interface Wait {
  readonly piece: number;
  readonly holds: readonly Hold[];
}

/** What `owner` cannot leave without: a tile, or a shutter that the piece `bit` must keep open. */
export interface Claim {
  readonly owner: number;
  readonly bit: number;
  /** What its ways ask for: the same, or the group of all the shutter's keys. */
  readonly needed: number;
  /** What shuts its other ways: each is shut for good, or held by a piece that waits for it. */
  readonly shut: readonly Hold[];
  /** Shows that those pieces wait for it, or that it waits for the shutter's other keys. */
  readonly waits: readonly Wait[];
  /** The movers that saying so takes. */
  readonly names: readonly number[];
}

/** For each way of a piece or of a later stop, all that holds it up. */
export function holdsOf(piece: number, openRoutes: OpenRoutes, claims: readonly Claim[]): Hold[][] {
  const { model, moverOf, next, last } = openRoutes;
  const mover = moverOf[piece];
  return openRoutes.taps[piece].map((path) => {
    const holds: Hold[] = [];
    const add = (cause: Hold['cause'], on: number[], tile?: number, claim?: Claim) => {
      const names = claim ? claim.names : on.map((each) => moverOf[each]);
      holds.push({ cause, path, on, names, tile, claim });
    };
    if (piece !== mover) add('behind', [next.indexOf(piece, mover)]);
    const clear = model.groups.length
      ? path.clear.flatMap((bit) => membersOf(model, bit))
      : path.clear;
    for (const bit of clear) {
      if (isTile(model, bit)) {
        const users = openRoutes.usersOf(bit, mover)?.map((user) => last[user]);
        if (users) add('tile', users, bit);
      } else if (moverOf[bit] === bit && bit !== mover) {
        // A stepper or slider that can only move further along the way is still in it.
        let stop = bit;
        while (clear.includes(next[stop])) stop = next[stop];
        add('in-way', [stop]);
      }
    }
    for (const claim of claims) {
      const { owner, bit } = claim;
      if (owner === mover) continue;
      if (!isTile(model, bit)) {
        const leaves = !model.pieces[mover].stepsOrSlides || (path.isWhole && path.stop < 0);
        if (bit === mover && leaves)
          add('last-key', [stopBefore(claim, openRoutes)], undefined, claim);
      } else if (path.set.includes(bit)) add('taken', [], bit, claim);
      else if (clear.includes(bit)) add('tile', [last[owner]], bit, claim);
    }
    return holds;
  });
}

/** A stepper or slider needs a shutter open only until it is through: this is its last stop before one. */
function stopBefore({ owner, needed }: Claim, { taps, next }: OpenRoutes): number {
  let before = owner;
  for (let stop = owner; stop !== undefined; stop = next[stop]) {
    if (taps[stop].every(({ set }) => set.includes(needed))) before = stop;
  }
  return before;
}

/** The claims that these holds lean on, each after those that it leans on. */
export function claimsBehind(holds: readonly Hold[]): Claim[] {
  const claims = holds.flatMap(({ claim }) =>
    claim ? [...claimsBehind(groundsOf(claim)), claim] : [],
  );
  return [...new Set(claims)];
}

const groundsOf = ({ shut, waits }: Claim) => [...waits.flatMap(({ holds }) => holds), ...shut];
