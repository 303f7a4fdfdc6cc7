/** Other words that people reach for. */
const SYNONYMS: Record<string, string> = {
  spinner: 'spin',
  spinning: 'spin',
  stepper: 'steps',
  locked: 'lock',
  direction: 'dir',
  sliding: 'slide',
  shutter: 'shuts',
};

/** One letter away from a field, yet plainly meant as they stand. */
const ORDINARY_WORDS = ['skin', 'span', 'look', 'clock', 'win', 'game', 'alt', 'art'];

/** The known field that `key` is most likely a slip for. */
export function fieldMeantBy(key: string, known: readonly string[]): string | undefined {
  const word = key.trim().toLowerCase();
  if (ORDINARY_WORDS.includes(word)) return undefined;
  return known.find((field) => SYNONYMS[word] === field || isOneSlip(word, field.toLowerCase()));
}

/** Equal but for one edit. Lengths are compared first, as a level may have a field on every arrow. */
function isOneSlip(a: string, b: string): boolean {
  return Math.abs(a.length - b.length) <= 1 && editDistance(a, b) <= 1;
}

/** The name at the least edit distance from `word`, and whether `word` may be a slip for it. */
export function nearestName(word: string, names: readonly string[]) {
  const typed = word.slice(0, 40).toLowerCase();
  const distances = names.map((name) => editDistance(typed, name.toLowerCase()));
  const least = Math.min(...distances);
  const nearest: string | undefined = names[distances.indexOf(least)];
  return { nearest, isClose: least <= Math.max(2, typed.length / 2) };
}

/** Optimal string alignment: the fewest letters to add, drop, change or swap with the next. */
function editDistance(a: string, b: string): number {
  const rows = [[...Array(b.length + 1).keys()]];
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const isSwap = i > 0 && j > 0 && a[i] === b[j - 1] && a[i - 1] === b[j];
      const changed = isSwap ? rows[i - 1][j - 1] : rows[i][j];
      row.push(a[i] === b[j] ? rows[i][j] : 1 + Math.min(row[j], rows[i][j + 1], changed));
    }
    rows.push(row);
  }
  return rows[a.length][b.length];
}
