import type { DialMove, FlightState } from '@arrow-exodus/core';

/** Settings that every query takes. With no `state` or `moves`, it is asked of the level's start. */
export interface SearchOptions<S> {
  /** The position, such as `game.state`. */
  readonly state?: S;
  /** The position, as the moves that lead to it, such as `game.moves`. A `state` overrules it. */
  readonly moves?: readonly (S extends FlightState ? number : DialMove)[];
  /** The most positions to visit. The default keeps memory under 1 GB. */
  readonly budget?: number;
}

/** How much a hint gives away. */
export type Rung = 1 | 2 | 3;

/** What any answer may carry. */
export interface Answer {
  /** Fields of plain level JSON, and options, that had no effect. Absent when there are none. */
  readonly ignored?: readonly string[];
}

/** The level can be won. */
export interface Solvable extends Answer {
  readonly verdict: 'solvable';
  readonly solvable: true;
  /** Positions visited. */
  readonly visited: number;
}

/** It is proved that the level cannot be won. */
export interface Unsolvable extends Answer {
  readonly verdict: 'unsolvable';
  readonly solvable: false;
  /** Positions visited. */
  readonly visited: number;
}

/** The search stopped before it knew. This says nothing about the level. */
export interface OutOfBudget extends Answer {
  readonly verdict: 'out-of-budget';
  readonly solvable?: undefined;
  /** Positions visited. */
  readonly visited: number;
}

export function outOfBudget(visited: number): OutOfBudget {
  return { verdict: 'out-of-budget', visited };
}
