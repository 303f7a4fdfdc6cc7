import { badGrid, FENCE, type Line } from './lines';

/** Controls, line separators, marks that reorder text, and the signs of a broken encoding. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029\ufffd]/gu;
const LONGEST_EXCERPT = 40;

/** Text as a JSON string that is safe to print. */
export function quoted(text: string): string {
  return JSON.stringify(text).replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function shortened(text: string): string {
  return text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT)}…` : text;
}

/** The start of a user's text, for a message. */
export function excerpt(text: string): string {
  return quoted(shortened(text));
}

/** Text as it stands, or in quotes where it would not read back the same. */
export function quotedIfNeeded(text: string): string {
  const isPlain = text !== '' && text === text.trim() && quoted(text) === `"${text}"`;
  return isPlain && !text.endsWith(FENCE) ? text : quoted(text);
}

export function unquoted(text: string, line: Line): string {
  if (!/^".*"$/.test(text)) return text;
  try {
    return JSON.parse(text);
  } catch {
    throw badGrid(line, 'bad-quotes', `${excerpt(text)} is in quotes, but is not a JSON string`, {
      found: shortened(text),
    });
  }
}
