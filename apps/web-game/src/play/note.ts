import type { Tap } from '@arrow-exodus/core';
import type { DialAdvice, Hint } from '@arrow-exodus/solver';
import type { explainFlightHint } from './explain/explain-flight-hint';

export type Rung = 1 | 2 | 3;

/** What the game has to say about the present position. Any move clears it. */
export type Note =
  | { readonly kind: 'tap'; readonly tap: Tap; readonly tapped: number }
  /** `failed`: the solver's worker did not load, or broke down. */
  | { readonly kind: 'thinking' | 'failed' }
  | {
      readonly kind: 'flight-hint';
      readonly hint: Hint;
      readonly explain: typeof explainFlightHint;
    }
  | { readonly kind: 'dial-hint'; readonly hint: DialAdvice };

/** The words for a flight hint come with the first one, since most visits never need them. */
export async function flightNote(hint: Hint | Promise<Hint>): Promise<Note> {
  const [words, answer] = await Promise.all([import('./explain/explain-flight-hint'), hint]);
  return { kind: 'flight-hint', hint: answer, explain: words.explainFlightHint };
}
