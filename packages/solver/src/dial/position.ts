// A dial level, compiled to who blocks whom at each orientation, and the greedy passes over it.
//
// Clearing a piece never hurts, and a turn can be undone. So a best line may always tap everything
// that is free before it turns, and a level is solvable just when going round and round clears it.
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

/** The position once everything that can go without a turn has gone. */
export interface Settled extends Position {
  /** What went: each wave holds the pieces that were free as it began. */
  readonly waves: readonly (readonly number[])[];
}

/** Taps everything free. Clearing a piece never hurts, so a best line may always do this. */
export function settle(blockers: Blockers, { orientation, pieces }: Position): Settled {
  const inTheWay = blockers[orientation];
  const present = new Uint8Array(inTheWay.length);
  for (const piece of pieces) present[piece] = 1;
  const isPresent = (piece: number) => present[piece] === 1;
  const waves: number[][] = [];
  for (let left = pieces; ; left = left.filter(isPresent)) {
    const wave = left.filter((piece) => !inTheWay[piece].some(isPresent));
    if (wave.length === 0) return { orientation, pieces: left, waves };
    for (const piece of wave) present[piece] = 0;
    waves.push(wave);
  }
}

const ONE_BY_ONE = 32;

/** The pieces that can never leave, however often the board visits these orientations. */
export function stuckPieces(
  blockers: Blockers,
  pieces: readonly number[],
  orientations = ORIENTATIONS,
): readonly number[] {
  for (let left = pieces; ; ) {
    const before = left.length;
    for (const orientation of orientations) {
      left = settle(blockers, { orientation, pieces: left }).pieces;
    }
    if (left.length === before) return left;
  }
}

/** Narrows stuck pieces down to a group that is stuck by itself, and needs every member to be. */
export function interlockAmong(blockers: Blockers, stuck: readonly number[]): readonly number[] {
  let group = stuck;
  // A large group is first thinned by halves, then quarters, and so on.
  for (let size = stuck.length; size > 1; ) {
    size = size > ONE_BY_ONE ? size >> 1 : 1;
    const members = group;
    for (let first = 0; first < members.length; first += size) {
      const dropped = new Set(members.slice(first, first + size));
      const others = group.filter((piece) => !dropped.has(piece));
      const stillStuck = others.length < group.length ? stuckPieces(blockers, others) : [];
      if (stillStuck.length > 0) group = stillStuck;
    }
  }
  return group;
}
