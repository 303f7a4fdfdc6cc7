// Checks the options that every dense board has, and fills in their defaults. It also finds the
// requests that counting alone shows to be impossible, which would otherwise use the whole budget.

import {
  anyValue,
  badValue,
  type Check,
  integerFrom,
  numberFrom,
  OptionError,
  oneOf,
  type Seed,
} from '@arrow-exodus/core/internal';
import { GENERATOR_CHECKS } from '../options';
import { type Band, describeBand, distanceFrom } from '../requirements/bands';
import type { Requirements } from '../requirements/requirements';
import type { Coverage } from './carving/partial-board';
import { STYLES, type Style } from './carving/pattern';
import { maskError } from './mask/mask';
import { type Shape, shapeOf } from './mask/shape';
import type { DenseSettings, DenseShape } from './options';
import type { DenseMiss } from './results';

/** Checked options, with their defaults filled in. */
export interface DenseRequest extends Coverage {
  readonly shape: Shape;
  /** The fewest covered cells that pass. Carving may try for more. */
  readonly leastCells: number;
  readonly style: Style;
  /** Whether the maker named the style. If not, its pattern may give way to the requirements. */
  readonly isStyleFixed: boolean;
  readonly requirements: Requirements;
  /** The band that `minMoves` and `moveLimit` make together, if either is set. */
  readonly moves: Band | undefined;
  readonly hasParts: boolean;
  readonly seed: Seed;
  readonly budget: number;
}

const DEFAULT_FILL = 0.95;
/** The default budget, in cells. A small board gets more attempts, as luck counts for more there. */
const CELLS_TO_CARVE = 600_000;
/** Fitting parts takes many times as long as carving. */
const COST_OF_PARTS = 4;

/** The checks of `DenseShape` and `DenseSettings`, given the check of `gates`. */
export function denseChecks(gates: Check): Record<string, Check> {
  return {
    ...GENERATOR_CHECKS,
    // `shapeOf` checks these three together.
    mask: anyValue,
    width: anyValue,
    height: anyValue,
    gates,
    style: oneOf(STYLES),
    fill: numberFrom(0.1, 1),
    waves: integerFrom(1),
    minLength: integerFrom(1),
    maxLength: integerFrom(2),
    bend: numberFrom(0, 1),
  };
}

/** The request in options that have passed `denseChecks`. */
export function requestOf(options: DenseShape & DenseSettings, hasParts: boolean): DenseRequest {
  const { mask, width, height, fill = DEFAULT_FILL, bend = 0.5, seed = 0 } = options;
  const shape = shapeOf(mask, { width, height });
  const { minLength = fill === 1 ? 1 : 2, maxLength = shape.area } = options;
  if (options.maxLength !== undefined) integerFrom(minLength)(maxLength, 'maxLength');
  if (shape.roomFor(minLength) === 0) {
    const cause = `no part of the shape holds an arrow of ${minLength} cells`;
    throw mask ? maskError(cause, shape.name) : new OptionError('minLength', cause);
  }

  const requirements = requirementsOf(options);
  // 0.55 × 100 comes to a hair over 55, which must not round up to 56.
  const leastCells = Math.ceil(fill * shape.area - 1e-9);
  const boards = Math.min(1000, Math.max(40, CELLS_TO_CARVE / shape.area));
  return {
    shape,
    cells: mask && options.fill === undefined ? shape.area : leastCells,
    leastCells,
    minLength,
    maxLength,
    bend,
    style: styleOf(options, requirements),
    isStyleFixed: options.style !== undefined,
    requirements,
    moves: movesBandOf(requirements),
    hasParts,
    seed,
    budget: options.budget ?? Math.ceil(boards / (hasParts ? COST_OF_PARTS : 1)),
  };
}

function requirementsOf({ gates = {}, waves }: DenseSettings): Requirements {
  if (waves === undefined) return gates;
  if (distanceFrom(gates.waves, waves) > 0) {
    throw badValue('waves', 'a number within gates.waves', waves);
  }
  return { ...gates, waves: { min: waves, max: waves } };
}

function movesBandOf({ minMoves, moveLimit }: Requirements): Band | undefined {
  if (moveLimit === undefined) return minMoves;
  return { ...minMoves, max: Math.min(moveLimit, minMoves?.max ?? moveLimit) };
}

function styleOf({ style, bend }: DenseSettings, { waves, freeAtStart }: Requirements): Style {
  if (bend !== undefined && style !== undefined && style !== 'winding') {
    throw new OptionError('bend', `it applies to the style winding, and the style is ${style}`);
  }
  // These two counts dictate where every head goes, which would cut a pattern to pieces.
  return style ?? (bend !== undefined || waves || freeAtStart ? 'winding' : 'mixed');
}

/** A requirement that the shape has too few or too many cells for, if there is one. */
export function beyondTheShape(request: DenseRequest): DenseMiss | undefined {
  const { shape, requirements, leastCells, minLength, maxLength, hasParts } = request;
  const room = shape.roomFor(minLength);
  if (room < leastCells) {
    const cramped = `${shape.area - room} of its ${shape.area} cells are in patches too small`;
    const message = `${cramped} for an arrow of ${minLength} cells`;
    return { gate: 'fill', message, impossible: true };
  }

  // Parts take the place of cells, and some are arrows of one cell.
  const fitting = hasParts ? room : Math.floor(room / minLength);
  const most = Math.min(requirements.arrows?.max ?? room, fitting);
  const lanes = hasParts ? most : 2 * (shape.width + shape.height);
  const fewest = hasParts ? 1 : Math.ceil(leastCells / maxLength);
  const ranges = [
    ['arrows', fewest, most],
    ['minMoves', fewest, hasParts ? Number.POSITIVE_INFINITY : most],
    ['waves', 1, most],
    ['freeAtStart', 1, Math.min(most, lanes)],
    // With one arrow free at every step, it is the mean of (arrows left + 1) / 2.
    ['searchEffort', 1, (most + 3) / 4],
  ] as const;
  for (const [gate, min, max] of ranges) {
    const wanted = requirements[gate];
    const isTooHigh = (wanted?.min ?? 0) > max;
    if (!wanted || (!isTooHigh && distanceFrom({ max: wanted.max }, min) === 0)) continue;
    const limit = `${describeBand(isTooHigh ? { max } : { min })} on this shape`;
    const message = `${gate} should be ${describeBand(wanted)}, and is ${limit}, with arrows of this length`;
    return { gate, wanted, message, impossible: true };
  }
  return undefined;
}
