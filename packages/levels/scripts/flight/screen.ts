import {
  type FlightLevel,
  type FlightState,
  initialState,
  isWon,
  legalMoves,
  tap,
} from '@arrow-exodus/core';
import type { MeasuredLevel } from '@arrow-exodus/generator';

/** What the campaign asks of a level beyond the generator's gates. */
export function suitsChapter({ level, analysis }: MeasuredLevel, chapter: number): boolean {
  // With no traps to count, chapter 1 rises in waves.
  if (chapter === 1) return analysis.waves === Math.ceil(level.arrows.length * 0.42);
  if (chapter === 4) return level.terrain.join('').replaceAll(/[^/\\NESW]/g, '').length >= 2;
  if (chapter === 6) return level.arrows.filter(({ lock }) => lock).length >= 2;
  return (
    chapter < 7 || !STRATEGIES.some((strategy) => canWin(level, initialState(level), strategy))
  );
}

/** Of the positions that a move can lead to, those that a player might choose. */
type Strategy = (level: FlightLevel, options: FlightState[]) => FlightState[];

/** Keeps the most moves open, and is lucky in every tie. */
const roomiest: Strategy = (level, options) =>
  highest(options, (state) => legalMoves(level, state).length);

/** Spares the walls if it can, and takes the first or the last such move. */
function thrifty(place: 0 | -1): Strategy {
  const walls = ({ terrain }: FlightState) => terrain.join('').split('%').length;
  return (_, options) => highest(options, walls).slice(place).slice(0, 1);
}

function lookingAhead(moves: number, strategy: Strategy): Strategy {
  return (level, options) =>
    strategy(
      level,
      options.filter((state) => lasts(level, state, moves)),
    );
}

/** These two ideas are sound enough to win far more often than the odds on a random player say. */
const STRATEGIES = [roomiest, thrifty(0), thrifty(-1)].flatMap((strategy) =>
  [0, 2, 3].map((moves) => lookingAhead(moves, strategy)),
);

function canWin(level: FlightLevel, state: FlightState, strategy: Strategy): boolean {
  if (isWon(state)) return true;
  return strategy(level, successors(level, state)).some((next) => canWin(level, next, strategy));
}

function lasts(level: FlightLevel, state: FlightState, moves: number): boolean {
  if (moves === 0 || isWon(state)) return true;
  return successors(level, state).some((next) => lasts(level, next, moves - 1));
}

function successors(level: FlightLevel, state: FlightState): FlightState[] {
  return legalMoves(level, state).map((move) => tap(level, state, move).state);
}

function highest(states: FlightState[], score: (state: FlightState) => number): FlightState[] {
  const best = Math.max(...states.map(score));
  return states.filter((state) => score(state) === best);
}
