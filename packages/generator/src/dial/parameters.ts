// The four chapters' presets, and the choices that they leave to each attempt at a level.

import { OptionError } from '@arrow-exodus/core';
import type { Random } from '@arrow-exodus/core/internal';
import type { GenerateDialOptions } from './options';
import type { DialTarget } from './results';
import { DIAL_FAMILIES, type DialFamily, HexGrid } from './shapes';

export const LOCK_CHAPTER = 2;

interface Preset extends Omit<DialTarget, 'pieces'> {
  readonly radii: readonly number[];
  readonly pieces: readonly [least: number, most: number];
  readonly symmetries: readonly number[];
  readonly families: readonly DialFamily[];
}

const EXTRA_PIECES_PER_RING = 4;
const UNLIMITED = Number.POSITIVE_INFINITY;
const ANY = { symmetries: [1, 2, 3], families: DIAL_FAMILIES, maxTurns: UNLIMITED, waste: 1 };
/** The families that hook into each other well enough to climb quickly. */
const CLIMBERS = ['claws', 'rivers', 'hooks', 'pinwheels', 'tangles'] as const;

const PRESETS: readonly Preset[] = [
  { ...ANY, radii: [3], pieces: [6, 9], minTurns: 1, maxTurns: 2 },
  { ...ANY, radii: [4, 5], pieces: [12, 16], minTurns: 3, maxTurns: 5, symmetries: [1] },
  { ...ANY, radii: [5], pieces: [18, 18], minTurns: 8, symmetries: [1], families: CLIMBERS },
  { ...ANY, radii: [4, 5], pieces: [15, 18], minTurns: 4, waste: 1.5 },
];

/** One attempt's settings. */
export interface DialParameters {
  readonly grid: HexGrid;
  readonly family: DialFamily;
  readonly symmetry: number;
  readonly target: DialTarget;
}

/** A preset's count of pieces: fewer where they would not fit, more on a board larger than any preset's. */
function fittedTo({ cells, radius }: HexGrid, pieces: number): number {
  const scaled = pieces + EXTRA_PIECES_PER_RING * Math.max(0, radius - 5);
  return Math.min(scaled, Math.floor(cells.length / 3));
}

/** The chapter whose preset suits the options. It refuses options that contradict one another. */
export function chapterFor({ chapter, waste = 1, ...asked }: GenerateDialOptions): number {
  const { minTurns = 3, maxTurns = UNLIMITED, symmetry = 1, radius = 3, pieces = 12 } = asked;
  if ((asked.minTurns ?? 1) > maxTurns) {
    throw new OptionError('maxTurns', `${maxTurns} is less than minTurns, ${minTurns}`);
  }
  if (pieces % symmetry !== 0) {
    throw new OptionError('pieces', `${pieces} is not a multiple of symmetry, ${symmetry}`);
  }
  if (chapter === LOCK_CHAPTER) {
    if (maxTurns < 3) throw new OptionError('maxTurns', 'a deep lock needs 3 turns', { min: 3 });
    if (symmetry > 1) throw new OptionError('symmetry', 'a deep lock has none', { max: 1 });
    if (pieces < 6) throw new OptionError('pieces', 'a fair deep lock needs 6', { min: 6 });
  }
  if (chapter !== undefined) return chapter;
  if (waste > 1) return 4;
  if (minTurns > 5) return 3;
  if (maxTurns < 3 || radius < 3 || pieces < 8) return 1;
  return symmetry > 1 ? 4 : LOCK_CHAPTER;
}

/** Fills in what the caller left open from the chapter's preset, by chance where it offers a choice. */
export function drawDialParameters(
  chapter: number,
  options: GenerateDialOptions,
  random: Random,
): DialParameters {
  const preset = PRESETS[chapter - 1];
  const grid = HexGrid.of(options.radius ?? random.pick(preset.radii));
  const family = options.family ?? random.pick(preset.families);
  const fitting = preset.symmetries.filter((copies) => (options.pieces ?? 0) % copies === 0);
  const symmetry = options.symmetry ?? random.pick(fitting);
  const wanted = fittedTo(grid, random.between(...preset.pieces));
  // Symmetry needs a multiple of its copies: the one below, unless only the one above is in range.
  const [least, most] = preset.pieces.map((count) => fittedTo(grid, count));
  const below = wanted - (wanted % symmetry);
  const pieces =
    options.pieces ?? (below < least && below + symmetry <= most ? below + symmetry : below);
  const minTurns = options.minTurns ?? Math.min(preset.minTurns, options.maxTurns ?? UNLIMITED);
  const maxTurns = options.maxTurns ?? (minTurns > preset.maxTurns ? UNLIMITED : preset.maxTurns);
  const waste = options.waste ?? preset.waste;
  return { grid, family, symmetry, target: { pieces, minTurns, maxTurns, waste } };
}
