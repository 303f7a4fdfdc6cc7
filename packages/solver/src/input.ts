import type { Rung } from './verdict';

export function checkBudget<Options extends { readonly budget?: unknown }>(
  options: Options,
): Options {
  const { budget } = options;
  if (budget === undefined || (typeof budget === 'number' && budget >= 0)) return options;
  throw badOption('budget', `expected a number of positions, found ${budget}`);
}

export function checkRung(rung: Rung = 1): Rung {
  if ([1, 2, 3].includes(rung)) return rung;
  throw badOption('rung', `expected 1, 2 or 3, found ${rung}`);
}

export function badOption(option: string, cause: string): RangeError {
  return Object.assign(new RangeError(`${option}: ${cause}`), { code: 'bad-option' });
}
