import type { DialMove, FlightState, State } from '@arrow-exodus/core';

/**
 * Settings that every query takes. With no `state` or `moves`, it is asked of the level's start.
 */
export interface SearchOptions<S> {
  /** The position, such as `game.state`. */
  readonly state?: S;
  /** The position, as the moves that lead to it, such as `game.moves`. A `state` overrules it. */
  readonly moves?: readonly (S extends FlightState ? number : DialMove)[];
  /** The most positions to visit. The default keeps memory under 1 GB. */
  readonly budget?: number;
  /**
   * Fields of the level's JSON that do not affect play, such as `["author"]`. Any other unknown
   * field is an error, because it may be a rule that would change the answer.
   */
  readonly ignoreFields?: readonly string[];
}

/** How much a hint gives away. */
export type Rung = 1 | 2 | 3;

/** Settings for `hint`. */
export interface HintOptions<S = State> extends SearchOptions<S> {
  /** How much to give away, from 1 to 3. Default 1. */
  readonly rung?: Rung;
  /**
   * For a flight level with a move limit, the moves that the player may still make. A move is then
   * safe only if the level can be won in time after it.
   */
  readonly movesLeft?: number;
}

/** The level can be won. */
export interface Solvable {
  readonly verdict: 'solvable';
  readonly solvable: true;
  /** Positions visited. */
  readonly visited: number;
}

/** It is proved that the level cannot be won. */
export interface Unsolvable {
  readonly verdict: 'unsolvable';
  readonly solvable: false;
  /** Positions visited. */
  readonly visited: number;
}

/** The search stopped before it knew. This says nothing about the level. */
export interface OutOfBudget {
  readonly verdict: 'out-of-budget';
  readonly solvable?: undefined;
  /** Positions visited. */
  readonly visited: number;
}

/** The option of `solve` that asks for the fewest moves. */
export interface ShortestOption {
  /**
   * Gives a shortest winning line, and its length as `minMoves`. On a flight level this takes a
   * search of its own only if there are steppers or sliders.
   */
  readonly shortest?: boolean;
}

/** A way to win. */
export interface Solved<Move> extends Solvable {
  /** A winning line. Unless `minMoves` is present, a shorter one may exist. */
  readonly moves: Move[];
  /** With `shortest`: the fewest moves that win, proved. It is the length of `moves`. */
  readonly minMoves?: number;
}

/**
 * `solve` ran out of budget. With `shortest`, it may have found a win that it could not prove
 * shortest.
 */
export interface Unfinished<Move> extends OutOfBudget {
  /** The shortest winning line that was found, if any was. */
  readonly moves?: Move[];
  /** Present with `moves`: it is proved that no win takes fewer moves than this. */
  readonly lowerBound?: number;
}

export function outOfBudget(visited: number): OutOfBudget {
  return { verdict: 'out-of-budget', visited };
}
