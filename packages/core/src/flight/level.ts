import type { Cell, Checked, LevelInfo } from '../level';
import type { Variant } from '../variant';

/** The four headings, clockwise. Where a heading is a number, it is an index into this list. */
export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;

/** A heading on a flight board. */
export type Direction = (typeof DIRECTIONS)[number];

export const DX = [0, 1, 0, -1];
export const DY = [-1, 0, 1, 0];

/** The cell next to `cell` in a direction, on the board or not. */
export function cellAhead([x, y]: Cell, dir: Direction): Cell {
  const heading = DIRECTIONS.indexOf(dir);
  return [x + DX[heading], y + DY[heading]];
}

/** The direction after some clockwise quarter turns; a negative count turns the other way. */
export function turnClockwise(dir: Direction, quarters = 1): Direction {
  return DIRECTIONS[(DIRECTIONS.indexOf(dir) + quarters) & 3];
}

/** An arrow as the level starts. */
export interface Arrow {
  /** The head's cell. */
  readonly at: Cell;
  readonly dir: Direction;
  /** Turns clockwise once for every move made. */
  readonly spin?: boolean;
  /** Moves this many floor cells a tap, then rests. */
  readonly steps?: number;
  /** The body, from the head backwards. */
  readonly tail?: readonly Cell[];
  /** Fires together with the one other arrow that has this label. */
  readonly twin?: string;
  /** Cannot fire until this many arrows are cleared. */
  readonly lock?: number;
  /** Format 2. Holds the gates with this label as they are, while it is on the board. */
  readonly key?: string;
  /** Format 2. Moves up to whatever is in its way, and rests there. */
  readonly slide?: boolean;
  /** Anything a game wants to keep with the arrow. */
  readonly meta?: unknown;
}

/** A floor cell that blocks while any arrow with its key is on the board, and is open after. */
export interface Gate {
  readonly at: Cell;
  readonly key: string;
  /** The reverse: open until the last arrow with its key has left. */
  readonly shuts?: boolean;
}

/** A flight level as it is written, valid or not. */
export interface FlightLevelJson extends LevelInfo {
  /** It must be 2 for `oneUse`, `gates`, `variant`, `key` and `slide` to count. */
  readonly format?: 1 | 2;
  readonly rules?: 'flight';
  /** One string a row, one sign a cell. */
  readonly terrain: readonly string[];
  readonly arrows: readonly Arrow[];
  /** Format 2. The mirrors and deflectors that become floor after a move that enters them. */
  readonly oneUse?: readonly Cell[];
  /** Format 2. */
  readonly gates?: readonly Gate[];
  /** Format 2. */
  readonly variant?: Variant;
}

/** A valid flight level. It is frozen, and it is its own JSON. */
export interface FlightLevel extends FlightLevelJson, Checked {
  /** The lowest format that holds it. */
  readonly format: 1 | 2;
  readonly rules: 'flight';
}
