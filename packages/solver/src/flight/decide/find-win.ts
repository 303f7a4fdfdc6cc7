import type { Task } from '@arrow-exodus/core/internal';
import type { Meter } from '../../meter';
import { HOPS, SPENDS } from '../compile/model';
import { inEachComponent } from './components';
import { depthFirstSearch, type Goal, type Outcome } from './depth-first-search';
import { MovePool } from './move-pool';
import { SatEncoding } from './sat-encoding';
import { pieceIn, type SearchState } from './search-state';

/** Depth-first search gets this many positions before a board is handed to the scheduler. */
const FIRST_TRY = 60;

/** The pieces of a winning line, `none` if there is proved to be no such line, or `unknown`. */
export type Finding = number[] | Exclude<Outcome, 'found'>;

/**
 * Looks for a win from a state's position, and leaves the state as it was. Given a component, its line
 * has the plain moves of the whole board, and then clears only that component.
 */
export function* findWin(
  state: SearchState,
  meter: Meter,
  only?: readonly number[],
): Task<Finding> {
  const start = state.line.length;
  if (state.spinnersLeft === 0) state.legalTaps((tap) => state.isPlain(tap));
  const line = lineOf(state, start);
  let finding: Finding = line;
  if (meter.isDueToPause(line.length)) yield meter.progress;
  const pieces = only ? state.piecesFrom(only) : state.pieces();
  const hasLocks = state.hasLocks(pieces);
  for (const component of inEachComponent(state, meter, pieces)) {
    finding = yield* clearComponent(state, component, meter);
    if (!Array.isArray(finding)) break;
    for (const piece of finding) line.push(piece);
    if (!hasLocks || state.piecesLeft === component.length) continue;
    for (const piece of finding) state.tryToPlay(piece);
  }
  state.undoTo(start);
  return Array.isArray(finding) ? line : finding;
}

/**
 * Tries to clear so many pieces by making the most promising move each time, and takes the moves
 * back. Most boards fall to this. `none` proves nothing.
 * With `idle`, a line says only that the level is still won after any so many plain moves.
 */
export function* greedyLine(
  state: SearchState,
  pieces: number,
  meter: Meter,
  idle = 0,
): Task<Finding> {
  const start = state.line.length;
  const goal = questOf(state, idle);
  const { pool } = goal;
  const elsewhere = state.piecesLeft - pieces;
  let finding: Finding | undefined = idle > 0 && !pool ? 'none' : undefined;
  while (!finding) {
    const before = state.line.length;
    const taps = goal.taps();
    const mark = pool?.mark ?? 0;
    const tap = taps.find((each) => {
      pool?.undoTo(mark);
      return !pool || state.spinnersLeft === 0 || pool.pay(each);
    });
    // A hop stores nothing, and there are no more of them than pieces, so the budget lets it pass.
    const isHop = tap !== undefined && state.effects[tap] === HOPS;
    if (!isHop && !meter.visit()) finding = 'unknown';
    else if (tap !== undefined) state.play(tap);
    else finding = state.piecesLeft === elsewhere ? lineOf(state, start, pool) : 'none';
    if (meter.isDueToPause(2 * (taps.length + state.line.length - before))) yield meter.progress;
  }
  state.undoTo(start);
  return finding;
}

function* clearComponent(
  state: SearchState,
  component: readonly number[],
  meter: Meter,
): Task<Finding> {
  const start = state.line.length;
  function* search(most?: number): Task<Finding> {
    const goal = questOf(state, 0);
    const outcome = yield* depthFirstSearch(state, component, goal, meter, most);
    const finding = outcome === 'found' ? lineOf(state, start, goal.pool) : outcome;
    state.undoTo(start);
    return finding;
  }
  const greedy = yield* greedyLine(state, component.length, meter);
  if (greedy !== 'none') return greedy;
  const first = yield* search(
    state.spinnersLeft > 0 ? FIRST_TRY : FIRST_TRY + 20 * component.length,
  );
  if (first !== 'unknown') return first;
  return yield* SatEncoding.of(state, component)?.solve(meter) ?? search();
}

export function lineOf(state: SearchState, start: number, pool?: MovePool): number[] {
  return pool?.realLine() ?? state.line.slice(start).map(pieceIn);
}

function questOf(state: SearchState, idle: number): Goal {
  const pool =
    state.spinnersLeft > 0 && MovePool.suits(state) ? new MovePool(state, idle) : undefined;
  // With no spinner to hear of it, a plain move can never hurt.
  const isHarmless = (tap: number) =>
    state.spinnersLeft === 0 ? state.isPlain(tap) : Boolean(pool?.take(tap));
  // Spinners go first, as their chance passes, and spending comes last. A stepper or slider keeps going.
  const rankOf = (tap: number) => {
    const goesOn =
      pieceIn(tap) === pieceIn(state.line[state.line.length - 1] ?? -8) + 1 &&
      state.model.hasSteppersOrSliders;
    return (state.effects[tap] === SPENDS ? 3 : 0) + (state.isSpinner(tap) ? 0 : goesOn ? 1 : 2);
  };
  return {
    wants: 'win',
    pool,
    taps: () =>
      state
        .legalTaps(isHarmless)
        .filter((tap) => pool || state.isOnBeat(tap))
        .sort((a, b) => rankOf(a) - rankOf(b) || a - b),
    isStuck: (taps) => taps.length === 0,
    seedsAmong: (taps) => (state.spinnersLeft > 0 ? [] : taps),
  };
}
