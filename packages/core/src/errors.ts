/**
 * An error with a `code`. Callers test the code and not the class, because a program that mixes
 * `import` and `require` loads every class twice.
 */
export function codedError(
  code: string,
  message: string,
  Kind: ErrorConstructor = RangeError,
): Error & { readonly code: string } {
  return Object.assign(new Kind(message), { code });
}

/** The facts of an `OptionError` beyond the option's name. */
export interface OptionErrorDetails {
  /** For an unknown option or choice, the known one that is spelt most like it. */
  readonly nearest?: string;
  /** For a number out of range, the least that is allowed. */
  readonly min?: number;
  /** For a number out of range, the most that is allowed. */
  readonly max?: number;
}

/** Thrown by any call for an option or argument that is unknown or has a bad value. */
export class OptionError extends RangeError implements OptionErrorDetails {
  readonly code = 'bad-option';
  /** The option at fault, with its path if it is nested, such as `gates.width.min`. */
  readonly option: string;
  /** What is wrong: the message without the option's name. */
  readonly detail: string;
  declare readonly nearest?: string;
  declare readonly min?: number;
  declare readonly max?: number;

  constructor(option: string, detail: string, details?: OptionErrorDetails) {
    super(`${option}: ${detail}`);
    this.option = option;
    this.detail = detail;
    Object.assign(this, details);
  }
}

/** The error for a `state` that no play of the level could lead to. */
export function notOfLevel(): OptionError {
  return new OptionError('state', 'it is not a state of this level');
}
