import { type FlightLevel, parseLevel } from '@arrow-exodus/core';

/** For the functions that have no meaning on a dial board, where no move can lose. */
export function parseFlight(json: unknown, caller: string): FlightLevel {
  const level = parseLevel(json);
  if (level.rules !== 'flight')
    throw badOption('level', `${caller} takes a flight level, not a dial one`);
  return level;
}

export function checkBudget<Options extends { readonly budget?: number }>(
  options: Options,
): Options {
  const { budget } = options;
  if (budget === undefined || (typeof budget === 'number' && budget >= 0)) return options;
  throw badOption('budget', `expected a number of positions, found ${budget}`);
}

export function badOption(option: string, cause: string): RangeError {
  return Object.assign(new RangeError(`${option}: ${cause}`), { code: 'bad-option' });
}
