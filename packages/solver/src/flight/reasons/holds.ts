import { isTile, membersOf } from '../ways/model';
import type { Prospect, Prospects } from './prospects';

/** Why a way cannot be taken, or not without losing, until one of the tokens `on` has moved. */
export interface Hold {
  /**
   * `in-way`: a token lies on it or keeps a gate on it closed. `behind`: it starts at a later stop.
   * `tile`: `tile` must be gone, and only those `on` can, or may, spend it. `last-key`: it would
   * drop a shutter. `taken`: it spends the tile of a claim, so it is shut for good.
   */
  readonly cause: 'in-way' | 'behind' | 'tile' | 'last-key' | 'taken';
  readonly way: Prospect;
  readonly on: readonly number[];
  /** The movers that saying so takes. */
  readonly names: readonly number[];
  readonly tile?: number;
  readonly claim?: Claim;
}

/** A token that cannot move yet, with one hold for each of its ways. */
export interface Wait {
  readonly token: number;
  readonly holds: readonly Hold[];
}

/** What `owner` cannot leave without: a tile, or a shutter that the token `bit` must keep open. */
export interface Claim {
  readonly owner: number;
  readonly bit: number;
  /** What its ways ask for: the same, or the group of all the shutter's keys. */
  readonly needed: number;
  /** What shuts its other ways: each is shut for good, or held by a token that waits for it. */
  readonly shut: readonly Hold[];
  /** Shows that those tokens wait for it, or that it waits for the shutter's other keys. */
  readonly waits: readonly Wait[];
  /** The movers that saying so takes. */
  readonly names: readonly number[];
}

/** For each way of a token or of a later stop, all that holds it up. */
export function holdsOf(token: number, prospects: Prospects, claims: readonly Claim[]): Hold[][] {
  const { model, moverOf, next, last } = prospects;
  const mover = moverOf[token];
  return prospects.taps[token].map((way) => {
    const holds: Hold[] = [];
    const add = (cause: Hold['cause'], on: number[], tile?: number, claim?: Claim) => {
      const names = claim ? claim.names : on.map((each) => moverOf[each]);
      holds.push({ cause, way, on, names, tile, claim });
    };
    if (token !== mover) add('behind', [next.indexOf(token, mover)]);
    const clear = model.groups.length
      ? way.clear.flatMap((bit) => membersOf(model, bit))
      : way.clear;
    for (const bit of clear) {
      if (isTile(model, bit)) {
        const users = prospects.usersOf(bit, mover)?.map((user) => last[user]);
        if (users) add('tile', users, bit);
      } else if (moverOf[bit] === bit && bit !== mover) {
        // A rover that can only move further along the way is still in it.
        let stop = bit;
        while (clear.includes(next[stop])) stop = next[stop];
        add('in-way', [stop]);
      }
    }
    for (const claim of claims) {
      const { owner, bit } = claim;
      if (owner === mover) continue;
      if (!isTile(model, bit)) {
        const leaves = !model.tokens[mover].roves || (way.isWhole && way.stop < 0);
        if (bit === mover && leaves)
          add('last-key', [stopBefore(claim, prospects)], undefined, claim);
      } else if (way.set.includes(bit)) add('taken', [], bit, claim);
      else if (clear.includes(bit)) add('tile', [last[owner]], bit, claim);
    }
    return holds;
  });
}

/** A rover needs a shutter open only until it is through: this is its last stop before one. */
function stopBefore({ owner, needed }: Claim, { taps, next }: Prospects): number {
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
