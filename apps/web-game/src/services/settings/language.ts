import { type Settings, useSettings } from './settings';

export type Language = Settings['language'];

/** A hook that gives the dictionary in the player's language. `en` and `zh` are on it too. */
type TextHook<T> = (() => T) & Readonly<Record<Language, T>>;

/**
 * Pairs a feature's English dictionary with its Chinese one, which must have the same shape. A
 * dictionary lives beside its feature, and so loads with it.
 */
export function defineText<T>(en: T, zh: NoInfer<T>): TextHook<T> {
  const both = { en, zh };
  // biome-ignore lint/correctness/noComponentHookFactories: called once a module, never in a render
  const useText = () => both[useLanguage()];
  return Object.assign(useText, both);
}

export function useLanguage(): Language {
  return useSettings().language;
}

/** English only: `plural(2, 'move')` is "2 moves". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
