// Core refuses a field that looks like a slip for one of its own, unless that one is there too.
// These patterns say the same in a schema, and the tests hold the two equal.

const SYNONYMS: Readonly<Record<string, readonly string[] | undefined>> = {
  spin: ['spinner', 'spinning'],
  steps: ['stepper'],
  lock: ['locked'],
  dir: ['direction'],
};
/** `name` in another letter case is a descriptive field. */
const ORDINARY_WORDS = ['name', 'skin', 'span', 'look', 'clock', 'win', 'game', 'alt', 'art'];

/** A schema's patterns take no flags. */
export function inAnyCase(pattern: string): string {
  return pattern.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
}

export function anyWordOf(words: readonly string[]): string {
  return `^\\s*(?:${inAnyCase(words.join('|'))})\\s*$`;
}

export const ORDINARY = anyWordOf(ORDINARY_WORDS);

/** Matches the field with one letter added, dropped, changed or swapped with the next. */
export function slipsOf(field: string): string {
  const edits = [...field].flatMap((letter, i) => {
    const [before, after] = [field.slice(0, i), field.slice(i + 1)];
    const swapped = after ? [before + after[0] + letter + after.slice(1)] : [];
    return [`${before}(?:.?|.${letter})${after}`, ...swapped];
  });
  return anyWordOf([...edits, `${field}.`, ...(SYNONYMS[field] ?? [])]);
}
