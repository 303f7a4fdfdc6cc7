import type { Level } from './parse';
import { initialState, type Move, type State, tap } from './play';

/** A state for every move would take gigabytes on a board of thousands of arrows. */
const MOVES_PER_CHECKPOINT = 64;

/** A sequence of successful moves from the start, which can grow and shrink at its end. */
export class Line<L extends Level> {
  readonly moves: Move<L>[] = [];
  state: State<L>;
  /** Blocked taps made along the way. Taking a move back does not take these back. */
  mistakes = 0;

  readonly #level: L;
  readonly #checkpoints: State<L>[];

  constructor(level: L) {
    this.#level = level;
    this.state = initialState(level);
    this.#checkpoints = [this.state];
  }

  push(move: Move<L>, after: State<L>): void {
    const length = this.moves.push(move);
    this.state = after;
    if (length % MOVES_PER_CHECKPOINT === 0)
      this.#checkpoints[length / MOVES_PER_CHECKPOINT] = after;
  }

  pop(): Move<L> | undefined {
    const last = this.moves.pop();
    const checkpoint = Math.floor(this.moves.length / MOVES_PER_CHECKPOINT);
    this.state = this.#checkpoints[checkpoint];
    for (const move of this.moves.slice(checkpoint * MOVES_PER_CHECKPOINT)) {
      this.state = tap(this.#level, this.state, move).state as State<L>;
    }
    return last;
  }
}
