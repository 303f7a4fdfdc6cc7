import type { Fields } from './fields';
import { printable, quote, type Report } from './problem';

/** Other words that people reach for. */
const SYNONYMS = new Map([
  ['spinner', 'spin'],
  ['spinning', 'spin'],
  ['stepper', 'steps'],
  ['locked', 'lock'],
  ['direction', 'dir'],
]);

/** One letter away from a field, yet plainly meant as they stand. */
const ORDINARY_WORDS = new Set(['skin', 'span', 'look', 'clock', 'win', 'game', 'alt', 'art']);

/**
 * Extra fields are allowed, but one that is nearly a known field would change the level in
 * silence if it were dropped. `prefix` is the object's path with its closing dot.
 */
export function checkSpelling(
  json: Fields,
  known: readonly string[],
  prefix: string,
  report: Report,
): void {
  for (const key in json) {
    if (key === 'meta' || known.includes(key)) continue;
    const word = key.trim().toLowerCase();
    if (ORDINARY_WORDS.has(word)) continue;
    const meant = known.find((field) => SYNONYMS.get(word) === field || isOneSlip(word, field));
    if (meant === undefined || json[meant] !== undefined) continue;
    const advice = `did you mean "${meant}"? Data of your own can go under "meta"`;
    report(
      'misspelt-field',
      prefix + printable(key.trim()),
      `unknown field ${quote(key)}: ${advice}`,
    );
  }
}

/** Equal but for one letter added, dropped, changed or swapped with the next. */
function isOneSlip(a: string, b: string): boolean {
  let i = 0;
  while (i < a.length && a[i] === b[i]) i++;
  const sameFrom = (inA: number, inB: number) => a.slice(i + inA) === b.slice(i + inB);
  const swapped = a[i] === b[i + 1] && a[i + 1] === b[i] && sameFrom(2, 2);
  return swapped || sameFrom(1, 1) || sameFrom(1, 0) || sameFrom(0, 1);
}
