import { type FlightLevelJson, type FlightState, parseLevel } from '@arrow-exodus/core';
import {
  anyValue,
  badValue,
  checkLists,
  checkOptions,
  checkState,
  oneOf,
} from '@arrow-exodus/core/internal';
import type { Reason } from './flight/explain/reason';
import type { ReasonStep } from './flight/explain/step';
import { CHINESE } from './flight/words/chinese';
import { ENGLISH } from './flight/words/english';
import { Formatter } from './flight/words/formatter';
import type { FlightInput } from './query';

export { MEASURES } from './measure-names';

const LANGUAGES = { en: ENGLISH, zh: CHINESE };
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** Settings for `tellReason`. */
export interface TellOptions {
  /** Default: `en`. */
  readonly language?: keyof typeof LANGUAGES;
  /** The position that is lost. Given it, arrows are named by their cells and not by letters. */
  readonly state?: FlightState;
}

/** A reason in words. */
export interface ToldReason {
  /** The whole of it in one sentence. */
  readonly sentence: string;
  /** One sentence for each of the reason's steps. */
  readonly steps: readonly string[];
  /** For each step, one sentence for each of its `parts`. */
  readonly parts: readonly (readonly string[])[];
  /** What to write on each arrow that the steps call by a letter. Twins share one. */
  readonly letters: readonly { readonly arrow: number; readonly letter: string }[];
}

/**
 * Says why a position is lost, in English or Chinese. The words go with a picture: they call arrows
 * A, B and C, and speak of "the marked wall".
 *
 * @throws `OptionError` if there is no reason or no level, or an option is unknown or has a bad value.
 */
export function tellReason(reason: Reason, input: FlightInput, options?: TellOptions): ToldReason {
  const checks = { language: oneOf(Object.keys(LANGUAGES)), state: anyValue };
  const { language = 'en', state } = checkOptions(options, checks);
  if (!Array.isArray(reason?.arrows) || !Array.isArray(reason.steps)) {
    throw badValue('reason', 'a reason, such as whyDead gives', reason);
  }
  const level = input as FlightLevelJson;
  checkLists(level, 'flight');
  if (state !== undefined) checkState(parseLevel(level), state);
  const moverOf = (arrow: number) => level.arrows[arrow].twin ?? arrow;
  const movers = [...new Set(reason.arrows.map(moverOf))];
  const letterOf = (arrow: number): string | undefined => LETTERS[movers.indexOf(moverOf(arrow))];
  const formatter = new Formatter(LANGUAGES[language], level, state ? { state } : { letterOf });
  const say = (step: ReasonStep) => formatter.step(step) || step.sentence;
  const steps = reason.steps.map(say);
  const parts = reason.steps.map((step) => step.parts?.map(say) ?? []);
  const sentence = formatter.reason(reason) || reason.sentence;
  const named = new Set([...formatter.lettered].map(moverOf));
  const letters = reason.arrows
    .filter((arrow) => named.has(moverOf(arrow)))
    .map((arrow) => ({ arrow, letter: letterOf(arrow) as string }));
  return { sentence, steps, parts, letters };
}
