// Deadlock detection in the precedence graph, with the result minimised by a deletion filter.
//
// A topological sort removes every piece that could ever move. Those that are left wait for each
// other, or for a lock that too few arrows can leave before.
//
//     > . < . <      the first two wait for each other; the third waits too, but adds nothing
//
// To name few pieces, this starts from a short cycle and then drops each piece in turn, as long as
// the rest still cannot be sorted.
import { arrowsIn } from '../../compile/model';
import type { PrecedenceGraph } from '../../decide/precedence-graph';
import type { TopologicalPass } from '../../decide/topological-pass';
import type { Reservation } from './obstacles';
import { type DeadlockProof, withOwners } from './proof';

/** The deletion filter is quadratic, so a deadlock of more pieces is left as it is. */
const MOST_TO_MINIMISE = 64;

/**
 * A deadlock that needs every piece in it, or else names at most `stopAtArrowCount`.
 *
 * @param unsorted the pieces that the last run of `pass` left.
 */
export function smallDeadlockAmong(
  unsorted: number[],
  graph: PrecedenceGraph<Reservation>,
  pass: TopologicalPass,
  stopAtArrowCount: number,
): DeadlockProof {
  let waiting = firstDeadlock(unsorted, graph, pass);
  for (const dropped of waiting.length <= MOST_TO_MINIMISE ? waiting : []) {
    const named = withOwners(waiting, graph.reservationsOn(waiting));
    if (arrowsIn(graph.model, named) <= stopAtArrowCount) break;
    if (!waiting.includes(dropped)) continue;
    const stillWaiting = pass.run(waiting.filter((piece) => piece !== dropped));
    if (stillWaiting.length > 0) waiting = stillWaiting;
  }

  pass.run(waiting);
  const edges: [number, number][] = [];
  let locked = -1;
  for (const piece of waiting) {
    for (const awaited of new Set(pass.waitsOf(piece))) {
      if (awaited >= 0) edges.push([piece, awaited]);
      else if (locked < 0) locked = piece;
    }
  }
  if (locked >= 0) waiting = [locked, ...waiting.filter((piece) => piece !== locked)];
  const reservations = graph.reservationsOn(waiting);
  const pieces = withOwners(waiting, reservations);
  return { kind: 'deadlock', pieces, waiting, edges, locked, reservations };
}

/** A small part of `unsorted` that is a deadlock by itself, found in linear time. */
function firstDeadlock(unsorted: number[], graph: PrecedenceGraph, pass: TopologicalPass) {
  const { pieces } = graph.model;
  const highestLock = unsorted.reduce((a, b) => (pieces[b].lock > pieces[a].lock ? b : a));
  const candidates = [[highestLock], reachableFrom(pieceOnShortCycle(unsorted, pass), pass)];
  for (const candidate of candidates) {
    const waiting = pass.run(candidate);
    if (waiting.length > 0) return waiting;
  }
  return unsorted;
}

/** Follows each piece's first edge, and gives a piece on the shortest cycle met, if there is one. */
function pieceOnShortCycle(unsorted: number[], pass: TopologicalPass): number {
  const visitTime = new Map<number, number>();
  let best = unsorted[0];
  let shortest = Infinity;
  for (const start of unsorted) {
    const walkBegan = visitTime.size;
    let piece = start;
    while (piece >= 0 && !visitTime.has(piece)) {
      visitTime.set(piece, visitTime.size);
      piece = pass.waitsOf(piece)[0];
    }
    const cycleBegan = visitTime.get(piece) ?? -1;
    if (cycleBegan < walkBegan || visitTime.size - cycleBegan >= shortest) continue;
    shortest = visitTime.size - cycleBegan;
    best = piece;
  }
  return best;
}

/** A piece, and all that it waits for, directly or through others. */
function reachableFrom(piece: number, pass: TopologicalPass): number[] {
  const reached = new Set([piece]);
  for (const each of reached) {
    for (const awaited of pass.waitsOf(each)) if (awaited >= 0) reached.add(awaited);
  }
  return [...reached];
}
