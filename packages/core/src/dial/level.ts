import type { Cell, Checked, LevelInfo } from '../level';

/** The step that each dial heading, 0 to 5, takes: clockwise from the right of the screen. */
export const HEX_STEPS: readonly Cell[] = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
];

/** How many steps a hex cell is from the centre of the board. */
export function hexRing([q, r]: Cell): number {
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

/**
 * Where to draw a hex cell at orientation 0, with y down and neighbours 1 apart. Draw a piece as a
 * round stroke through its cells: at any width under 0.86, what looks clear is clear.
 */
export function hexCenter([q, r]: Cell): readonly [x: number, y: number] {
  return [q + r / 2, (r * Math.sqrt(3)) / 2];
}

/** A rigid path of hex cells, with a needle. */
export interface Piece {
  readonly cells: readonly Cell[];
  /** The needle's heading on the screen, 0 to 5. It holds still when the board turns. */
  readonly dir: number;
  /** Anything a game wants to keep with the piece. */
  readonly meta?: unknown;
}

/** A dial level as it is written, valid or not. */
export interface DialLevelJson extends LevelInfo {
  readonly format?: 1;
  readonly rules: 'dial';
  readonly radius: number;
  readonly pieces: readonly Piece[];
}

/** A valid dial level. It is frozen, and it is its own JSON. */
export interface DialLevel extends DialLevelJson, Checked {
  readonly format: 1;
}
