/** The order that every winning line must keep, among tokens numbered from 0. */
export interface SureOrder {
  /** By token, all that go before it. One that is on a cycle is among its own. */
  readonly earlier: readonly ReadonlySet<number>[];
  /** By token, how many go after it. */
  readonly later: readonly number[];
  /** By token, the blockers from which the rest of `earlier` follows. */
  readonly nearest: readonly (readonly number[])[];
}

/** From the tokens that block each token whichever way it goes. */
export function sureOrderOf(blockers: readonly (readonly number[])[]): SureOrder {
  const later = blockers.map(() => 0);
  const earlier = blockers.map((own) => {
    const found = new Set(own);
    for (const token of found) {
      later[token]++;
      for (const blocker of blockers[token]) found.add(blocker);
    }
    return found;
  });
  const nearest = blockers.map((own) =>
    own.filter((token) => !own.some((other) => earlier[other].has(token))),
  );
  return { earlier, later, nearest };
}
