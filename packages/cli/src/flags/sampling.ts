import type { Level } from '@arrow-exodus/core';
import { InvalidArgumentError, Option } from 'commander';
import { wholeNumber } from './values';

export interface SamplingFlags {
  readonly games?: number;
  readonly seed?: string;
}

const MOST_GAMES = 1_000_000;

/** The options of every command that may estimate a measure. */
export function samplingOptions(usual = '100'): Option[] {
  return [
    new Option('--games <n>', `sample games in an estimate (default: ${usual})`).argParser(
      parseGames,
    ),
    new Option('--seed <seed>', 'the seed of those games (default: 0)'),
  ];
}

function parseGames(text: string): number {
  const games = wholeNumber(10)(text);
  if (games <= MOST_GAMES) return games;
  throw new InvalidArgumentError('Expected at most 1000000.');
}

const QUICK = { arrows: 32, positions: 200_000 };

/**
 * A full count of a large board takes seconds to fail. Where an estimate can take its place, and no
 * budget was asked for, this is the smaller one to try.
 */
export function quickBudget(level: Level): number | undefined {
  return level.rules === 'flight' && level.arrows.length > QUICK.arrows
    ? QUICK.positions
    : undefined;
}
