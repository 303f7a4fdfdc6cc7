import type { Reservation, Wait } from './obstacles';

/**
 * Why a position is lost, in the model's terms: pieces, tile bits and sets of moves. `describe`
 * turns it into a reason, which speaks of arrows and cells.
 */
export type Proof =
  StuckProof | StrandedProof | TooFewWallsProof | DeadlockProof | PathDeadlockProof | BeatProof;

interface AnyProof {
  /** Every piece that the proof names. Their number is its size. */
  readonly pieces: readonly number[];
}

/** Nothing can move. It names no piece. */
export interface StuckProof extends AnyProof {
  readonly kind: 'stuck';
}

/** Its one piece has no way out. */
export interface StrandedProof extends AnyProof {
  readonly kind: 'stranded';
}

/** Each of its pieces needs one of `walls`, and they outnumber them. */
export interface TooFewWallsProof extends AnyProof {
  readonly kind: 'too-few-walls';
  readonly walls: readonly number[];
}

/** None of `waiting` can move first, by the precedence graph. */
export interface DeadlockProof extends AnyProof {
  readonly kind: 'deadlock';
  /** The proof's other pieces only own its reservations. */
  readonly waiting: readonly number[];
  readonly edges: readonly (readonly [piece: number, waitsFor: number])[];
  /** A piece that waits for its lock, or -1. */
  readonly locked: number;
  readonly reservations: readonly Reservation[];
}

/** None of the pieces in `waits` can move first, as each of their paths has an obstacle. */
export interface PathDeadlockProof extends AnyProof {
  /** When every obstacle is permanent, nobody waits, and a player knows it by another name. */
  readonly kind: 'deadlock' | 'stranded' | 'too-few-walls' | 'ways-taken';
  readonly waits: readonly Wait[];
}

/** `rivals` outnumber the moves that are open to them. In a missed beat there is one, with none. */
export interface BeatProof extends AnyProof {
  readonly kind: 'missed-beat' | 'crowded-beats';
  /** The order that `TimeWindows` was loaded with, and the set of its ranks that the proof uses. */
  readonly order: readonly number[];
  readonly chosen: number;
  readonly rivals: readonly number[];
  /** The pieces that must precede every rival, and those that must follow every rival. */
  readonly before: readonly number[];
  readonly after: readonly number[];
  /** A set of moves, where bit 0 is the next: a lone spinner's beats, or those open to the rivals. */
  readonly moves: number;
  readonly movesLeft: number;
  readonly reservations: readonly Reservation[];
}

/** A reason is short if it names at most this many arrows. A player can then check it by eye. */
export const SHORT_IN_ARROWS = 5;

/**
 * The searches for a proof, and the grade, count pieces, where a twin pair is one. A piece is at
 * least one arrow, so a search up to this size misses no short reason.
 */
export const SHORT_IN_PIECES = SHORT_IN_ARROWS;

/** `pieces`, followed by the owners of the reservations that they must respect. */
export function withOwners(
  pieces: readonly number[],
  reservations: readonly Reservation[],
): readonly number[] {
  if (reservations.length === 0) return pieces;
  return [...new Set([...pieces, ...reservations.map(({ owner }) => owner)])];
}
