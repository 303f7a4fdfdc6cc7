import { initialState } from '@arrow-exodus/core';
import type { CompiledLevel } from '../compile/compiled-level';
import { describe } from '../explain/describe';
import type { Reason } from '../explain/reason';
import { Refuter } from '../explain/refuter';
import type { ReasonStep } from '../explain/step';
import { ENGLISH } from './english';
import { Formatter } from './formatter';

/** Why a compiled level is lost, with English sentences, if that can be said with no search. */
export function reasonFor(compiled: CompiledLevel): Reason | undefined {
  const { level, model, isMonotone } = compiled;
  const refuter = new Refuter(model);
  const proof = isMonotone ? refuter.glance() : refuter.refute(refuter.start.words, 0);
  if (!proof) return undefined;
  const state = compiled.state ?? initialState(level);
  const description = describe(proof, model, level, state);
  const formatter = new Formatter(ENGLISH, level, { state });
  let steps: ReasonStep[] | undefined;
  return {
    ...description.data,
    sentence: formatter.reason(description.data),
    // A generator throws thousands of lost boards away unread, so their steps are never worked out.
    get steps() {
      steps ??= description.steps().map((step) => ({ ...step, sentence: formatter.step(step) }));
      return steps;
    },
  };
}
