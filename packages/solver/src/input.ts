export function checkBudget<Options extends { readonly budget?: unknown }>(
  options: Options,
): Options {
  const { budget } = options;
  if (budget === undefined || (typeof budget === 'number' && budget >= 0)) return options;
  throw badOption('budget', `expected a number of positions, found ${budget}`);
}

export function badOption(option: string, cause: string): RangeError {
  return Object.assign(new RangeError(`${option}: ${cause}`), { code: 'bad-option' });
}
