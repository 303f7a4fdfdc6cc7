import { InvalidArgumentError, Option } from 'commander';
import { wholeNumber } from './values';

export interface SamplingFlags {
  readonly games?: number;
  readonly seed?: string;
}

const MOST_GAMES = 1_000_000;

/** The options of every command that may estimate a measure. */
export function samplingOptions(): Option[] {
  return [
    new Option('--games <n>', 'sample games in an estimate (default: 100)').argParser(parseGames),
    new Option('--seed <seed>', 'the seed of those games (default: 0)'),
  ];
}

function parseGames(text: string): number {
  const games = wholeNumber(10)(text);
  if (games <= MOST_GAMES) return games;
  throw new InvalidArgumentError('Expected at most 1000000.');
}
