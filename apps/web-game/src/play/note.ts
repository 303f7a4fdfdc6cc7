import type { Tap } from '@arrow-exodus/core';
import type { DialAdvice, Hint } from '@arrow-exodus/solver';

export type Rung = 1 | 2 | 3;

/** What the game has to say about the present position. Any move clears it. */
export type Note =
  | { readonly kind: 'tap'; readonly tap: Tap; readonly tapped: number }
  /** `failed`: the solver's worker did not load, or broke down. */
  | { readonly kind: 'thinking' | 'failed' }
  | { readonly kind: 'flight-hint'; readonly hint: Hint }
  | { readonly kind: 'dial-hint'; readonly hint: DialAdvice };
