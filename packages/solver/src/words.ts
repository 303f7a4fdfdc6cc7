import type { FlightLevelJson, FlightState } from '@arrow-exodus/core';
import type { Reason } from './flight/explain/reason';
import { CHINESE } from './flight/words/chinese';
import { ENGLISH } from './flight/words/english';
import { Formatter } from './flight/words/formatter';
import type { FlightInput } from './query';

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
  /** What to write on each arrow that the steps call by a letter. Twins share one. */
  readonly letters: readonly { readonly arrow: number; readonly letter: string }[];
}

/**
 * Says why a position is lost, in English or Chinese. The words go with a picture: they call arrows
 * A, B and C, and speak of "the marked wall".
 *
 * @throws `RangeError` for a language that it does not have.
 */
export function tellReason(
  reason: Reason,
  input: FlightInput,
  { language = 'en', state }: TellOptions = {},
): ToldReason {
  if (!Object.hasOwn(LANGUAGES, language)) {
    throw new RangeError(`no words for the language ${JSON.stringify(language)}: use "en" or "zh"`);
  }
  const level = input as FlightLevelJson;
  const moverOf = (arrow: number) => level.arrows[arrow].twin ?? arrow;
  const movers = [...new Set(reason.arrows.map(moverOf))];
  const letterOf = (arrow: number): string | undefined => LETTERS[movers.indexOf(moverOf(arrow))];
  const formatter = new Formatter(LANGUAGES[language], level, state ? { state } : { letterOf });
  const steps = reason.steps.map((step) => formatter.step(step) || step.sentence);
  const sentence = formatter.reason(reason) || reason.sentence;
  const named = new Set([...formatter.lettered].map(moverOf));
  const letters = reason.arrows
    .filter((arrow) => named.has(moverOf(arrow)))
    .map((arrow) => ({ arrow, letter: letterOf(arrow) as string }));
  return { sentence, steps, letters };
}
