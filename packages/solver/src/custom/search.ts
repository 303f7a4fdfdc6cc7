// The two searches for a line under a caller's own rules. Nothing is known of those rules, so both
// are the textbook ones, with a table of the positions seen. Depth-first search finds some line
// with little work, and keeps its own stack. Breadth-first search finds a shortest one.

import type { Task } from '@arrow-exodus/core/internal';
import type { CheckedRules, Key } from './checked-rules';
import { circleError, type MoveName, RulesError } from './rules';

/** A position on the line in hand. */
interface Frame<State, Move> {
  readonly state: State;
  readonly key: Key;
  readonly moves: readonly Move[];
  tried: number;
}

/**
 * In place of a move: the position is on the line in hand, or leads nowhere, or is itself a goal.
 */
const ON_LINE = Symbol();
const NO_GOAL = Symbol();
const GOAL = Symbol();

/**
 * Looks for an end of play of one kind. It remembers what it has proved from one question to the
 * next, but must not be asked again once it is out of budget.
 */
export class DepthFirstSearch<State, Move extends MoveName> {
  readonly #game: CheckedRules<State, Move>;
  readonly #seeksWin: boolean;
  /** By key, the next move towards a goal. */
  readonly #known = new Map<Key, Move | typeof ON_LINE | typeof NO_GOAL | typeof GOAL>();

  constructor(game: CheckedRules<State, Move>, goal: 'won' | 'stuck') {
    this.#game = game;
    this.#seeksWin = goal === 'won';
  }

  /** Whether a goal can be reached. Gives nothing when out of budget. */
  *reaches(start: State): Task<boolean | undefined> {
    const game = this.#game;
    const known = this.#known;
    const frames: Frame<State, Move>[] = [];
    for (let state = start; ; ) {
      const key = game.keyOf(state);
      if (known.get(key) === ON_LINE) {
        const line = frames.map(({ moves, tried }) => moves[tried - 1]);
        const first = frames.findIndex((frame) => frame.key === key);
        throw circleError(line.slice(0, first), line.slice(first));
      }
      if (!known.has(key)) {
        if (!game.admit(key)) return undefined;
        const moves = game.movesAt(state);
        const isGoal = moves.length === 0 && game.isWon(state) === this.#seeksWin;
        known.set(key, isGoal ? GOAL : ON_LINE);
        if (!isGoal) frames.push({ state, key, moves, tried: 0 });
      }
      if (known.get(key) !== ON_LINE && known.get(key) !== NO_GOAL) {
        for (const { key, moves, tried } of frames) known.set(key, moves[tried - 1]);
        return true;
      }
      let frame = frames[frames.length - 1];
      for (; frame && frame.tried === frame.moves.length; frame = frames[frames.length - 1]) {
        known.set(frame.key, NO_GOAL);
        frames.pop();
      }
      if (!frame) return false;
      state = game.after(frame.state, frame.moves[frame.tried++], frame.key);
      yield game.progress;
    }
  }

  /** The moves to a goal, from a state that `reaches` one. */
  *lineFrom(start: State): Task<Move[]> {
    const line: Move[] = [];
    for (let state = start; ; ) {
      const move = this.#known.get(this.#game.keyOf(state));
      if (move === GOAL) return line;
      if (move === undefined || typeof move === 'symbol') throw unsteadyKey();
      line.push(move);
      state = this.#game.after(state, move);
      yield this.#game.progress;
    }
  }
}

const unsteadyKey = () =>
  new RulesError(
    'rules.key: the same moves led to different keys. A key must hold all that play depends on, and play must use no chance',
  );

/** A position that breadth-first search has reached, and how. */
interface Step<State, Move> {
  readonly state: State;
  readonly last?: { readonly move: Move; readonly from: Step<State, Move> };
}

/**
 * Looks for a shortest line of one to `most` moves to a position that `isGoal` accepts. That is
 * asked once for each position, and stops the search by giving nothing.
 *
 * @returns the line, or `none`, or if it was stopped the least length that a line could still have.
 */
export function* breadthFirstSearch<State, Move extends MoveName>(
  game: CheckedRules<State, Move>,
  start: State,
  isGoal: (state: State, key: Key) => Task<boolean | undefined>,
  most = Infinity,
): Task<Move[] | 'none' | number> {
  const seen = new Set([game.keyOf(start)]);
  let layer: Step<State, Move>[] = [{ state: start }];
  for (let length = 1; length <= most && layer.length > 0; length++) {
    const next: typeof layer = [];
    for (const from of layer) {
      const fromKey = game.keyOf(from.state);
      for (const move of game.movesAt(from.state)) {
        yield game.progress;
        const state = game.after(from.state, move, fromKey);
        const key = game.keyOf(state);
        if (seen.has(key)) continue;
        seen.add(key);
        const found = yield* isGoal(state, key);
        if (found === undefined) return length;
        if (found) return [...movesTo(from), move];
        next.push({ state, last: { move, from } });
      }
    }
    layer = next;
  }
  return 'none';
}

function movesTo<State, Move>(step: Step<State, Move>): Move[] {
  const moves: Move[] = [];
  for (let { last } = step; last; last = last.from.last) moves.push(last.move);
  return moves.reverse();
}
