import { type FlightLevelJson, Game, type LevelJson, parseLevel } from '@arrow-exodus/core';
import { findTrap, hint, reviewLine, solve } from '@arrow-exodus/solver';
import { analyzeBlocking } from '@arrow-exodus/solver/custom';
import { sum } from '../measure/statistics';
import {
  dialHeap,
  longArrows,
  stepperQueue,
  trapAndFreeArrows,
  trapRooms,
  withSpinner,
  withWalls,
} from './growing-boards';
import { monotoneBoard } from './monotone-board';

/** Work that can be set at any size. */
export interface Job {
  readonly name: string;
  /** The smaller size, and what it counts. */
  readonly size: number;
  readonly of: string;
  /** What the work cannot do without reading or writing. */
  readonly needs: string;
  prepare(size: number): { readonly work: () => unknown; readonly need: number };
}

function lineOf(level: LevelJson) {
  const solution = solve(level);
  if (solution.solvable) return solution;
  throw new Error(`a board that should be solvable is ${solution.verdict}`);
}

function solving(level: LevelJson, need = lineOf(level).moves.length) {
  return { work: () => lineOf(level), need };
}

function playing(arrows: number, play: (game: Game, moves: readonly number[]) => void) {
  const { level: json, traced } = monotoneBoard(arrows);
  const level = parseLevel(json);
  const moves = lineOf(level).moves as number[];
  return { work: () => play(new Game(level), moves), need: traced };
}

function reviewing(level: FlightLevelJson) {
  const moves = lineOf(level).moves as number[];
  const work = () => reviewLine(level, { moves });
  const steps = work();
  if (steps?.length !== moves.length) throw new Error('a line was not reviewed to its end');
  return { work, need: sum(steps.map(({ legal }) => legal.length)) };
}

const CELLS = 'cells on routes';

export const JOBS: readonly Job[] = [
  {
    name: 'solve, rooms with a trap each',
    size: 257,
    of: 'rooms',
    needs: 'moves',
    prepare: (size) => solving(trapRooms(size)),
  },
  {
    name: 'solve, a dense board with one spinner',
    size: 2000,
    of: 'arrows',
    needs: CELLS,
    prepare: (size) => solving(withSpinner(longArrows(size)), monotoneBoard(size).traced),
  },
  {
    name: 'solve, a queue of steppers',
    size: 50,
    of: 'steppers',
    needs: 'moves',
    prepare: (size) => solving(stepperQueue(size)),
  },
  {
    name: 'findTrap, a queue of steppers',
    size: 15,
    of: 'steppers',
    needs: 'moves',
    prepare(size) {
      const level = stepperQueue(size);
      const work = () => {
        if (findTrap(level).losable !== false) throw new Error('the queue was not proved safe');
      };
      return { work, need: lineOf(level).moves.length };
    },
  },
  {
    name: 'hint, rung 2, with four walls',
    size: 1000,
    of: 'arrows',
    needs: CELLS,
    prepare(size) {
      const level = withWalls(longArrows(size), 4);
      const work = () => {
        if (hint(level, { rung: 2 }).kind !== 'no-trap') throw new Error('the hint is wrong');
      };
      return { work, need: monotoneBoard(size).traced };
    },
  },
  {
    name: 'reviewLine, one trap',
    size: 300,
    of: 'free arrows',
    needs: 'moves listed',
    prepare: (size) => reviewing(trapAndFreeArrows(size)),
  },
  {
    name: 'Game, status after each tap',
    size: 1000,
    of: 'arrows',
    needs: CELLS,
    prepare: (size) =>
      playing(size, (game, moves) => {
        for (const move of moves) if (game.status === 'playing') game.tap(move);
      }),
  },
  {
    name: 'Game, every tap and then every undo',
    size: 1000,
    of: 'arrows',
    needs: CELLS,
    prepare: (size) =>
      playing(size, (game, moves) => {
        for (const move of moves) game.tap(move);
        while (game.undo());
      }),
  },
  {
    name: 'Game, taps alone',
    size: 4000,
    of: 'arrows',
    needs: CELLS,
    prepare: (size) =>
      playing(size, (game, moves) => {
        for (const move of moves) game.tap(move);
      }),
  },
  {
    name: 'solve, a full dial board',
    size: 120,
    of: 'pieces',
    needs: CELLS,
    prepare(size) {
      const level = dialHeap(size);
      return solving(level, 6 * size * level.radius);
    },
  },
  {
    name: 'analyzeBlocking',
    size: 1000,
    of: 'pieces',
    needs: 'blockers',
    prepare(size) {
      const blockedBy = Array.from({ length: size }, (_, i) => (i > 9 ? [i - 10, i >> 1] : []));
      return { work: () => analyzeBlocking(blockedBy), need: blockedBy.flat().length };
    },
  },
];
