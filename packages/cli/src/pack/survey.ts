import { type FlightLevel, isMonotone, type LevelJson, parseLevel } from '@arrow-exodus/core';
import {
  analyzeAsync,
  type DialSolution,
  estimateAsync,
  type FlightSolution,
  findTrapAsync,
  solveAsync,
  type TrapFinding,
} from '@arrow-exodus/solver';
import type { Question } from '../answers/level-command';
import type { SamplingFlags } from '../flags/sampling';
import type { Watch } from '../terminal/watch';
import { type Figures, figuresIn } from './figures';

export interface SurveyFlags extends SamplingFlags {
  readonly budget?: number;
  readonly reasoner?: boolean;
  readonly workers?: number;
}

export interface SurveyTask {
  readonly level: LevelJson;
  readonly flags: SurveyFlags;
}

/** All that is cheap to know of one level, at any size. */
export interface Outcome {
  readonly solution: FlightSolution | DialSolution;
  /** Present on a level that can be won. */
  readonly trap?: TrapFinding;
  readonly figures: Figures;
}

export interface Survey extends Outcome, Omit<Question, 'watch'> {}

/** A full count that fails takes seconds, and a pack may have a thousand levels like that. */
const MOST_TO_COUNT = { small: 200_000, large: 5_000 };
const SMALL_ARROWS = 24;

/** Where each move of a game needs a proof, ten games give search effort to about 5%. */
export const FEW_GAMES = 10;

/** What a proof that no move loses says of the measures, with no count. */
const HARMLESS = { freshShare: 0, tightShare: 0, tightFloor: 0, safety: 1, randomWin: 1 };

export async function survey({ level: json, flags }: SurveyTask, watch: Watch): Promise<Outcome> {
  const level = parseLevel(json);
  const { budget } = flags;
  const arrows = (level.rules === 'dial' ? level.pieces : level.arrows).length;
  const solution = await watch((watching) => solveAsync(level, { budget, ...watching }));
  if (!solution.solvable) return { solution, figures: { arrows } };

  const trap = await watch((watching) => findTrapAsync(level, { budget, ...watching }));
  const measures =
    level.rules === 'flight'
      ? await measureFlight(level, trap, flags, watch)
      : // Waves mean another thing on a dial board.
        {
          ...(await watch((watching) => analyzeAsync(level, { budget, ...watching }))),
          waves: undefined,
        };
  const moves = solution.moves.length;
  return { solution, trap, figures: figuresIn({ ...measures, arrows, moves }) };
}

async function measureFlight(
  level: FlightLevel,
  trap: TrapFinding,
  flags: SurveyFlags,
  watch: Watch,
) {
  const { budget, reasoner, games = isMonotone(level) ? undefined : FEW_GAMES, seed } = flags;
  const most = MOST_TO_COUNT[level.arrows.length <= SMALL_ARROWS ? 'small' : 'large'];
  const exact = await watch((watching) =>
    analyzeAsync(level, { budget: budget ?? most, reasoner, ...watching }),
  );
  if ('width' in exact) return exact;
  const sampled = await watch(
    (watching) => estimateAsync(level, { budget, games, seed, ...watching }),
    'games',
  );
  const proved = trap.losable === false && { ...HARMLESS, grade: reasoner ? 0 : undefined };
  return { ...sampled, ...proved, ...exact };
}
