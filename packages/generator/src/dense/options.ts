import type { Mechanic, Variant } from '@arrow-exodus/core';
import type { GeneratorOptions } from '../options';
import type { Requirements } from '../requirements/requirements';
import type { Style } from './carving/pattern';
import type { Mask } from './mask/mask';

/** What to ask of a board of long arrows, whatever its shape. */
export interface DenseSettings<Gates = Requirements> extends GeneratorOptions {
  /**
   * What the board must meet. Boards are built towards the bands on `decoys`, `searchEffort`,
   * `waves`, `freeAtStart`, `arrows` and `minMoves`. Any other requirement only picks among them.
   */
  readonly gates?: Gates;
  /**
   * The look of the board. Default: `mixed`, or `winding` if you set `bend`, `waves` or
   * `freeAtStart`. The default gives up some of its pattern if a requirement needs that, and a
   * style that you name never does.
   */
  readonly style?: Style;
  /**
   * The least share of the shape to cover, from 0.1 to 1. On a board with no special tiles, the
   * fill is exact to within one shortest arrow. Default: 0.95, and in a mask as much more as fits.
   */
  readonly fill?: number;
  /** The exact number of waves. It is shorthand for `gates: { waves: { min: n, max: n } }`. */
  readonly waves?: number;
  /** The fewest cells in one arrow. 1 allows one-cell filler. Default: 2, or 1 if `fill` is 1. */
  readonly minLength?: number;
  /** The most cells in one arrow, from 2. Default: no limit. Few waves need long arrows. */
  readonly maxLength?: number;
  /**
   * For the style `winding`: from 0 for straight arrows to 1 for arrows that turn wherever they
   * can. Default 0.5.
   */
  readonly bend?: number;
  /**
   * The most boards to build. Default: from 1,000 for a small board down to 40 for a large one,
   * and a quarter of that with `mechanics`.
   */
  readonly budget?: number;
}

/** The shape of a dense board: a full rectangle, or a mask. */
export type DenseShape =
  | {
      readonly mask?: undefined;
      /** Cells across, from 2 to 300. */
      readonly width: number;
      /** Cells down, from 2 to 300. */
      readonly height: number;
    }
  | {
      /** The shape, or just its rows. Arrows lie inside it and fly over the rest. */
      readonly mask: Mask | readonly string[];
      /** With either, the mask loses its margins and is scaled to fit. Default: as it is drawn. */
      readonly width?: number;
      readonly height?: number;
    };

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
  /** The rules of another game, which are written into the level. */
  readonly variant?: Variant;
}

/** What to ask of `generateDense`. */
export type DenseOptions = DenseShape & DenseSettings & DenseMechanics;
