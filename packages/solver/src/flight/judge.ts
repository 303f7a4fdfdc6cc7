import { type FlightLevel, type FlightState, legalMoves, tap } from '@arrow-exodus/core';
import type { FlightSolution } from './results';
import { solveFlight } from './solve';
import { isHarmless, setupOf } from './ways/setup';

/** A move, and what `solve` says after it. Nothing is solved where no move can hurt. */
export interface JudgedMove {
  readonly move: number;
  readonly after?: FlightSolution;
}

/** Solves several positions of a level on one budget. */
export class Judge {
  readonly #level: FlightLevel;
  #budget: number | undefined;

  /** With no budget, each search has the default one. */
  constructor(level: FlightLevel, budget: number | undefined) {
    this.#level = level;
    this.#budget = budget;
  }

  solve(state: FlightState): FlightSolution {
    const solution = solveFlight(this.#level, { state, budget: this.#budget });
    if (this.#budget !== undefined) this.#budget = Math.max(0, this.#budget - solution.visited);
    return solution;
  }

  /** Every legal move of a live position, or nothing when out of budget. */
  movesFrom(state: FlightState): JudgedMove[] | undefined {
    const level = this.#level;
    const moves = legalMoves(level, state);
    if (isHarmless(setupOf(level, state))) return moves.map((move) => ({ move }));
    const judged: JudgedMove[] = [];
    for (const move of moves) {
      const after = this.solve(tap(level, state, move).state);
      if (after.verdict === 'out-of-budget') return undefined;
      judged.push({ move, after });
    }
    return judged;
  }
}
