import { arrowsIn } from '../compile/model';
import { lowestBit } from '../compile/position';
import type { PrecedenceGraph } from '../decide/precedence-graph';
import type { Claim } from './holds';
import { type BeatProof, type Proof, withClaimants } from './proof';
import type { Timetable } from './timetable';

/**
 * A spinner whose every beat is too early or too late.
 *
 *     # # #
 *     # ↻ o      it faces the pit on move 2, but it is the last arrow and this is move 1
 *     # # #
 */
export function missedBeat(
  precedence: PrecedenceGraph<Claim>,
  table: Timetable,
  enough: number,
): Proof | undefined {
  const everyone = (1 << table.order.length) - 1;
  let best: Proof | undefined;
  for (let missed = table.plan(everyone); missed !== 0; missed &= missed - 1) {
    const spinner = lowestBit(missed);
    const holds = (chosen: number) => (table.plan(chosen) & (1 << spinner)) !== 0;
    if (best) table.plan(everyone);
    const near = table.related[spinner] | (1 << spinner);
    const chosen = trim(holds(near) ? near : everyone, holds, precedence, table, enough);
    table.plan(chosen);
    const proof = proofOf('missed-beat', 1 << spinner, chosen, precedence, table);
    if (!best || proof.pieces.length < best.pieces.length) best = proof;
    if (enough > 0 && arrowsIn(precedence.model, best.pieces) <= enough) break;
  }
  return best;
}

/**
 * Pieces that outnumber the moves open to them.
 *
 *     # # # # #
 *     # ↻ o ↻ #      both face the pit on moves 2 and 6, and the game ends on move 4
 *     # # # # #
 */
export function crowdedBeats(
  precedence: PrecedenceGraph<Claim>,
  table: Timetable,
  enough: number,
): Proof | undefined {
  const everyone = (1 << table.order.length) - 1;
  const crowdIn = (chosen: number) => {
    table.plan(chosen);
    return table.crowd(chosen);
  };
  const holds = (chosen: number) => crowdIn(chosen) !== 0;
  const crowd = crowdIn(everyone);
  if (crowd === 0) return undefined;
  let near = crowd;
  for (let rest = crowd; rest !== 0; rest &= rest - 1) near |= table.related[lowestBit(rest)];
  const start = [crowd, near].find(holds) ?? everyone;
  const chosen = trim(start, holds, precedence, table, enough);
  return proofOf('crowded-beats', crowdIn(chosen), chosen, precedence, table);
}

/** Drops the pieces that an argument can do without, spinners last, until it is short enough. */
function trim(
  start: number,
  holds: (chosen: number) => boolean,
  precedence: PrecedenceGraph<Claim>,
  table: Timetable,
  enough: number,
): number {
  let chosen = start;
  const isShort = () => {
    const pieces = piecesIn(chosen, table);
    return arrowsIn(precedence.model, withClaimants(pieces, precedence.claimsOn(pieces))) <= enough;
  };
  if (isShort()) return chosen;
  for (const group of [start & ~table.spinners, start & table.spinners]) {
    for (let rest = group; rest !== 0; ) {
      // From the back, so that a chain of followers loses its far end first.
      const spared = 1 << (31 - Math.clz32(rest));
      rest ^= spared;
      if (!holds(chosen ^ spared)) continue;
      chosen ^= spared;
      if (isShort()) return chosen;
    }
  }
  return chosen;
}

function piecesIn(set: number, { order }: Timetable): number[] {
  const pieces: number[] = [];
  for (let rest = set; rest !== 0; rest &= rest - 1) pieces.push(order[lowestBit(rest)]);
  return pieces;
}

/** `table` must have planned `chosen`. */
function proofOf(
  kind: BeatProof['kind'],
  culprits: number,
  chosen: number,
  precedence: PrecedenceGraph<Claim>,
  table: Timetable,
): Proof {
  let moves = 0;
  let earlier = chosen;
  let later = chosen;
  for (let rest = culprits; rest !== 0; rest &= rest - 1) {
    moves |= (kind === 'missed-beat' ? table.onBeat : table.open)[lowestBit(rest)];
    earlier &= table.before[lowestBit(rest)];
    later &= table.after[lowestBit(rest)];
  }
  const [rivals, before, after, others] = [
    culprits,
    earlier,
    later,
    chosen & ~(culprits | earlier | later),
  ].map((set) => piecesIn(set, table));
  const timed = rivals.concat(before, after, others);
  const claims = precedence.claimsOn(timed);
  const pieces = withClaimants(timed, claims);
  const { order, movesLeft } = table;
  return { kind, pieces, order, chosen, rivals, before, after, moves, movesLeft, claims };
}
