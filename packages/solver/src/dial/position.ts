import {
  type DialLevelJson,
  type DialState,
  initialState,
  parseLevel,
  piecesInTheWay,
} from '@arrow-exodus/core';
import { badOption, checkBudget } from '../input';
import type { SearchOptions } from '../verdict';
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

/** Checks what a caller passed, and asks core once what blocks what. */
export function compile(
  json: DialLevelJson,
  options: SearchOptions<DialState>,
): { blockers: Blockers; start: Position } {
  const level = parseLevel(json);
  if (level.rules !== 'dial')
    throw badOption('level', 'expected a dial level, found a flight level');
  const { state } = checkBudget(options);
  const { orientation, pieces: present } = state ?? initialState(level);
  if (present?.length !== level.pieces.length || !ORIENTATIONS.includes(orientation)) {
    throw badOption('state', 'it is not a state of this level');
  }
  const all = [...level.pieces.keys()];
  const blockers = ORIENTATIONS.map((facing) =>
    all.map((piece) => piecesInTheWay(level, piece, facing).map((contact) => contact.piece)),
  );
  return { blockers, start: { orientation, pieces: all.filter((piece) => present[piece]) } };
}
