// Simple players of a dial level, whose results are set against par to say how much thought it takes.
//
// A bot clears all that it can and then turns by a fixed habit: always right, always left, or towards
// the side that clears more. The random player makes any legal move, in a few seeded games.
import { Random, type Seed } from '@arrow-exodus/core/internal';
import { FreePieces } from './free-pieces';
import type { Blockers, Position } from './position';
import { settle } from './position';
import type { DialBot, RandomPlayerSample } from './results';

const MOST_GAMES = 100;
/** Large boards are played fewer times, to about this many taps in all. */
const TAPS_IN_SAMPLE = 3000;

/** What a bot needs of a dial board, however the board stores its sets of pieces. */
export interface DialBoard<Pieces> {
  /** Those of `pieces` that stay once everything that can go at this orientation has gone. */
  settle(pieces: Pieces, orientation: number): Pieces;
  count(pieces: Pieces): number;
}

export function boardOf(blockers: Blockers): DialBoard<readonly number[]> {
  return {
    settle: (pieces, orientation) => settle(blockers, { orientation, pieces }).pieces,
    count: (pieces) => pieces.length,
  };
}

/** The turns that a bot uses on a board that can be cleared. */
export function botTurns<Pieces>(
  board: DialBoard<Pieces>,
  start: { readonly pieces: Pieces; readonly orientation: number },
  bot: DialBot,
): number {
  let { orientation } = start;
  // A right turn adds 1 to the orientation, and a left turn 5.
  let step = bot === 'left' ? 5 : 1;
  let turns = 0;
  for (let left = board.settle(start.pieces, orientation); board.count(left) > 0; turns++) {
    const ahead = board.settle(left, (orientation + step) % 6);
    const behind = bot === 'peek' ? board.settle(left, (orientation + 6 - step) % 6) : ahead;
    const turnsBack = behind !== ahead && board.count(behind) < board.count(ahead);
    if (turnsBack) step = 6 - step;
    left = turnsBack ? behind : ahead;
    orientation = (orientation + step) % 6;
  }
  return turns;
}

/** Plays a board that can be cleared, with every legal move equally likely. */
export function sampleRandomPlayer(
  blockers: Blockers,
  { orientation: first, pieces }: Position,
  seed: Seed,
): RandomPlayerSample {
  const games = Math.min(MOST_GAMES, Math.ceil(TAPS_IN_SAMPLE / pieces.length));
  const random = new Random(seed);
  const free = new FreePieces(blockers, pieces);
  let actions = 0;
  for (let game = 0; game < games; game++) {
    const taken: number[] = [];
    for (let orientation = first; taken.length < pieces.length; actions++) {
      let choice = random.below(free.freeCount[orientation] + 2) - 2;
      if (choice < 0) {
        orientation = (orientation + (choice === -1 ? 1 : 5)) % 6;
        continue;
      }
      for (const piece of pieces) {
        const isFree = free.present[piece] & (free.freeAt[piece] >> orientation);
        if (!isFree || choice-- > 0) continue;
        free.take(piece);
        taken.push(piece);
        break;
      }
    }
    for (const piece of taken.reverse()) free.putBack(piece);
  }
  return { sample: true, seed, games, actionsPerPiece: actions / (games * pieces.length || 1) };
}
