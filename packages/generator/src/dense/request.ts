import { MECHANICS, type Mechanic, VARIANTS, type Variant } from '@arrow-exodus/core';
import {
  badOption,
  checkFlag,
  checkList,
  checkNames,
  checkSeed,
  checkWhole,
  JOB_OPTIONS,
  refuse,
} from '../option-checks';
import { distanceFrom } from '../requirements/bands';
import { flightRequirements, type Requirements } from '../requirements/requirements';
import type { Cover } from './carve/packing';
import { labelOf } from './mask/mask';
import { type Shape, shapeOf } from './mask/shape';
import type { DenseOrder, MaskOptions } from './options';
import { checkParts, type PartList } from './parts/part-list';

/** Checked options, with their defaults filled in. */
export interface DenseRequest extends Cover, PartList {
  readonly shape: Shape;
  /** The fewest covered cells that pass. */
  readonly leastCells: number;
  readonly gates: Requirements;
  readonly variant: Variant | undefined;
  readonly budget: number;
}

const SHAPE = ['width', 'height', 'mask', 'fill', 'minLength', 'maxLength', 'bend'];
const RULES = ['mechanics', 'limits', 'traps', 'variant'];
const KNOWN = [...JOB_OPTIONS, ...SHAPE, ...RULES, 'waves', 'gates', 'budget'];

const DEFAULT_FILL = 0.95;
/** The default budget, in cells. A small board gets more attempts, as luck counts for more there. */
const CELLS_TO_CARVE = 600_000;
/** Fitting parts takes many times as long as carving. */
const COST_OF_PARTS = 4;

export function readRequest(options: DenseOrder): DenseRequest {
  checkNames('options', options, KNOWN);
  const { mask, width, height } = options as Partial<MaskOptions>;
  const shape = shapeOf(mask, { width, height });
  const { fill = DEFAULT_FILL, minLength = fill === 1 ? 1 : 2, maxLength, bend = 0.5 } = options;
  checkSeed(options.seed);
  checkShare('fill', fill, 0.1);
  checkShare('bend', bend, 0);
  checkWhole('minLength', minLength, 1);
  checkWhole('maxLength', maxLength, Math.max(2, minLength));
  checkWhole('budget', options.budget, 1);
  const room = shape.roomFor(minLength);
  if (room === 0)
    badOption(
      `${mask ? labelOf(shape) : 'minLength'}: no part of the shape holds an arrow of ${minLength} cells`,
    );

  // 0.55 × 100 comes to a hair over 55, which must not round up to 56.
  const leastCells = Math.ceil(fill * shape.area - 1e-9);
  const parts = partsOf(options);
  const boards = Math.min(1000, Math.max(40, CELLS_TO_CARVE / shape.area));
  const hasParts = parts.mechanics.some((mechanic) => mechanic !== 'tail');
  return {
    shape,
    cells: mask && options.fill === undefined ? shape.area : leastCells,
    leastCells,
    minLength,
    maxLength: maxLength ?? shape.area,
    bend,
    ...parts,
    gates: gatesOf(options, parts.mechanics),
    variant: variantOf(options),
    budget: options.budget ?? Math.ceil(boards / (hasParts ? COST_OF_PARTS : 1)),
  };
}

function checkShare(name: string, share: unknown, least: number): void {
  if (typeof share === 'number' && share >= least && share <= 1) return;
  refuse(name, `a share from ${least} to 1`, share);
}

function partsOf({ mechanics = [], limits = {}, traps = 0 }: DenseOrder): PartList {
  checkList('mechanics', mechanics, MECHANICS);
  checkNames('limits', limits, MECHANICS);
  for (const [name, most] of Object.entries(limits)) checkWhole(`limits.${name}`, most, 1);
  checkWhole('traps', traps, 0);
  const parts = { mechanics, limits, traps };
  checkParts(parts);
  return parts;
}

function gatesOf({ gates = {}, waves }: DenseOrder, mechanics: readonly Mechanic[]): Requirements {
  flightRequirements(gates, 'gates');
  checkWhole('waves', waves, 1);
  if (waves !== undefined && distanceFrom(gates.waves, waves) > 0) {
    refuse('waves', 'a number within gates.waves', waves);
  }
  return {
    ...gates,
    ...(waves !== undefined && { waves: { min: waves, max: waves } }),
    mechanics: [...new Set([...mechanics, ...(gates.mechanics ?? [])])],
  };
}

function variantOf({ variant }: DenseOrder): Variant | undefined {
  if (variant === undefined) return undefined;
  checkNames('variant', variant, VARIANTS);
  for (const name of VARIANTS) checkFlag(`variant.${name}`, variant[name]);
  return variant;
}
