import { unknownFields } from '@arrow-exodus/core';

/** Part of the result of a call that takes level JSON. */
export interface Ignoring {
  /** What had no effect, such as a field that may be another game's rule. Absent if nothing. */
  readonly ignored?: readonly string[];
}

/** The unknown fields of level JSON, then `options`, to spread into a result. */
export function ignoredIn(json: unknown, options: readonly string[] = []): Ignoring {
  const ignored = [...unknownFields(json).map(({ field }) => field), ...options];
  return ignored.length > 0 ? { ignored } : {};
}
