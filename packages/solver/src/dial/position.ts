import { type DialLevel, type DialState, initialState, piecesInTheWay } from '@arrow-exodus/core';
import type { Turn } from './results';

/** The compiled level: by orientation, then by piece, the pieces that must go first. */
export type Blockers = readonly (readonly (readonly number[])[])[];

export interface Position {
  readonly orientation: number;
  /** The pieces on the board, in rising order. */
  readonly pieces: readonly number[];
}

export const ORIENTATIONS = [0, 1, 2, 3, 4, 5];

export function turned({ orientation, pieces }: Position, turn: Turn): Position {
  return { orientation: (orientation + (turn === 'right' ? 1 : 5)) % 6, pieces };
}

/** Asks core once what blocks what. */
export function compile(
  level: DialLevel,
  { orientation, pieces: present }: DialState = initialState(level),
): { blockers: Blockers; start: Position } {
  const all = [...level.pieces.keys()];
  const blockers = ORIENTATIONS.map((facing) =>
    all.map((piece) => piecesInTheWay(level, piece, facing).map((contact) => contact.piece)),
  );
  return { blockers, start: { orientation, pieces: all.filter((piece) => present[piece]) } };
}
