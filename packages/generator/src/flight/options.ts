import type { Mechanic, Variant } from '@arrow-exodus/core';
import type { JobOptions } from '../job';
import type { Seed } from '../random';
import type { Requirements } from '../requirements/requirements';
import type { MotifKind } from './motif-kinds';

/** What to build. The seed chooses whatever is left out, within the chapter's preset. */
export interface ConstructOptions {
  /** Default 0. */
  readonly seed?: Seed;
  /** From 1 to 10: takes that chapter's size, mechanics and gates as defaults. */
  readonly chapter?: number;
  /** Cells across, rim included, from 5 to 32. */
  readonly width?: number;
  /** Cells down, rim included, from 5 to 32. */
  readonly height?: number;
  /** The exact number of arrows, from 1 to 100. */
  readonly arrows?: number;
  /**
   * The level has each of these and no other. Default: the chapter's, or walls and spinners.
   * `one-use` brings deflectors unless mirrors are named, and cannot go with steppers or sliders:
   * it is left out of the whole of `MECHANICS`, and refused in any other such list.
   */
  readonly mechanics?: readonly Mechanic[];
  /** The most parts of a kind, such as `{ spinner: 2 }`. Default: in step with the arrows. */
  readonly limits?: Readonly<Partial<Record<Mechanic, number>>>;
  /** Whether the board has a stone rim. Default: true, except in chapter 1. */
  readonly sealed?: boolean;
  /** Gaps in the rim, from 1 to 3. */
  readonly exits?: number;
  /**
   * The most legal moves at any step of the witness, from 2; `Infinity` for no limit.
   * By default the search aims at 5, and does not insist.
   */
  readonly cap?: number;
  /** The motifs to reserve cells for. Each needs its mechanic; one that fits nowhere is left out. */
  readonly motifs?: readonly MotifKind[];
  /** Terrain of your own. Its stones always stay; for its tiles, see `keepTerrain`. */
  readonly terrain?: readonly string[];
  /**
   * `true`: only arrows are placed. `false`: tiles may be placed, moved and removed. By default
   * your tiles stay, and those that you name in `mechanics` are added if there are none.
   */
  readonly keepTerrain?: boolean;
  /** Another game's rules, such as `{ twinsPass: true }`. The level is made for them. */
  readonly variant?: Variant;
}

/** What to ask of `generate`. */
export interface GenerateOptions extends ConstructOptions, JobOptions {
  /**
   * From 1 to 5: the level takes reasons about so many arrows, and never more. A player who sees
   * only smaller ones mostly loses. Its gates are laid over the chapter's.
   */
  readonly grade?: number;
  /** Laid over the chapter's and the grade's gates, key by key. `undefined` takes a gate away. */
  readonly gates?: Requirements;
  /** `false` builds and tests levels without improving them. */
  readonly refine?: boolean;
  /** Holds the board to a stricter look: symmetric walls and tiles, long flights. Slower. */
  readonly polish?: boolean;
  /** The most work to do, counted in candidate levels. Default 200,000. */
  readonly budget?: number;
}

export const DEFAULT_CAP = 5;
export const DEFAULT_BUDGET = 200_000;
export const MOST_ARROWS = 100;
