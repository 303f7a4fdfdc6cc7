// Every public call checks its options here, because a misspelt one would otherwise give another
// result than was meant, with no word of it.
import { OptionError, type OptionErrorDetails } from './errors';
import { isFields } from './fields';
import { mismatch, printable, quote } from './problem';
import { nearestName } from './spelling';

/** Throws an `OptionError` for a bad value. It never sees an option that was left out. */
export type Check = (value: unknown, option: string) => void;

/** A check for each option, so that the compiler notices one that has none. */
export type Checks<Options> = { readonly [Name in keyof Options]-?: Check };

/**
 * Refuses an option that has no check or fails its check, and returns the options. An option whose
 * value is `undefined` counts as left out.
 *
 * @param path where the options are nested, such as `gates`.
 * @example
 * checkOptions(options, { lives: numberFrom(1), look: oneOf(['tiles', 'lines']) });
 */
export function checkOptions<Options extends object>(
  options: Options | null | undefined,
  checks: Readonly<Record<string, Check>>,
  path?: string,
): Options {
  if (options === undefined || options === null) return {} as Options;
  if (!isFields(options)) throw badValue(path ?? 'options', 'an object', options);
  for (const name of Object.keys(options)) {
    if (options[name] === undefined) continue;
    const option = path ? `${path}.${name}` : name;
    const check = checks[name];
    if (check && !(name in Object.prototype)) check(options[name], option);
    else throw unknownOption(option, name, Object.keys(checks));
  }
  return options;
}

function unknownOption(option: string, name: string, known: string[]): OptionError {
  const { nearest, isClose } = nearestName(name, known);
  const advice = isClose ? `Did you mean "${nearest}"?` : `The options are ${known.join(', ')}.`;
  return new OptionError(printable(option), `unknown option. ${advice}`, { nearest });
}

/** The error for a value that is not what `expected` describes, such as "a list". */
export function badValue(
  option: string,
  expected: string,
  value: unknown,
  details?: OptionErrorDetails,
): OptionError {
  return new OptionError(option, mismatch(expected, value), details);
}

/** A check that passes what `isValid` accepts. */
export function expecting(
  expected: string,
  isValid: (value: unknown) => boolean,
  details?: OptionErrorDetails,
): Check {
  return (value, option) => {
    if (!isValid(value)) throw badValue(option, expected, value, details);
  };
}

/** For an option that the call checks later, once it has the level. */
export const anyValue: Check = () => {};

/** `true` or `false`. */
export const aBoolean = /* @__PURE__ */ expecting('true or false', (v) => typeof v === 'boolean');

/** Text. */
export const aString = /* @__PURE__ */ expecting('text', (v) => typeof v === 'string');

/** A function. */
export const aFunction = /* @__PURE__ */ expecting('a function', (v) => typeof v === 'function');

/** A list. */
export const aList = /* @__PURE__ */ expecting('a list', Array.isArray);

/** A cell, such as `[2, 0]`. */
export const aCell = /* @__PURE__ */ expecting(
  'a cell of two whole numbers',
  (value) => Array.isArray(value) && value.length === 2 && value.every(Number.isInteger),
);

function inRange(noun: string, isKind: (value: unknown) => boolean, min: number, max?: number) {
  return expecting(
    `${noun} from ${min}${max === undefined ? '' : ` to ${max}`}`,
    (value) => isKind(value) && (value as number) >= min && (value as number) <= (max ?? Infinity),
    max === undefined ? { min } : { min, max },
  );
}

/** A number from `min` to `max`. With no `max`, `Infinity` passes too. */
export function numberFrom(min: number, max?: number): Check {
  return inRange('a number', (value) => typeof value === 'number', min, max);
}

/** A whole number from `min` to `max`. */
export function integerFrom(min: number, max?: number): Check {
  return inRange('a whole number', Number.isInteger, min, max);
}

/** One of a few values. */
export function oneOf(choices: readonly unknown[]): Check {
  return (value, option) => {
    if (choices.includes(value)) return;
    const { nearest } = nearestName(String(value), choices.map(String));
    throw badValue(option, `one of ${choices.map(quote).join(', ')}`, value, { nearest });
  };
}

/** A list whose items all pass `check`. */
export function arrayOf(check: Check): Check {
  return (value, option) => {
    aList(value, option);
    for (const item of value as unknown[]) check(item, option);
  };
}

/** Nested options. */
export function objectOf(checks: Readonly<Record<string, Check>>): Check {
  return (value, option) => {
    if (value === null) throw badValue(option, 'an object', value);
    checkOptions(value as object, checks, option);
  };
}
