import { initialState } from '@arrow-exodus/core';
import type { CompiledLevel } from '../compile/compiled-level';
import { explainLoss } from '../explain/describe/describe';
import type { LastMove, Reason } from '../explain/reason';
import type { ReasonStep, StepData } from '../explain/step';
import { ENGLISH } from './english';
import { Formatter } from './formatter';

/**
 * Why a compiled level is lost, with English sentences, if that can be said with no search. Given
 * the move that lost it, the steps open with what that move took away.
 */
export function reasonFor(compiled: CompiledLevel, lastMove?: LastMove): Reason | undefined {
  const explanation = explainLoss(compiled, lastMove);
  if (!explanation) return undefined;
  const { level, state = initialState(level) } = compiled;
  const formatter = new Formatter(ENGLISH, level, { state });
  const withSentence = ({ parts, ...step }: StepData): ReasonStep => ({
    ...step,
    sentence: formatter.step(step),
    ...(parts && { parts: parts.map(withSentence) }),
  });
  let steps: ReasonStep[] | undefined;
  return {
    ...explanation.data,
    sentence: formatter.reason(explanation.data),
    // A generator throws thousands of lost boards away unread, so their steps are never worked out.
    get steps() {
      steps ??= explanation.steps().map(withSentence);
      return steps;
    },
  };
}
