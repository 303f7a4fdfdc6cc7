import { isTile, membersOf } from '../ways/model';
import { spends, withGivens } from './claims';
import type { Claim } from './proof';
import type { Prospect, Prospects } from './prospects';

/** Why a way cannot be taken, or not without losing, until one of the tokens `on` has moved. */
export interface Hold {
  /**
   * `in-way`: a token lies on it or keeps a gate on it closed. `behind`: it starts at a later stop.
   * `tile`: `tile` must be gone, and only those `on` can, or may, spend it. `last-key`: it would
   * drop a shutter. `taken`: it spends the tile of a claim, so it is shut for good.
   */
  readonly cause: 'in-way' | 'behind' | 'tile' | 'last-key' | 'taken';
  readonly on: readonly number[];
  /** The movers that saying so takes. */
  readonly names: readonly number[];
  readonly tile?: number;
  readonly claim?: Claim;
}

/** A way, and all that holds it up. */
export interface HeldWay {
  readonly way: Prospect;
  readonly holds: readonly Hold[];
}

/** The ways of a token or of a later stop, each with its holds. */
export function heldWaysOf(
  token: number,
  prospects: Prospects,
  claims: readonly Claim[],
): HeldWay[] {
  const { model, moverOf, next, last } = prospects;
  const mover = moverOf[token];
  return prospects.taps[token].map((way) => {
    const holds: Hold[] = [];
    const add = (cause: Hold['cause'], on: number[], tile?: number, claim?: Claim) => {
      const names = claim
        ? withGivens([claim]).map(({ owner }) => owner)
        : on.map((each) => moverOf[each]);
      holds.push({ cause, on, names, tile, claim });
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
      if (spends(way, bit, prospects)) add('taken', [], bit, claim);
      else if (isTile(model, bit)) {
        if (clear.includes(bit)) add('tile', [last[owner]], bit, claim);
      } else if (bit === mover && (!model.tokens[mover].roves || (way.isWhole && way.stop < 0))) {
        add('last-key', [last[owner]], undefined, claim);
      }
    }
    return { way, holds };
  });
}
