import { settle } from './cascade';
import { type Blockers, type Position, turned } from './position';
import type { DialBot, RandomPlayerSample, Turn } from './results';
import { Tally } from './tally';

const MOST_GAMES = 100;
/** Large boards are played fewer times, to about this many taps in all. */
const TAPS_IN_SAMPLE = 3000;

/** The turns that a bot uses on a board that can be cleared. */
export function botTurns(blockers: Blockers, start: Position, bot: DialBot): number {
  let direction: Turn = bot === 'left' ? 'left' : 'right';
  let turns = 0;
  for (let position = settle(blockers, start); position.pieces.length > 0; turns++) {
    const back: Turn = direction === 'left' ? 'right' : 'left';
    const ahead = settle(blockers, turned(position, direction));
    const behind = bot === 'peek' ? settle(blockers, turned(position, back)) : ahead;
    const turnsBack = behind.pieces.length < ahead.pieces.length;
    position = turnsBack ? behind : ahead;
    if (turnsBack) direction = back;
  }
  return turns;
}

/** Plays a board that can be cleared, with every legal move equally likely. */
export function sampleRandomPlayer(
  blockers: Blockers,
  { orientation: first, pieces }: Position,
  seed: number,
): RandomPlayerSample {
  const games = Math.min(MOST_GAMES, Math.ceil(TAPS_IN_SAMPLE / pieces.length));
  const roll = seededDice(seed);
  const tally = new Tally(blockers, pieces);
  let actions = 0;
  for (let game = 0; game < games; game++) {
    const taken: number[] = [];
    for (let orientation = first; taken.length < pieces.length; actions++) {
      let choice = roll(tally.freeCount[orientation] + 2) - 2;
      if (choice < 0) {
        orientation = (orientation + (choice === -1 ? 1 : 5)) % 6;
        continue;
      }
      for (const piece of pieces) {
        const isFree = tally.present[piece] & (tally.freeAt[piece] >> orientation);
        if (!isFree || choice-- > 0) continue;
        tally.take(piece);
        taken.push(piece);
        break;
      }
    }
    for (const piece of taken.reverse()) tally.putBack(piece);
  }
  return { sample: true, seed, games, actionsPerPiece: actions / (games * pieces.length || 1) };
}

/** Each call gives a whole number below `count`, from a hashed counter (splitmix32). */
function seededDice(seed: number): (count: number) => number {
  let counter = seed;
  return (count) => {
    counter = (counter + 0x9e3779b9) | 0;
    let mixed = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) % count;
  };
}
