import type { DialLevel } from './level';

/** A moment in a dial game: plain data that no function changes. */
export interface DialState {
  /** By piece index, whether it is still on the board. */
  readonly pieces: readonly boolean[];
  /** Right turns minus left turns, mod 6. */
  readonly orientation: number;
  /** Turns made so far, either way. */
  readonly turns: number;
  /** Pieces cleared so far. */
  readonly cleared: number;
}

export function initialDialState(level: DialLevel): DialState {
  return { pieces: level.pieces.map(() => true), orientation: 0, turns: 0, cleared: 0 };
}

/** Whether a value has the shape of a state of this level. */
export function isDialStateOf(level: DialLevel, value: unknown): boolean {
  const { pieces, orientation = -1 }: Partial<DialState> = value ?? {};
  return [0, 1, 2, 3, 4, 5].includes(orientation) && pieces?.length === level.pieces.length;
}
