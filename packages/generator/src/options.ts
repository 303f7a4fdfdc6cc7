import {
  ASYNC_CHECKS,
  type AsyncOptions,
  arrayOf,
  aSeed,
  aString,
  type Checks,
  integerFrom,
  type Seed,
} from '@arrow-exodus/core/internal';

/** The options of every call that searches. */
export interface GeneratorOptions extends AsyncOptions {
  /** Default 0. */
  readonly seed?: Seed;
  /** The most work to do. It counts candidate levels, never time. Each call has its own default. */
  readonly budget?: number;
}

/** The checks of `GeneratorOptions`, to spread among a call's own. */
export const GENERATOR_CHECKS: Checks<GeneratorOptions> = /* @__PURE__ */ (() => ({
  ...ASYNC_CHECKS,
  seed: aSeed,
  budget: integerFrom(1),
}))();

/** The options of every call that is given a level. */
export interface LevelOptions {
  /**
   * Fields of your own that do not affect play. Any other unknown field makes the level invalid,
   * since it may be a rule of your game that the solver does not know.
   */
  readonly ignoreFields?: readonly string[];
}

/** The checks of `LevelOptions`, to spread among a call's own. */
export const LEVEL_CHECKS: Checks<LevelOptions> = {
  ignoreFields: /* @__PURE__ */ arrayOf(aString),
};
