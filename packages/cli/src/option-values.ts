import type { Band } from '@arrow-exodus/generator';
import { InvalidArgumentError, Option } from 'commander';

const DECIMAL = /^(\d+(\.\d+)?|\.\d+)(e\d+)?$/;

export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    const value = DECIMAL.test(text) ? Number(text) : Number.NaN;
    if (Number.isSafeInteger(value) && value >= least) return value;
    throw new InvalidArgumentError(`Expected a whole number from ${least}.`);
  };
}

export function decimal(text: string): number {
  if (DECIMAL.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected a number such as 0.9.');
}

/** `2..5`, `2..`, `..5`, or a whole number for exactly that. */
export function band(text: string): Band {
  if (/^\d+$/.test(text)) return { min: Number(text), max: Number(text) };
  const ends = text.split('..');
  const [min, max] = ends.map((end) => (end === '' ? undefined : Number(end)));
  const isWellFormed = ends.length === 2 && ends.every((end) => end === '' || DECIMAL.test(end));
  if (!isWellFormed || (min ?? max) === undefined) {
    throw new InvalidArgumentError('Expected a band such as 0.3..0.5, 0.3.. or ..0.5.');
  }
  if (min !== undefined && max !== undefined && min > max) {
    throw new InvalidArgumentError('The lower end comes first.');
  }
  return { min, max };
}

export function shareBand(text: string): Band {
  const { min, max } = band(text);
  if ((max ?? min ?? 0) <= 1) return { min, max };
  throw new InvalidArgumentError('A share runs from 0 to 1.');
}

/** A list with commas, each item one of `known`, or `none`. */
export function listOf<Item extends string>(known: readonly Item[]): (text: string) => Item[] {
  return (text) =>
    (text === 'none' ? [] : text.split(',')).map((word) => {
      const item = known.find((name) => name.toLowerCase() === word.trim().toLowerCase());
      if (item) return item;
      throw new InvalidArgumentError(`Choose from ${known.join(', ')}.`);
    });
}

export function budgetOption(): Option {
  const help = 'most positions to visit for each level (default: what fits in 1 GB)';
  return new Option('--budget <positions>', help).argParser(wholeNumber(1));
}

export function rulesOption(): Option {
  return new Option('--rules <rules>', 'the rule set')
    .choices(['flight', 'dial'])
    .default('flight');
}
