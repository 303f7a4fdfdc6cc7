import { type Measure, meanOf } from '../pack/figures';
import type { Survey } from '../pack/survey';
import { type Jump, jumpsIn } from './jumps';

/** One measure, level by level. */
export interface Curve {
  readonly measure: Measure;
  readonly jumps: readonly Jump[];
}

const SHARES: readonly Measure[] = [
  'freshShare',
  'tightShare',
  'safety',
  'randomWin',
  'lockedShare',
];

/** A level with fewer fresh traps than this tests the eyes more than the head. */
const THOUGHTFUL = 0.05;

export const isShare = (measure: Measure) => SHARES.includes(measure);

/** The pack's headline measure first, unless one is `chosen`, then the others that tell something. */
export function curvesOf(surveys: readonly Survey[], chosen?: Measure): Curve[] {
  const valuesOf = (measure: Measure) =>
    surveys.flatMap(({ figures }) => meanOf(figures[measure]) ?? []);
  const fresh = valuesOf('freshShare');
  const isThoughtful = fresh.filter((share) => share >= THOUGHTFUL).length > fresh.length / 2;
  const flight = isThoughtful ? 'freshShare' : 'searchEffort';
  const headline = chosen ?? (valuesOf('minTurns').length > fresh.length ? 'minTurns' : flight);
  const others = (['searchEffort', 'freshShare', 'minTurns', 'grade', 'arrows'] as const).filter(
    (measure) => measure !== headline && new Set(valuesOf(measure)).size > 1,
  );
  return [headline, ...others].map((measure) => ({
    measure,
    jumps: jumpsIn(
      surveys.map(({ figures }) => figures[measure]),
      isShare(measure),
    ),
  }));
}
