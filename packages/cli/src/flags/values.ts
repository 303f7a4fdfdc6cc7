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

/** `2..5`, `2..`, `..5`, or a whole number for exactly that. A repeated flag narrows the band. */
export function band(text: string, earlier?: Band): Band {
  const { min, max } = readBand(text);
  if (!earlier) return { min, max };
  const both = {
    min: tighter(Math.max, min, earlier.min),
    max: tighter(Math.min, max, earlier.max),
  };
  if (!isEmpty(both)) return both;
  throw new InvalidArgumentError('No value lies in this band and in the one given before it.');
}

export function bandUpTo(most: number): typeof band {
  return (text, earlier) => {
    const { min, max } = readBand(text);
    if ((max ?? min ?? 0) <= most) return band(text, earlier);
    throw new InvalidArgumentError(`${most === 1 ? 'A share' : 'It'} runs from 0 to ${most}.`);
  };
}

export const shareBand = bandUpTo(1);

function readBand(text: string): Band {
  if (/^\d+$/.test(text)) return { min: Number(text), max: Number(text) };
  const ends = text.split('..');
  const [min, max] = ends.map((end) => (end === '' ? undefined : Number(end)));
  const isWellFormed = ends.length === 2 && ends.every((end) => end === '' || DECIMAL.test(end));
  if (!isWellFormed || (min ?? max) === undefined) {
    throw new InvalidArgumentError('Expected a band such as 0.3..0.5, 0.3.. or ..0.5.');
  }
  if (isEmpty({ min, max })) throw new InvalidArgumentError('The lower end comes first.');
  return { min, max };
}

const isEmpty = ({ min = 0, max = Number.POSITIVE_INFINITY }: Band) => min > max;

function tighter(pick: typeof Math.max, a?: number, b?: number): number | undefined {
  return a === undefined || b === undefined ? (a ?? b) : pick(a, b);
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
