/** Controls, line separators, marks that reorder text, and the signs of a broken encoding. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029\ufffd]/gu;

/** One line with nothing that a terminal would act on. JSON stays JSON, with the same value. */
export function printable(line: string): string {
  return line.replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
