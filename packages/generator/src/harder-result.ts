import type { Ignoring } from './ignored';
import { unmeasured } from './requirements/misses';

interface Unmeasurable {
  readonly ok: false;
  readonly gate: 'solvable' | 'budget';
  readonly message: string;
}

/** What `makeHarder` returns. The suggestions come best first, and there may be none. */
export type HarderResultOf<Measures, Suggestion> = Ignoring &
  (
    | { readonly ok: true; readonly before: Measures; readonly suggestions: Suggestion[] }
    | Unmeasurable
  );

export function unmeasurable(verdict: 'unsolvable' | 'out-of-budget'): Unmeasurable {
  const gate = verdict === 'unsolvable' ? 'solvable' : 'budget';
  return { ok: false, gate, message: unmeasured(verdict).message };
}
