/** Other words that people reach for. */
const SYNONYMS = new Map([
  ['spinner', 'spin'],
  ['spinning', 'spin'],
  ['stepper', 'steps'],
  ['locked', 'lock'],
  ['direction', 'dir'],
  ['sliding', 'slide'],
  ['shutter', 'shuts'],
]);

/** One letter away from a field, yet plainly meant as they stand. */
const ORDINARY_WORDS = new Set(['skin', 'span', 'look', 'clock', 'win', 'game', 'alt', 'art']);

/** The known field that `key` is most likely a slip for. */
export function fieldMeantBy(key: string, known: readonly string[]): string | undefined {
  const word = key.trim().toLowerCase();
  if (ORDINARY_WORDS.has(word)) return undefined;
  return known.find(
    (field) => SYNONYMS.get(word) === field || isOneSlip(word, field.toLowerCase()),
  );
}

/** Equal but for one letter added, dropped, changed or swapped with the next. */
function isOneSlip(a: string, b: string): boolean {
  let i = 0;
  while (i < a.length && a[i] === b[i]) i++;
  const sameFrom = (inA: number, inB: number) => a.slice(i + inA) === b.slice(i + inB);
  const swapped = a[i] === b[i + 1] && a[i + 1] === b[i] && sameFrom(2, 2);
  return swapped || sameFrom(1, 1) || sameFrom(1, 0) || sameFrom(0, 1);
}
