import type { Level } from '@arrow-exodus/core';
import { useCallback } from 'react';
import { solver } from '../services/workers/solver';
import { useAnswer } from '../services/workers/use-answer';
import { flightNote, type Note } from './note';

/** What is known of a level before play. */
export interface Solvability {
  /** Dial only: the fewest turns. */
  readonly par?: number;
  /** Present unless the level is proved solvable. */
  readonly warning?: Note;
  readonly isUnsolvable?: boolean;
}

const unknown = async (): Promise<Solvability> => ({
  warning: await flightNote({ kind: 'out-of-budget' }),
});
const FAILED: Solvability = { warning: { kind: 'failed' } };

async function solvabilityOf(level: Level): Promise<Solvability> {
  if (level.rules === 'dial') {
    const solution = await solver.run((api) => api.solveDial(level));
    if (solution.verdict === 'solvable') return { par: solution.minTurns };
    if (solution.verdict === 'out-of-budget') return unknown();
    return {
      isUnsolvable: true,
      warning: {
        kind: 'dial-hint',
        hint: { kind: 'unsolvable', reason: solution.reason },
      },
    };
  }
  const solution = await solver.run((api) => api.solveFlight(level));
  if (solution.verdict === 'solvable') return {};
  if (solution.verdict === 'out-of-budget') return unknown();
  return {
    isUnsolvable: true,
    warning: await flightNote({ kind: 'unsolvable', reason: solution.reason }),
  };
}

/**
 * Undefined while the solver is still looking. A level that is known already needs no search.
 * If the solver failed, a win asks it once more, since the stars may depend on par.
 */
export function useSolvability(
  level: Level,
  known: Solvability | undefined,
  isWon: boolean,
): Solvability | undefined {
  const ask = useCallback(() => solvabilityOf(level), [level]);
  const first = useAnswer(known ? undefined : ask);
  const asksAgain = first === null && isWon;
  const second = useAnswer(asksAgain ? ask : undefined);
  const answer = asksAgain ? second : first;
  return known ?? (answer === null ? FAILED : answer);
}
