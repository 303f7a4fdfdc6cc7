import { type Model, sizeOf } from '../ways/model';

/** A position, with the counts that its bits imply. */
export interface Moment {
  readonly words: Int32Array;
  readonly at: number;
  readonly beat: number;
  readonly cleared: number;
}

/** A reason in the board's own terms: tokens, wall bits, and moves as bits (bit 0 is the next). */
export type Proof = { readonly tokens: readonly number[] } & (
  | { readonly kind: 'stranded' | 'stuck' }
  | { readonly kind: 'too-few-walls'; readonly walls: readonly number[] }
  | DeadlockProof
  | BeatProof
);

/** A token and the one wall by which it can leave. */
export type Claim = readonly [token: number, wall: number];

export interface DeadlockProof {
  readonly kind: 'deadlock';
  readonly waits: readonly (readonly [token: number, on: number])[];
  /** A token that waits for its lock, or -1, and the most arrows that can be cleared. */
  readonly locked: number;
  readonly mostCleared: number;
  readonly claims: readonly Claim[];
}

export interface BeatProof {
  readonly kind: 'missed-beat' | 'crowded-beats';
  readonly rivals: readonly number[];
  readonly before: readonly number[];
  readonly after: readonly number[];
  readonly moves: number;
  readonly movesLeft: number;
  readonly claims: readonly Claim[];
}

/** A player can check a reason that names this many arrows at a glance. */
export const SHORT = 5;

export function arrowsIn(model: Model, tokens: readonly number[]): number {
  let count = 0;
  for (let i = 0; i < tokens.length; i++) count += sizeOf(model.tokens[tokens[i]]);
  return count;
}

/** `tokens`, and after them the owners of the claims that they must respect. */
export function withClaimants(
  tokens: readonly number[],
  claims: readonly Claim[],
): readonly number[] {
  return claims.length === 0
    ? tokens
    : [...new Set([...tokens, ...claims.map(([owner]) => owner)])];
}
