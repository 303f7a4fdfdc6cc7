import * as v from 'valibot';

type Json = Record<string, unknown>;

/** The shape of a stored JSON object. Its text also carries `version`. */
export interface DocumentFormat<T> {
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, T>;
  /** Stands in for a field that is damaged. Without it, any damage refuses the whole document. */
  readonly empty?: T;
  /** Brings the unchecked JSON of an earlier version to the present shape. */
  migrate?(json: Json): Json;
  /** Mends, in a damaged document, what would be too much to drop whole. */
  repair?(json: Json): Json;
}

export type Reading<T> =
  /** If `isDamaged`, the value holds only the parts that were sound. */
  { ok: true; value: T; isDamaged: boolean } | { ok: false; cause: 'corrupt' | 'newer' };

const Versioned = v.looseObject({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

/**
 * Follows a fault's path through the empty document. The first step that it lacks is an item of a
 * list or a table, which is dropped. A fault in a field that it has resets the field.
 */
function removeFault(path: readonly v.IssuePathItem[], empty: unknown): void {
  const [{ input, key, value }, ...rest] = path as v.ObjectPathItem[];
  const standIn = Object.hasOwn(empty as Json, key) ? (empty as Json)[key] : undefined;
  if (Array.isArray(input)) {
    // An earlier fault in the same item has dropped it already.
    if (input[Number(key)] === value) input.splice(Number(key), 1);
  } else if (standIn === undefined) delete input[key];
  else if (rest.length > 0) removeFault(rest, standIn);
  else input[key] = structuredClone(standIn);
}

/** Reads every sound part of a document. Never throws. */
export function parseDocument<T>(text: string, format: DocumentFormat<T>): Reading<T> {
  const { version, schema, empty, migrate, repair } = format;
  try {
    const stored = v.parse(Versioned, JSON.parse(text.trim()));
    if (stored.version > version) return { ok: false, cause: 'newer' };
    const json = stored.version < version && migrate ? migrate(stored) : stored;
    const whole = v.safeParse(schema, json);
    if (whole.success) return { ok: true, value: whole.output, isDamaged: false };
    // With none of the fields, it is some other document and not a damaged one.
    if (!Object.keys(empty ?? {}).some((key) => key in stored))
      return { ok: false, cause: 'corrupt' };
    const mended = repair?.(json) ?? json;
    // Going backwards keeps the places of a list's earlier items.
    const faults = v.safeParse(schema, mended).issues?.toReversed() ?? [];
    for (const { path = [] } of faults) removeFault(path, empty);
    return { ok: true, value: v.parse(schema, mended), isDamaged: true };
  } catch {
    return { ok: false, cause: 'corrupt' };
  }
}

export function formatDocument<T>(value: T, { version }: DocumentFormat<T>): string {
  return JSON.stringify({ version, ...value });
}
