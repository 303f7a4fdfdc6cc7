import type { Rung } from './verdict';

export function checkBudget<Options extends { readonly budget?: unknown }>(
  options: Options,
): Options {
  const { budget } = options;
  if (budget === undefined || (typeof budget === 'number' && budget >= 0)) return options;
  throw badValue('budget', 'a number of positions', budget);
}

export function checkRung(rung: Rung = 1): Rung {
  if ([1, 2, 3].includes(rung)) return rung;
  throw badValue('rung', '1, 2 or 3', rung);
}

/** Text is quoted, since "2" from a form would otherwise look like the number that was asked for. */
export function badValue(option: string, expected: string, value: unknown): RangeError {
  const found = typeof value === 'string' ? `"${value}"` : value;
  return badOption(option, `expected ${expected}, found ${found}`);
}

export function badOption(option: string, cause: string): RangeError {
  return Object.assign(new RangeError(`${option}: ${cause}`), { code: 'bad-option' });
}
