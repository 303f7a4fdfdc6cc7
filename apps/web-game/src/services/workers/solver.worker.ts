import type { DialLevel, DialState, FlightLevel, Level, Move, State } from '@arrow-exodus/core';
import { hint, reviewLine, solve, solveRotations } from '@arrow-exodus/solver';
import { expose } from 'comlink';

/** Positions: a few seconds of work, and little enough memory for a phone. */
const budget = 2_000_000;

const api = {
  solveFlight: (level: FlightLevel) => solve(level, { budget }),
  solveDial: (level: DialLevel) => solveRotations(level, { budget }),
  flightHint: (level: FlightLevel, moves: number[], rung: 1 | 2 | 3) =>
    hint(level, { moves, rung, budget }),
  dialHint: (level: DialLevel, state: DialState, rung: 1 | 2 | 3) =>
    hint(level, { state, rung, budget }),
  review: (level: FlightLevel, moves: number[]) => reviewLine(level, { moves, budget }),

  winningLine(level: Level, state?: State): Move[] | undefined {
    const solution =
      level.rules === 'dial'
        ? solveRotations(level, { state: state as DialState, budget })
        : solve(level, { state: state as State<FlightLevel>, budget });
    return solution.solvable ? solution.moves : undefined;
  },
};

export type SolverApi = typeof api;

expose(api);
