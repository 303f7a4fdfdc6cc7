import type { Mechanic, Variant } from '@arrow-exodus/core';
import type { JobOptions } from '../job';
import type { Seed } from '../random';
import type { Requirements } from '../requirements/requirements';
import type { Mask } from './mask/mask';

/** What to ask of any dense board, whatever its shape. */
export interface DenseSettings extends JobOptions {
  /** Default 0. */
  readonly seed?: Seed;
  /**
   * The share of the shape that is covered, from 0.1 to 1; met to within an arrow of the least
   * length. Default: 0.95, and in a mask as much more as fits.
   */
  readonly fill?: number;
  /** The exact number of waves: short for a band in `gates`. */
  readonly waves?: number;
  /** The fewest cells in one arrow. 1 allows one-cell filler. Default: 2, or 1 if `fill` is 1. */
  readonly minLength?: number;
  /** The most cells in one arrow, from 2. Default: no limit. Few waves need long arrows. */
  readonly maxLength?: number;
  /** From 0 for straight arrows to 1 for arrows that turn wherever they can. Default 0.5. */
  readonly bend?: number;
  /**
   * Boards are built to meet `searchEffort`, `waves`, `freeAtStart` and `arrows`. Any other gate
   * only picks among them.
   */
  readonly gates?: Requirements;
  /**
   * The most boards to build. Default: from 1,000 for a small board down to 40 for a large one,
   * and a quarter of that with `mechanics`.
   */
  readonly budget?: number;
}

/** What to ask of `generateDense` for a full rectangle. */
export interface DenseOptions extends DenseSettings {
  /** Cells across, from 2 to 300. */
  readonly width: number;
  /** Cells down, from 2 to 300. */
  readonly height: number;
}

/** What to ask of `generateDense` for a picture. */
export interface MaskOptions extends DenseSettings {
  /** The shape, or just its rows. Arrows lie inside it and fly over the rest. */
  readonly mask: Mask | readonly string[];
  /** With either, the mask loses its margins and is scaled to fit. Default: as it is drawn. */
  readonly width?: number;
  readonly height?: number;
}

/** What a dense board may have besides long arrows. */
export interface DenseMechanics {
  /** The board has each of these, and tails. A one-use tile is a deflector or a mirror too. */
  readonly mechanics?: readonly Mechanic[];
  /** The most parts of a kind, such as `{ 'one-use': 20 }`. Default: one to 25 arrows, up to 12. */
  readonly limits?: Readonly<Partial<Record<Mechanic, number>>>;
  /**
   * The number of arrows that can lose the game, each at a `wall`, `one-use` tile or `shutter` of
   * its own. Default 0: the solver proves that the board cannot be lost.
   */
  readonly traps?: number;
  readonly variant?: Variant;
}

/** Anything that `generateDense` takes. */
export type DenseOrder = (DenseOptions | MaskOptions) & DenseMechanics;
