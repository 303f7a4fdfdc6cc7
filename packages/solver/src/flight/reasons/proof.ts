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

/** What `owner` cannot leave without: a tile, or a shutter whose last key is the token `bit`. */
export interface Claim {
  readonly owner: number;
  readonly bit: number;
  /** The claims of others that shut its other ways. */
  readonly given: readonly Claim[];
}

export interface DeadlockProof {
  readonly kind: 'deadlock';
  readonly tokens: readonly number[];
  /** The tokens, or their later stops, of which none can move first. The rest only hold claims. */
  readonly stuck: readonly number[];
  readonly waits: readonly (readonly [token: number, on: number])[];
  /** A token that waits for its lock, or -1. */
  readonly locked: number;
  readonly claims: readonly Claim[];
}

export interface BeatProof {
  readonly kind: 'missed-beat' | 'crowded-beats';
  /** The tokens that were timed, and those of them that have too few moves. */
  readonly timed: readonly number[];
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
    : [...new Set([...tokens, ...claims.map(({ owner }) => owner)])];
}
