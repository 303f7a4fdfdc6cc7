import type { DialLevel, DialLevelJson } from '@arrow-exodus/core';
import {
  type Checks,
  integerFrom,
  numberFrom,
  oneOf,
  parseForVerdict,
} from '@arrow-exodus/core/internal';
import { checkRules } from '@arrow-exodus/solver/internal';
import { GENERATOR_CHECKS, type GeneratorOptions, type LevelOptions } from '../options';
import { MOST_DIAL_PIECES } from './bitboard';
import { DIAL_FAMILIES, type DialFamily } from './shapes';

/** Settings that every dial call takes. */
export interface DialSearchOptions extends GeneratorOptions {
  /** The kind of shape to build with. By default the seed picks one. */
  readonly family?: DialFamily;
}

/** What to ask of a dial level, beyond fairness, which is always required. */
export interface DialRequest extends DialSearchOptions {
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

export const DIAL_SEARCH_CHECKS = /* @__PURE__ */ ((): Checks<DialSearchOptions> => ({
  ...GENERATOR_CHECKS,
  family: oneOf(DIAL_FAMILIES),
}))();

export const REQUEST_CHECKS = /* @__PURE__ */ ((): Checks<DialRequest> => ({
  ...DIAL_SEARCH_CHECKS,
  chapter: integerFrom(1, 4),
  pieces: integerFrom(4, MOST_DIAL_PIECES),
  minTurns: integerFrom(1, 99),
  maxTurns: integerFrom(1, 99),
  waste: numberFrom(1, 10),
}))();

export const aRadius = /* @__PURE__ */ integerFrom(2, 8);

/** Reads a caller's own level, and checks that it is small enough to be worked on. */
export function readDialLevel(json: DialLevelJson, { ignoreFields }: LevelOptions): DialLevel {
  const level = parseForVerdict(json, ignoreFields);
  checkRules(level, 'dial');
  aRadius(level.radius, 'radius');
  integerFrom(1, MOST_DIAL_PIECES)(level.pieces.length, 'level.pieces.length');
  return level;
}
