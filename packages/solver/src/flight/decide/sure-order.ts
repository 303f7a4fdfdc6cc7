/** The order that every winning line must keep, among pieces numbered from 0. */
export interface SureOrder {
  /** By piece, all that go before it. One that is on a cycle is among its own. */
  readonly earlier: readonly ReadonlySet<number>[];
  /** By piece, how many go after it. */
  readonly later: readonly number[];
  /** By piece, the blockers from which the rest of `earlier` follows. */
  readonly nearest: readonly (readonly number[])[];
}

/** From the pieces that block each piece whichever way it goes. */
export function sureOrderOf(blockers: readonly (readonly number[])[]): SureOrder {
  const later = blockers.map(() => 0);
  const earlier = blockers.map((own) => {
    const found = new Set(own);
    for (const piece of found) {
      later[piece]++;
      for (const blocker of blockers[piece]) found.add(blocker);
    }
    return found;
  });
  const nearest = blockers.map((own) =>
    own.filter((piece) => !own.some((other) => earlier[other].has(piece))),
  );
  return { earlier, later, nearest };
}
