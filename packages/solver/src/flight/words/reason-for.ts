import { initialState } from '@arrow-exodus/core';
import type { CompiledLevel } from '../compile/compiled-level';
import { explainLosingMove, explainLoss, type LossExplanation } from '../explain/describe/describe';
import type { LastMove, Reason } from '../explain/reason';
import type { ReasonStep, StepData } from '../explain/step';
import { ENGLISH, ENGLISH_OF_POSITIONS } from './english';
import { Formatter } from './formatter';
import type { Language } from './language';

/** Why a compiled level is lost, with English sentences, if that can be said with no search. */
export function reasonFor(compiled: CompiledLevel): Reason | undefined {
  const explanation = explainLoss(compiled);
  return explanation && inWords(explanation, compiled, ENGLISH_OF_POSITIONS);
}

/**
 * As `reasonFor`, with steps that open with what the losing move took away. It is a function of its
 * own so that a bundle of `solve` and `analyze`, which blame no move, leaves that code out.
 */
export function reasonForMove(
  compiled: CompiledLevel,
  lastMove: () => LastMove | undefined,
): Reason | undefined {
  const explanation = explainLosingMove(compiled, lastMove);
  return explanation && inWords(explanation, compiled, ENGLISH);
}

function inWords(
  explanation: LossExplanation,
  compiled: CompiledLevel,
  language: Language,
): Reason {
  const { level, state = initialState(level) } = compiled;
  const formatter = new Formatter(language, level, { state });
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
