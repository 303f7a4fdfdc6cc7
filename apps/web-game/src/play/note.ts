import type { Tap } from '@arrow-exodus/core';
import type { DialHint, Hint } from '@arrow-exodus/solver';

export type Rung = 1 | 2 | 3;

/** What the game has to say about the present position. Any move clears it. */
export type Note =
  | { readonly kind: 'tap'; readonly tap: Tap; readonly piece: number }
  | { readonly kind: 'thinking' }
  | { readonly kind: 'flight-hint'; readonly hint: Hint }
  | { readonly kind: 'dial-hint'; readonly hint: DialHint; readonly rung: Rung };
