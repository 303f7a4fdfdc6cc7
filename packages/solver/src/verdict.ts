/** Settings that every search takes. */
export interface SearchOptions<S> {
  /** Where to start, such as `game.state`. Default: the start of the level. */
  readonly state?: S;
  /** The most positions to visit. The default keeps memory under 1 GB. */
  readonly budget?: number;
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

export function outOfBudget(visited: number): OutOfBudget {
  return { verdict: 'out-of-budget', visited };
}
