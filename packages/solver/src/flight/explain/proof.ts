import type { Claim, Wait } from './holds';

/** A reason in the board's own terms: pieces, wall bits, and moves as bits (bit 0 is the next). */
export type Proof = { readonly pieces: readonly number[] } & (
  | { readonly kind: 'stranded' | 'stuck' }
  | { readonly kind: 'too-few-walls'; readonly walls: readonly number[] }
  | DeadlockProof
  | KnotProof
  | BeatProof
);

export interface DeadlockProof {
  readonly kind: 'deadlock';
  readonly pieces: readonly number[];
  /** The pieces, or their later stops, of which none can move first. The rest only hold claims. */
  readonly stuck: readonly number[];
  readonly waits: readonly (readonly [piece: number, on: number])[];
  /** A piece that waits for its lock, or -1. */
  readonly locked: number;
  readonly claims: readonly Claim[];
}

/** None of `knot` can be the first to move. With no one to wait for, it is not a deadlock. */
export interface KnotProof {
  readonly kind: 'deadlock' | 'stranded' | 'too-few-walls' | 'ways-taken';
  readonly pieces: readonly number[];
  readonly knot: readonly Wait[];
}

export interface BeatProof {
  readonly kind: 'missed-beat' | 'crowded-beats';
  /** The order that the timetable was loaded in, and the places in it of those that were timed. */
  readonly order: readonly number[];
  readonly chosen: number;
  /** The pieces that have too few moves. */
  readonly rivals: readonly number[];
  readonly before: readonly number[];
  readonly after: readonly number[];
  readonly moves: number;
  readonly movesLeft: number;
  readonly claims: readonly Claim[];
}

/** A player can check a reason that names this many arrows at a glance. */
export const SHORT = 5;

/** `pieces`, and after them the owners of the claims that they must respect. */
export function withClaimants(
  pieces: readonly number[],
  claims: readonly Claim[],
): readonly number[] {
  return claims.length === 0
    ? pieces
    : [...new Set([...pieces, ...claims.map(({ owner }) => owner)])];
}
