import { type LevelJson, parseLevel } from '@arrow-exodus/core';
import {
  analyzeAsync,
  type DialSolution,
  type FlightSolution,
  findTrapAsync,
  measureAsync,
  solveAsync,
  type TrapFinding,
} from '@arrow-exodus/solver';
import type { Question } from '../answers/level-command';
import type { SamplingFlags } from '../flags/sampling';
import type { Watch } from '../terminal/watch';
import { type Figures, figuresIn } from './figures';

export interface MeasuringFlags extends SamplingFlags {
  readonly budget?: number;
  readonly reasoner?: boolean;
  readonly workers?: number;
}

export interface MeasuringTask {
  readonly level: LevelJson;
  readonly flags: MeasuringFlags;
}

/** All that is cheap to know of one level, at any size. */
export interface Outcome {
  readonly solution: FlightSolution | DialSolution;
  /** Present on a level that can be won. */
  readonly trap?: TrapFinding;
  readonly figures: Figures;
}

export interface MeasuredLevel extends Outcome, Omit<Question, 'watch'> {}

export async function measureLevel(
  { level: json, flags }: MeasuringTask,
  watch: Watch,
): Promise<Outcome> {
  const level = parseLevel(json);
  const { budget, reasoner, games, seed } = flags;
  const arrows = (level.rules === 'dial' ? level.pieces : level.arrows).length;
  const solve = (shortest: boolean) =>
    watch((watching) => solveAsync(level, { budget, shortest, ...watching }));
  // When the fewest moves cannot be proved, the verdict still can.
  const shortest = await solve(true);
  const solution = shortest.verdict === 'out-of-budget' ? await solve(false) : shortest;
  if (!solution.solvable) return { solution, figures: { arrows } };

  const trap = await watch((watching) => findTrapAsync(level, { budget, ...watching }));
  const counts = { ...solution, arrows, moves: solution.moves.length };
  if (level.rules === 'dial') {
    const analysis = await watch((watching) => analyzeAsync(level, { budget, ...watching }));
    // Waves mean another thing on a dial board.
    return { solution, trap, figures: figuresIn({ ...analysis, ...counts, waves: undefined }) };
  }
  const measured = await watch((watching) =>
    measureAsync(level, { budget, reasoner, games, seed, ...watching }),
  );
  const estimate = measured.solvable ? measured.estimate : undefined;
  return { solution, trap, figures: figuresIn({ ...estimate, ...measured, ...counts }) };
}
