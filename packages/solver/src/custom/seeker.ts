import type { Task } from '@arrow-exodus/core/internal';
import type { Key, Referee } from './referee';
import { circleError, type MoveName, RulesError } from './rules';

/** A position on the line in hand. */
interface Frame<State, Move> {
  readonly state: State;
  readonly key: Key;
  readonly moves: readonly Move[];
  tried: number;
}

/** In place of a move: the position is on the line in hand, or leads nowhere, or is itself a goal. */
const OPEN = Symbol();
const BARREN = Symbol();
const GOAL = Symbol();

/**
 * Looks for an end of play of one kind, depth first and with no recursion. It remembers what it has
 * proved from one question to the next, but must not be asked again once it is out of budget.
 */
export class Seeker<State, Move extends MoveName> {
  readonly #referee: Referee<State, Move>;
  readonly #seeksWin: boolean;
  /** By key, the next move towards a goal. */
  readonly #known = new Map<Key, Move | typeof OPEN | typeof BARREN | typeof GOAL>();

  constructor(referee: Referee<State, Move>, goal: 'won' | 'stuck') {
    this.#referee = referee;
    this.#seeksWin = goal === 'won';
  }

  /** Whether a goal can be reached. Gives nothing when out of budget. */
  *reaches(start: State): Task<boolean | undefined> {
    const referee = this.#referee;
    const known = this.#known;
    const frames: Frame<State, Move>[] = [];
    for (let state = start; ; ) {
      const key = referee.keyOf(state);
      if (known.get(key) === OPEN) {
        const line = frames.map(({ moves, tried }) => moves[tried - 1]);
        const first = frames.findIndex((frame) => frame.key === key);
        throw circleError(line.slice(0, first), line.slice(first));
      }
      if (!known.has(key)) {
        if (!referee.admit(key)) return undefined;
        const moves = referee.movesAt(state);
        const isGoal = moves.length === 0 && referee.isWon(state) === this.#seeksWin;
        known.set(key, isGoal ? GOAL : OPEN);
        if (!isGoal) frames.push({ state, key, moves, tried: 0 });
      }
      if (known.get(key) !== OPEN && known.get(key) !== BARREN) {
        for (const { key, moves, tried } of frames) known.set(key, moves[tried - 1]);
        return true;
      }
      let frame = frames[frames.length - 1];
      for (; frame && frame.tried === frame.moves.length; frame = frames[frames.length - 1]) {
        known.set(frame.key, BARREN);
        frames.pop();
      }
      if (!frame) return false;
      state = referee.after(frame.state, frame.moves[frame.tried++], frame.key);
      yield referee.progress;
    }
  }

  /** The moves to a goal, from a state that `reaches` one. */
  *lineFrom(start: State): Task<Move[]> {
    const line: Move[] = [];
    for (let state = start; ; ) {
      const move = this.#known.get(this.#referee.keyOf(state));
      if (move === GOAL) return line;
      if (move === undefined || typeof move === 'symbol') throw unsteadyKey();
      line.push(move);
      state = this.#referee.after(state, move);
      yield this.#referee.progress;
    }
  }
}

const unsteadyKey = () =>
  new RulesError(
    'rules.key: the same moves led to different keys. A key must hold all that play depends on, and play must use no chance',
  );
