import { useState } from 'react';
import type { Explanation } from './explain/explanation';
import { useExplainText } from './explain/text';

/** Where the player is in an explanation that has steps. Step 0 is the explanation itself. */
export interface Walk {
  readonly step: number;
  readonly steps: number;
  /** Which of the step's parts is open. Part 0 is the step itself. */
  readonly part: number;
  readonly parts: number;
  goTo(step: number, part?: number): void;
}

/** What to show of an explanation now. Every new one starts before its first step. */
export function useWalk(whole: Explanation | undefined): [Explanation | undefined, Walk] {
  const t = useExplainText();
  const [place, setPlace] = useState({ whole, step: 0, part: 0 });
  const { step, part } = place.whole === whole ? place : { step: 0, part: 0 };
  const steps = whole?.steps ?? [];
  const parts = steps[step - 1]?.parts ?? [];
  const walk: Walk = {
    step,
    steps: steps.length,
    part,
    parts: parts.length,
    goTo: (toStep, toPart = 0) => setPlace({ whole, step: toStep, part: toPart }),
  };
  if (!whole || step === 0) return [whole, walk];
  const { tone, rewindTo, isHopeless } = whole;
  const title = part > 0 ? t.part(step, part, parts.length) : t.step(step, steps.length);
  return [{ tone, rewindTo, isHopeless, title, ...(parts[part - 1] ?? steps[step - 1]) }, walk];
}
