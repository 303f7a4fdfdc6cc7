import { badValue } from '@arrow-exodus/core/internal';
import type { DialMeasures } from '@arrow-exodus/solver';

/**
 * A test that a dial level must pass. `lock`: a deep lock was found. `pieces`: as many fit as were
 * asked for. `firstTurn`: the first turn of the best line frees at least two pieces. `waste`: every
 * bot needs the multiple of par that was asked for. The others are named for the measure they test.
 */
export type DialRequirement =
  | 'lock'
  | 'pieces'
  | 'solvable'
  | 'opensBothWays'
  | 'lockedShare'
  | 'deadEnds'
  | 'blindStates'
  | 'firstTurn'
  | 'minTurns'
  | 'maxTurns'
  | 'waste';

export const LOCKED_SHARE = { min: 0.7, max: 0.9 };

export const failed = (passes: Partial<Record<DialRequirement, boolean>>) =>
  (Object.keys(passes) as DialRequirement[]).filter((name) => !passes[name]);

/**
 * The tests of fairness that a solvable dial level fails: none when it is fair. In a fair level a
 * player can always free a piece within one turn, and the first turns are rewarded.
 *
 * @remarks Advanced: `verifyLevel` with the requirement `fair` takes the level itself.
 */
export function fairnessFaults(analysis: DialMeasures): DialRequirement[] {
  if (!Array.isArray(analysis?.freedPerTurn)) {
    throw badValue('analysis', 'the measures of a solvable dial level', analysis);
  }
  const { opensBothWays, lockedShare, deadEnds, blindStates, freedPerTurn } = analysis;
  return failed({
    opensBothWays,
    lockedShare: lockedShare >= LOCKED_SHARE.min && lockedShare <= LOCKED_SHARE.max,
    deadEnds: deadEnds === 0,
    blindStates: blindStates === 0,
    firstTurn: freedPerTurn[0] >= 2,
  });
}
