/** The label for a count from 0, like a spreadsheet's columns: a to z, then aa, ab, and so on. */
export function labelFor(index: number): string {
  const letter = String.fromCharCode(97 + (index % 26));
  return index < 26 ? letter : labelFor(Math.floor(index / 26) - 1) + letter;
}
