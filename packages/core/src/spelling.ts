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

/** The name at the least edit distance from `word`, and whether `word` may be a slip for it. */
export function nearestName(word: string, names: readonly string[]) {
  const typed = word.slice(0, 40).toLowerCase();
  const distances = names.map((name) => editDistance(typed, name.toLowerCase()));
  const least = Math.min(...distances);
  const nearest: string | undefined = names[distances.indexOf(least)];
  return { nearest, isClose: least <= Math.max(2, typed.length / 2) };
}

/** Levenshtein distance: the fewest letters to add, drop or change. */
function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + (a[i] === b[j] ? 0 : 1)));
    }
    row = next;
  }
  return row[b.length];
}
