import type { JobOptions } from '../job';
import { checkNames, checkSeed, checkWhole, JOB_OPTIONS, refuse } from '../option-checks';
import type { Seed } from '../random';

/** What to ask of `generateDense`. */
export interface DenseOptions extends JobOptions {
  /** Default 0. */
  readonly seed?: Seed;
  /** Cells across, from 2 to 100. */
  readonly width: number;
  /** Cells down, from 2 to 100. */
  readonly height: number;
  /** The share of cells that arrows cover, from 0.1 to 1; met to within two cells. Default 0.95. */
  readonly fill?: number;
  /** The exact number of waves. Default: whatever the board comes to. */
  readonly waves?: number;
  /** The most cells in one arrow, from 2. Default: no limit. Few waves need long arrows. */
  readonly maxLength?: number;
}

/** Checked options, with the fill in cells. */
export interface DenseRequest {
  readonly width: number;
  readonly height: number;
  /** How many cells to cover, and how many that leaves. */
  readonly cells: number;
  readonly spare: number;
  readonly waves: number | undefined;
  readonly maxLength: number;
}

const LONGEST_SIDE = 100;

export function readRequest(options: DenseOptions): DenseRequest {
  checkNames('options', options, [...JOB_OPTIONS, 'width', 'height', 'fill', 'waves', 'maxLength']);
  const { width, height, fill = 0.95, waves, maxLength } = options;
  checkSeed(options.seed);
  for (const [name, side] of Object.entries({ width, height })) {
    if (side === undefined) refuse(name, `a whole number from 2 to ${LONGEST_SIDE}`, side);
    checkWhole(name, side, 2, LONGEST_SIDE);
  }
  const area = width * height;
  checkWhole('waves', waves, 1);
  checkWhole('maxLength', maxLength, 2);
  if (!(typeof fill === 'number' && fill >= 0.1 && fill <= 1)) {
    refuse('fill', 'a share from 0.1 to 1', fill);
  }
  // 0.55 × 100 comes to a hair over 55, which must not round up to 56.
  const cells = Math.ceil(fill * area - 1e-9);
  return { width, height, cells, spare: area - cells, waves, maxLength: maxLength ?? area };
}
