import { arrowsIn } from '../compile/model';
import type { PrecedenceGraph } from '../decide/precedence-graph';
import type { TopologicalPass } from '../decide/topological-pass';
import type { Claim } from './holds';
import { type Proof, withClaimants } from './proof';

/** Trying the argument without each piece in turn is quadratic. */
const MOST_TO_TRIM = 64;

/**
 * Pieces that wait on each other, or on a lock that too few arrows can go before.
 *
 *     > . <      neither can be first
 *
 * `stuck` is what the last run of `pass` left. It is cut down until it names `enough` arrows or
 * every piece in it is needed.
 */
export function deadlockAmong(
  stuck: number[],
  precedence: PrecedenceGraph<Claim>,
  pass: TopologicalPass,
  enough: number,
): Proof {
  let knot = firstKnot(stuck, precedence, pass);
  if (knot.length <= MOST_TO_TRIM) {
    for (const spared of knot) {
      if (arrowsIn(precedence.model, withClaimants(knot, precedence.claimsOn(knot))) <= enough)
        break;
      if (!knot.includes(spared)) continue;
      const smaller = pass.run(knot.filter((piece) => piece !== spared));
      if (smaller.length > 0) knot = smaller;
    }
  }

  pass.run(knot);
  const waits: [number, number][] = [];
  let locked = -1;
  for (const piece of knot) {
    for (const on of new Set(pass.waitsOf(piece))) {
      if (on >= 0) waits.push([piece, on]);
      else if (locked < 0) locked = piece;
    }
  }
  if (locked >= 0) knot = [locked, ...knot.filter((piece) => piece !== locked)];
  const claims = precedence.claimsOn(knot);
  const pieces = withClaimants(knot, claims);
  return { kind: 'deadlock', pieces, stuck: knot, waits, locked, claims };
}

/** A small part of `stuck` that is stuck by itself, found in linear time. */
function firstKnot(
  stuck: number[],
  precedence: PrecedenceGraph<Claim>,
  pass: TopologicalPass,
): number[] {
  const { pieces } = precedence.model;
  const highestLock = stuck.reduce((a, b) => (pieces[b].lock > pieces[a].lock ? b : a));
  const candidates = [[highestLock], everyoneAwaitedBy(onShortestRing(stuck, pass), pass)];
  for (const candidate of candidates) {
    const knot = pass.run(candidate);
    if (knot.length > 0) return knot;
  }
  return stuck;
}

/** Follows each piece to the first that it waits for. Gives a piece on the shortest ring, if any. */
function onShortestRing(stuck: number[], pass: TopologicalPass): number {
  const metAt = new Map<number, number>();
  let best = stuck[0];
  let shortest = Infinity;
  for (const start of stuck) {
    const walkBegan = metAt.size;
    let piece = start;
    while (piece >= 0 && !metAt.has(piece)) {
      metAt.set(piece, metAt.size);
      piece = pass.waitsOf(piece)[0];
    }
    const ringBegan = metAt.get(piece) ?? -1;
    if (ringBegan < walkBegan || metAt.size - ringBegan >= shortest) continue;
    shortest = metAt.size - ringBegan;
    best = piece;
  }
  return best;
}

function everyoneAwaitedBy(piece: number, pass: TopologicalPass): number[] {
  const reached = new Set([piece]);
  for (const each of reached) for (const on of pass.waitsOf(each)) if (on >= 0) reached.add(on);
  return [...reached];
}
