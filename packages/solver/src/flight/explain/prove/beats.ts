// Two ways in which the time windows of `time-windows.ts` show a schedule to be infeasible: an empty
// window, and a breach of Hall's condition. A deletion filter then drops each piece that the
// argument can do without. Sets of pieces are sets of ranks, as in that file.
import { arrowsIn } from '../../compile/model';
import { lowestBit } from '../../compile/position';
import { type BeatProof, withOwners } from './proof';
import { highestBit, type TimeWindows } from './time-windows';

/**
 * A spinner whose every beat is too early or too late.
 *
 *     # # #
 *     # ↻ o      it faces the pit on move 2, but it is the last arrow and this is move 1
 *     # # #
 */
export function findMissedBeat(
  windows: TimeWindows,
  stopAtArrowCount: number,
): BeatProof | undefined {
  const everyone = (1 << windows.order.length) - 1;
  let best: BeatProof | undefined;
  for (let missed = windows.narrow(everyone); missed !== 0; missed &= missed - 1) {
    const spinner = lowestBit(missed);
    const isProof = (chosen: number) => (windows.narrow(chosen) & (1 << spinner)) !== 0;
    // Minimising the last spinner's proof left the windows narrowed for only some of the pieces.
    if (best) windows.narrow(everyone);
    const related = windows.related[spinner] | (1 << spinner);
    const start = isProof(related) ? related : everyone;
    const chosen = minimise(start, isProof, windows, stopAtArrowCount);
    windows.narrow(chosen);
    const proof = proofOf('missed-beat', 1 << spinner, chosen, windows);
    if (!best || proof.pieces.length < best.pieces.length) best = proof;
    if (arrowsIn(windows.graph.model, best.pieces) <= stopAtArrowCount) break;
  }
  return best;
}

/**
 * Pieces that outnumber the moves that are open to them.
 *
 *     # # # # #
 *     # ↻ o ↻ #      both face the pit on moves 2 and 6, and the game ends on move 4
 *     # # # # #
 */
export function findCrowdedBeats(
  windows: TimeWindows,
  stopAtArrowCount: number,
): BeatProof | undefined {
  const everyone = (1 << windows.order.length) - 1;
  function rivalsAmong(chosen: number): number {
    windows.narrow(chosen);
    return windows.groupWithTooFewMoves(chosen);
  }
  const isProof = (chosen: number) => rivalsAmong(chosen) !== 0;
  const rivals = rivalsAmong(everyone);
  if (rivals === 0) return undefined;
  let related = rivals;
  for (let rest = rivals; rest !== 0; rest &= rest - 1) related |= windows.related[lowestBit(rest)];
  const start = [rivals, related].find(isProof) ?? everyone;
  const chosen = minimise(start, isProof, windows, stopAtArrowCount);
  return proofOf('crowded-beats', rivalsAmong(chosen), chosen, windows);
}

/** Drops the pieces that a proof can do without, spinners last, until it names few enough arrows. */
function minimise(
  start: number,
  isProof: (chosen: number) => boolean,
  windows: TimeWindows,
  stopAtArrowCount: number,
): number {
  const { graph, spinners } = windows;
  let chosen = start;
  function isSmallEnough(): boolean {
    if (stopAtArrowCount === 0) return false;
    const pieces = piecesIn(chosen, windows);
    return (
      arrowsIn(graph.model, withOwners(pieces, graph.reservationsOn(pieces))) <= stopAtArrowCount
    );
  }
  if (isSmallEnough()) return chosen;
  for (const group of [start & ~spinners, start & spinners]) {
    for (let rest = group; rest !== 0; ) {
      // From the back, so that a chain of followers loses its far end first.
      const dropped = 1 << highestBit(rest);
      rest ^= dropped;
      if (!isProof(chosen ^ dropped)) continue;
      chosen ^= dropped;
      if (isSmallEnough()) return chosen;
    }
  }
  return chosen;
}

function piecesIn(ranks: number, { order }: TimeWindows): number[] {
  const pieces: number[] = [];
  for (let rest = ranks; rest !== 0; rest &= rest - 1) pieces.push(order[lowestBit(rest)]);
  return pieces;
}

/** `windows` must have been narrowed for `chosen`. */
function proofOf(
  kind: BeatProof['kind'],
  rivalRanks: number,
  chosen: number,
  windows: TimeWindows,
): BeatProof {
  let moves = 0;
  let beforeAll = chosen;
  let afterAll = chosen;
  for (let rest = rivalRanks; rest !== 0; rest &= rest - 1) {
    const rank = lowestBit(rest);
    moves |= kind === 'missed-beat' ? windows.onBeat[rank] : windows.open[rank];
    beforeAll &= windows.before[rank];
    afterAll &= windows.after[rank];
  }
  const rivals = piecesIn(rivalRanks, windows);
  const before = piecesIn(beforeAll, windows);
  const after = piecesIn(afterAll, windows);
  const others = piecesIn(chosen & ~(rivalRanks | beforeAll | afterAll), windows);
  const timed = rivals.concat(before, after, others);
  const reservations = windows.graph.reservationsOn(timed);
  const pieces = withOwners(timed, reservations);
  const { order, movesLeft } = windows;
  return { kind, pieces, order, chosen, rivals, before, after, moves, movesLeft, reservations };
}
