import type { PlannedLevel } from '@arrow-exodus/generator/plan';
import {
  type Figure,
  type Figures,
  isEstimate,
  MEASURES,
  type Measure,
  meanOf,
} from '../pack/figures';
import { type Jump, jumpsIn } from './jumps';

/** One measure, level by level. */
export interface Curve {
  readonly measure: Measure;
  readonly jumps: readonly Jump[];
}

interface Measured {
  readonly figures: Figures;
  /** What the plan asks of the level, in a plan's folder. */
  readonly planned?: PlannedLevel;
}

const SHARES: readonly Measure[] = [
  'freshShare',
  'tightShare',
  'safety',
  'randomWin',
  'lockedShare',
];

/** The measures that get a curve of their own, if they differ from level to level. */
const DRAWN: readonly Measure[] = [
  'decoys',
  'searchEffort',
  'freshShare',
  'minTurns',
  'grade',
  'arrows',
];

/** A level with fewer fresh traps than this tests the eyes more than the head. */
const THOUGHTFUL = 0.05;

export const isShare = (measure: Measure) => SHARES.includes(measure);

/** The measure that suits the pack first, unless one is `chosen`, then the others that tell something. */
export function curvesOf(levels: readonly Measured[], chosen?: Measure): Curve[] {
  const valuesOf = (measure: Measure) =>
    levels.flatMap(({ figures }) => meanOf(figures[measure]) ?? []);
  const aimedAt = (measure: Measure) =>
    levels.filter((level) => targetOf(level, measure) !== undefined).length;
  const targets = MEASURES.filter(aimedAt).sort((a, b) => aimedAt(b) - aimedAt(a));

  const dials = valuesOf('minTurns').length;
  const flights = valuesOf('decoys').length;
  const thoughtful = valuesOf('freshShare').filter((share) => share >= THOUGHTFUL).length;
  const suited = dials > flights ? 'minTurns' : thoughtful > flights / 2 ? 'freshShare' : 'decoys';
  const others = DRAWN.filter((measure) => new Set(valuesOf(measure)).size > 1);
  const measures = new Set([chosen ?? targets[0] ?? suited, ...targets, ...others]);
  return [...measures].map((measure) => ({ measure, jumps: unplannedJumps(levels, measure) }));
}

/** What the plan aims at for this level, if it aims by this measure. */
export function targetOf({ planned }: Measured, measure: Measure): number | undefined {
  return planned?.target?.measure === measure ? planned.target.value : undefined;
}

/** Whether the level is in the band round its target. An estimate counts by its nearer end. */
export function isOnTarget({ planned, figures }: Measured, measure: Measure): boolean | undefined {
  const found = figures[measure];
  if (planned?.target?.measure !== measure || found === undefined) return undefined;
  const { min = 0, max = Infinity } = Object(planned.settings[planned.target.measure]);
  const { low, high } = isEstimate(found) ? found : { low: found, high: found };
  return high >= min && low <= max;
}

/**
 * A step that the plan asked for is no jump. So each section is judged apart, without its bosses
 * and breathers, and a level that meets its target is never one.
 */
function unplannedJumps(levels: readonly Measured[], measure: Measure): Jump[] {
  const sections = new Set(levels.map(({ planned }) => planned?.section));
  const figuresOf = (section?: number): (Figure | undefined)[] =>
    levels.map(({ planned, figures }) =>
      planned?.section === section && !planned?.standsOut ? figures[measure] : undefined,
    );
  return [...sections]
    .flatMap((section) => jumpsIn(figuresOf(section), isShare(measure)))
    .filter(({ index }) => !isOnTarget(levels[index], measure))
    .sort((a, b) => a.index - b.index);
}
