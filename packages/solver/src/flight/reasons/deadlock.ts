import { arrowsIn, type Proof, withClaimants } from './proof';
import type { Survey } from './survey';
import type { Sweep } from './sweep';

/** Trying the argument without each token in turn is quadratic. */
const MOST_TO_TRIM = 64;

/**
 * Tokens that wait on each other, or on a lock that too few arrows can go before.
 *
 *     > . <      neither can be first
 *
 * `stuck` is what the last run of `sweep` left. It is cut down until it names `enough` arrows or
 * every token in it is needed.
 */
export function deadlockAmong(
  stuck: number[],
  survey: Survey,
  sweep: Sweep,
  enough: number,
): Proof {
  let knot = firstKnot(stuck, survey, sweep);
  if (knot.length <= MOST_TO_TRIM) {
    for (const spared of knot) {
      if (arrowsIn(survey.model, withClaimants(knot, survey.claimsOn(knot))) <= enough) break;
      if (!knot.includes(spared)) continue;
      const smaller = sweep.run(knot.filter((token) => token !== spared));
      if (smaller.length > 0) knot = smaller;
    }
  }

  sweep.run(knot);
  const waits: [number, number][] = [];
  let locked = -1;
  for (const token of knot) {
    for (const on of new Set(sweep.waitsOf(token))) {
      if (on >= 0) waits.push([token, on]);
      else if (locked < 0) locked = token;
    }
  }
  if (locked >= 0) knot = [locked, ...knot.filter((token) => token !== locked)];
  const claims = survey.claimsOn(knot);
  const tokens = withClaimants(knot, claims);
  return { kind: 'deadlock', tokens, stuck: knot, waits, locked, claims };
}

/** A small part of `stuck` that is stuck by itself, found in linear time. */
function firstKnot(stuck: number[], survey: Survey, sweep: Sweep): number[] {
  const { tokens } = survey.model;
  const highestLock = stuck.reduce((a, b) => (tokens[b].lock > tokens[a].lock ? b : a));
  const candidates = [[highestLock], everyoneAwaitedBy(onShortestRing(stuck, sweep), sweep)];
  for (const candidate of candidates) {
    const knot = sweep.run(candidate);
    if (knot.length > 0) return knot;
  }
  return stuck;
}

/** Follows each token to the first that it waits for. Gives a token on the shortest ring, if any. */
function onShortestRing(stuck: number[], sweep: Sweep): number {
  const metAt = new Map<number, number>();
  let best = stuck[0];
  let shortest = Infinity;
  for (const start of stuck) {
    const walkBegan = metAt.size;
    let token = start;
    while (token >= 0 && !metAt.has(token)) {
      metAt.set(token, metAt.size);
      token = sweep.waitsOf(token)[0];
    }
    const ringBegan = metAt.get(token) ?? -1;
    if (ringBegan < walkBegan || metAt.size - ringBegan >= shortest) continue;
    shortest = metAt.size - ringBegan;
    best = token;
  }
  return best;
}

function everyoneAwaitedBy(token: number, sweep: Sweep): number[] {
  const reached = new Set([token]);
  for (const each of reached) for (const on of sweep.waitsOf(each)) if (on >= 0) reached.add(on);
  return [...reached];
}
