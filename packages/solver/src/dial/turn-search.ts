// One beam search over turns. It goes breadth first, and taps everything free after each turn, so a
// position has just two successors. It prunes by dominance: a position is no use if its orientation
// was reached as early with only some of its pieces.
import type { Progress, Task } from '@arrow-exodus/core/internal';
import { searchProgress } from '../meter';
import { BATCH_SIZE, Batch, type PieceSet, pieceSetOf } from './batch';
import { type Blockers, ORIENTATIONS, type Position, settle } from './position';
import type { Turn } from './results';

/**
 * Going on from so few positions costs less than asking which of them cannot be cleared in time.
 */
const FEW = 2 * BATCH_SIZE;

/** A position with everything free tapped. */
interface Reached {
  readonly orientation: number;
  readonly pieces: PieceSet;
  readonly count: number;
  readonly turnList?: TurnList;
}

/** The turns that led to a position, last first. */
interface TurnList {
  readonly turn: Turn;
  readonly before?: TurnList;
}

interface Limits {
  /** The most positions to go on from, after each turn. */
  readonly width: number;
  readonly shorterThan: number | undefined;
}

interface Found {
  readonly turns?: Turn[];
  /** Whether the width dropped nothing, so that no shorter line exists. */
  readonly isWhole: boolean;
}

/** Breadth first over turns. Gives nothing when out of budget. */
export function* searchTurns(
  blockers: Blockers,
  start: Position,
  { width, shorterThan }: Limits,
  spent: { visited: number; readonly budget: number },
): Task<Found | undefined> {
  const progress = () => searchProgress(spent.visited, spent.budget);
  const best = ORIENTATIONS.map((): Reached[] => []);
  const { orientation, pieces } = settle(blockers, start);
  let layer: Reached[] = [
    { orientation, pieces: pieceSetOf(pieces, blockers[0].length), count: pieces.length },
  ];
  let isWhole = true;
  for (let turns = 0; layer.length > 0 && turns !== shorterThan; turns++) {
    if (layer.length > width || shorterThan) layer.sort(fewestPiecesFirst);
    const kept: Reached[] = [];
    for (const position of layer) {
      const earlier = best[position.orientation];
      if (earlier.some((other) => isPartOf(other, position))) continue;
      isWhole &&= kept.length < width;
      if (kept.length === width) break;
      if (spent.visited + 1 > spent.budget) return undefined;
      spent.visited++;
      if (position.count === 0) return { turns: turnsAlong(position.turnList), isWhole };
      earlier.push(position);
      if (kept.push(position) % BATCH_SIZE === 0) yield progress();
    }
    const successors: Reached[][] = [];
    for (const indices of batchesOf(kept)) {
      const positions = indices.map((index) => kept[index]);
      const turnsLeft = shorterThan && kept.length > FEW ? shorterThan - 1 - turns : undefined;
      const found = yield* successorsOf(blockers, positions, turnsLeft, progress());
      for (const [i, index] of indices.entries()) successors[index] = found[i];
      yield progress();
    }
    layer = successors.flat();
  }
  return { isWhole };
}

const fewestPiecesFirst = (a: Reached, b: Reached) => a.count - b.count;

function isPartOf({ pieces, count }: Reached, whole: Reached): boolean {
  if (count > whole.count) return false;
  for (let i = 0; i < pieces.length; i++) if (pieces[i] & ~whole.pieces[i]) return false;
  return true;
}

function* batchesOf(positions: readonly Reached[]): Generator<number[]> {
  const byOrientation = ORIENTATIONS.map((): number[] => []);
  for (const [i, { orientation }] of positions.entries()) byOrientation[orientation].push(i);
  for (const indices of byOrientation)
    while (indices.length > 0) yield indices.splice(0, BATCH_SIZE);
}

/** Where a turn each way leads from each position: nowhere, if `turnsLeft` cannot be enough. */
function* successorsOf(
  blockers: Blockers,
  positions: Reached[],
  turnsLeft: number | undefined,
  progress: Progress,
): Task<Reached[][]> {
  const { orientation } = positions[0];
  const batch = new Batch(
    blockers,
    orientation,
    positions.map(({ pieces }) => pieces),
  );
  const tooSlow = turnsLeft === undefined ? 0 : yield* batch.cannotClearWithin(turnsLeft, progress);
  const boards = { right: batch.turned(1), left: batch.turned(5) };
  return positions.map(({ turnList }, i) => {
    const side = (turn: Turn, step: number): Reached => {
      const { pieces, count } = batch.piecesOf(boards[turn], i);
      return {
        orientation: (orientation + step) % 6,
        pieces,
        count,
        turnList: { turn, before: turnList },
      };
    };
    return (tooSlow >>> i) & 1 ? [] : [side('right', 1), side('left', 5)].sort(fewestPiecesFirst);
  });
}

function turnsAlong(turnList: TurnList | undefined): Turn[] {
  const turns: Turn[] = [];
  for (let step = turnList; step; step = step.before) turns.push(step.turn);
  return turns.reverse();
}
