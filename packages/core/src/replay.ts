import { aList } from './options';
import type { Level } from './parse';
import { initialState, type Move, type State, type Tap, tapEither } from './play';

/** Thrown by `stateAfter` and `Game.replay` for a move that cannot be made. */
export class ReplayError extends Error {
  override readonly name = 'ReplayError';
  readonly code = 'illegal-move';
  /** The move's place in the list, from 0. */
  readonly index: number;

  constructor(index: number, cause: string) {
    super(`move ${index + 1}: ${cause}`);
    this.index = index;
  }
}

/**
 * The state after a list of moves, with no history kept.
 *
 * @throws {ReplayError} at the first move that cannot be made.
 */
export function stateAfter<L extends Level>(level: L, moves: readonly Move<L>[]): State<L>;
export function stateAfter(level: Level, moves: readonly Move[]): State {
  let state = initialState(level);
  playAll(level, moves, (move) => {
    const result = tapEither(level, state, move, true);
    state = result.state;
    return result;
  });
  return state;
}

export function playAll(
  level: Level,
  moves: readonly Move[],
  play: (move: Move) => Pick<Tap, 'outcome'>,
): void {
  aList(moves, 'moves');
  const noun = level.rules === 'dial' ? 'piece' : 'arrow';
  for (const [index, move] of moves.entries()) {
    let outcome: Tap['outcome'];
    try {
      outcome = play(move).outcome;
    } catch (error) {
      throw new ReplayError(index, (error as Error).message);
    }
    if (outcome !== 'moved') throw new ReplayError(index, `${noun} ${move} is ${outcome}`);
  }
}
