import * as v from 'valibot';

/** The shape of a stored JSON object. Its text also carries `version`. */
export interface DocumentFormat<T> {
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, T>;
  /** Brings the unchecked JSON of an earlier version to the present shape. */
  migrate?(json: Record<string, unknown>): unknown;
}

export type Reading<T> = { ok: true; value: T } | { ok: false; cause: 'corrupt' | 'newer' };

const Versioned = v.looseObject({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

/** Reads all of a document or none of it. Never throws. */
export function parseDocument<T>(text: string, format: DocumentFormat<T>): Reading<T> {
  try {
    const json = v.parse(Versioned, JSON.parse(text.trim()));
    if (json.version > format.version) return { ok: false, cause: 'newer' };
    const present = json.version < format.version && format.migrate ? format.migrate(json) : json;
    return { ok: true, value: v.parse(format.schema, present) };
  } catch {
    return { ok: false, cause: 'corrupt' };
  }
}

export function formatDocument<T>(value: T, { version }: DocumentFormat<T>): string {
  return JSON.stringify({ version, ...value });
}
