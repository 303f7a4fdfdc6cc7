import { isTile } from '../ways/model';
import type { Claim } from './proof';
import type { Prospect, Prospects } from './prospects';

/** Finding who waits for whom is quadratic in the claims. */
const MOST_CLAIMS = 256;
/** A claim that leans on a longer chain of others would name too many arrows to follow. */
const MOST_ROUNDS = 3;

/**
 * What each mover cannot leave without: a tile, which no other may then spend, or the last key of
 * a shutter, which must then stay. Losing a way to one claim may give a mover a claim of its own.
 */
export function claimsOf(prospects: Prospects): Claim[] {
  const { model, movers, exits } = prospects;
  const claims: Claim[] = [];
  for (const owner of movers) {
    if (claims.length >= MOST_CLAIMS) return claims;
    for (const bit of prospects.neededBy(owner)) {
      const bits = isTile(model, bit) ? [bit] : prospects.moversIn(bit);
      if (bits.length === 1) claims.push({ owner, bit: bits[0], given: [] });
    }
  }
  for (let round = 1, known = 0; round < MOST_ROUNDS && known < claims.length; round++) {
    known = claims.length;
    const earlier = claims.slice();
    for (const owner of movers) {
      if (exits[owner].length < 2 || claims.length >= MOST_CLAIMS) continue;
      const against = (way: Prospect) =>
        earlier.find((claim) => claim.owner !== owner && spends(way, claim.bit, prospects));
      const left = exits[owner].filter((way) => !against(way));
      for (const bit of left[0]?.set ?? []) {
        if (!left.every((way) => spends(way, bit, prospects))) continue;
        if (claims.some((claim) => claim.owner === owner && claim.bit === bit)) continue;
        const given = exits[owner].flatMap((way) => (way.set.includes(bit) ? [] : against(way)));
        claims.push({ owner, bit, given: [...new Set(given as Claim[])] });
      }
    }
  }
  return claims;
}

export const spends = (way: Prospect, bit: number, { model }: Prospects): boolean =>
  isTile(model, bit) && way.set.includes(bit);

/** The claims, each after all that it leans on. */
export function withGivens(claims: readonly Claim[]): Claim[] {
  return [...new Set(claims.flatMap((claim) => [...withGivens(claim.given), claim]))];
}
