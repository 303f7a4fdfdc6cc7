import { InvalidArgumentError } from 'commander';

/** The word for a measure on the command line. Plain `width` would be taken for the board's. */
export function flagWord(measure: string): string {
  return measure === 'width' ? 'mean-width' : measure.replace(/[A-Z]/g, '-$&').toLowerCase();
}

/** One of `known`, by its word or by its name in JSON. */
export function measureOf<Name extends string>(known: readonly Name[]): (text: string) => Name {
  return (text) => {
    const word = text.trim().toLowerCase();
    const name = known.find((each) => [flagWord(each), each.toLowerCase()].includes(word));
    if (name) return name;
    throw new InvalidArgumentError(`Choose from ${known.map(flagWord).join(', ')}.`);
  };
}
