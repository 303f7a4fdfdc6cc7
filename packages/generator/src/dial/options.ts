import type { JobOptions } from '../job';
import {
  badOption,
  checkNames,
  checkSeed,
  checkWhole,
  JOB_OPTIONS,
  refuse,
} from '../option-checks';
import type { Seed } from '../random';
import { DIAL_FAMILIES, type DialFamily } from './families';
import { MOST_PIECES } from './layout';

/** Settings that every dial job takes. */
export interface DialJobOptions extends JobOptions {
  /** Default 0. */
  readonly seed?: Seed;
  /** The kind of shape to build with. By default the seed picks one. */
  readonly family?: DialFamily;
  /** The most boards to try. It counts work, never time. */
  readonly budget?: number;
}

/** What to ask of a dial level, beyond the fairness gate, which always applies. */
export interface DialRequest extends DialJobOptions {
  /**
   * The simple choice of difficulty, a preset for the settings below: 1 a lead-in, 2 a deep lock,
   * 3 a long climb, 4 a level where fixed habits waste turns. By default 2, or the chapter that
   * suits the other settings.
   */
  readonly chapter?: number;
  /** Pieces in the level, 4 to 30. */
  readonly pieces?: number;
  /** Par is at least this. */
  readonly minTurns?: number;
  /** Par is at most this. */
  readonly maxTurns?: number;
  /** Every bot needs at least this many times par. */
  readonly waste?: number;
}

/** Settings for `generateDial`. */
export interface GenerateDialOptions extends DialRequest {
  /** 2 to 8. The presets use 3 to 5. */
  readonly radius?: number;
  /** The bodies repeat 2 or 3 times round the centre, or 1 for no symmetry. Needles never repeat. */
  readonly symmetry?: number;
}

const WHOLE_NUMBERS = {
  chapter: [1, 4],
  radius: [2, 8],
  pieces: [4, MOST_PIECES],
  symmetry: [1, 3],
  minTurns: [1, 99],
  maxTurns: [1, 99],
} as const;

/** The names in a `DialRequest`, beyond those that every dial job takes. */
export const REQUEST_OPTIONS = ['chapter', 'pieces', 'minTurns', 'maxTurns', 'waste'];

/** `own` names the options that the job takes besides those of `DialJobOptions`. */
export function checkOptions(options: GenerateDialOptions, own: readonly string[]): void {
  checkNames('options', options, [...JOB_OPTIONS, 'family', 'budget', ...own]);
  checkSeed(options.seed);
  checkWhole('budget', options.budget, 1);
  for (const [name, [least, most]] of Object.entries(WHOLE_NUMBERS)) {
    checkWhole(name, options[name as keyof typeof WHOLE_NUMBERS], least, most);
  }
  const { family, waste = 1, minTurns = 1, maxTurns = minTurns, pieces, symmetry } = options;
  if (family !== undefined && !DIAL_FAMILIES.includes(family)) {
    refuse('family', `one of ${DIAL_FAMILIES.join(', ')}`, family);
  }
  if (!(typeof waste === 'number' && waste >= 1 && waste <= 10)) refuse('waste', '1 to 10', waste);
  if (minTurns > maxTurns) badOption(`maxTurns: ${maxTurns} is less than minTurns, ${minTurns}`);
  if (pieces && symmetry && pieces % symmetry !== 0) {
    badOption(`pieces: ${pieces} is not a multiple of symmetry, ${symmetry}`);
  }
}

export function checkRadius(radius: unknown): void {
  const [least, most] = WHOLE_NUMBERS.radius;
  checkWhole('radius', radius ?? null, least, most);
}
