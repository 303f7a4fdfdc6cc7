import { useState } from 'react';
import type { Explanation } from './explain/explanation';
import { useExplainText } from './explain/text';

/** Where the player is in an explanation that has steps. Step 0 is the explanation itself. */
export interface Walk {
  readonly step: number;
  readonly steps: number;
  goTo(step: number): void;
}

/** What to show of an explanation now. Every new one starts before its first step. */
export function useWalk(whole: Explanation | undefined): [Explanation | undefined, Walk] {
  const t = useExplainText();
  const [place, setPlace] = useState({ whole, step: 0 });
  const step = place.whole === whole ? place.step : 0;
  const steps = whole?.steps ?? [];
  const walk = { step, steps: steps.length, goTo: (to: number) => setPlace({ whole, step: to }) };
  if (!whole || step === 0) return [whole, walk];
  const { tone, rewindTo, isHopeless } = whole;
  return [
    { tone, rewindTo, isHopeless, title: t.step(step, steps.length), ...steps[step - 1] },
    walk,
  ];
}
