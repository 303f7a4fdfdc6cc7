/** The word for a measure on the command line. Plain `width` would be taken for the board's. */
export function flagWord(measure: string): string {
  return measure === 'width' ? 'mean-width' : measure.replace(/[A-Z]/g, '-$&').toLowerCase();
}
