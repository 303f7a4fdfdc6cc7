import { type Fields, isFields, isGiven, isIntegerFrom, isUsed } from './fields';
import { printable, quote, type Report } from './problem';
import { fieldMeantBy } from './spelling';
import { VARIANTS } from './variant';

export type Format = 1 | 2;

interface Vocabulary {
  /** Format 1's fields. A slip of one is an error, as dropping it would change the level. */
  readonly first: readonly string[];
  /** What format 2 adds. */
  readonly second?: readonly string[];
  /** Fields that never change play. */
  readonly notes?: readonly string[];
}

const LEVEL_NOTES = ['id', 'chapter', 'tutorial', 'meta', '$schema'];

const FIELDS = {
  flight: {
    first: ['format', 'rules', 'name', 'terrain', 'arrows'],
    second: ['oneUse', 'gates', 'variant'],
    notes: LEVEL_NOTES,
  },
  arrow: {
    first: ['at', 'dir', 'spin', 'steps', 'tail', 'twin', 'lock'],
    second: ['key', 'slide'],
    notes: ['meta'],
  },
  gate: { first: [], second: ['at', 'key', 'shuts'] },
  variant: { first: [], second: VARIANTS },
  dial: { first: ['format', 'rules', 'name', 'radius', 'pieces'], notes: LEVEL_NOTES },
  piece: { first: ['cells', 'dir'], notes: ['meta'] },
} satisfies Record<string, Vocabulary>;

type Thing = keyof typeof FIELDS;

/** Nothing for a format that this release cannot read. */
export function statedFormat({ format }: Fields): Format | undefined {
  if (!isGiven(format) || format === 1 || format === '1') return 1;
  return format === 2 || format === '2' ? 2 : undefined;
}

export function statedRules({ rules, pieces, arrows }: Fields): unknown {
  if (typeof rules === 'string') return rules.toLowerCase();
  return rules ?? (pieces && !arrows ? 'dial' : 'flight');
}

function isKnown(json: Fields, key: string, { first, second, notes }: Vocabulary, format: Format) {
  if (first.includes(key)) return true;
  // Other games use these two names for their own ends; then they are extra fields like any other.
  if (key === 'chapter' && isGiven(json[key]) && !isIntegerFrom(0, json[key])) return false;
  if (key === 'tutorial' && isGiven(json[key]) && typeof json[key] !== 'boolean') return false;
  return notes?.includes(key) || (format === 2 && second?.includes(key));
}

/**
 * Format 2 allows no extra field. Format 1 allows any but a slip of one of its own. `prefix` is
 * the object's path with its closing dot.
 */
export function checkFields(
  json: Fields,
  thing: Thing,
  prefix: string,
  format: Format,
  report: Report,
): void {
  const vocabulary: Vocabulary = FIELDS[thing];
  for (const key in json) {
    if (isKnown(json, key, vocabulary, format) || json[key] === undefined) continue;
    const { first, second = [] } = vocabulary;
    const meant = fieldMeantBy(key, format === 1 ? first : [...first, ...second]);
    const isSlip = meant !== undefined && json[meant] === undefined;
    if (!isSlip && format === 1) continue;
    const advice = isSlip ? `did you mean "${meant}"?` : 'format 2 allows no others.';
    report(
      isSlip ? 'misspelt-field' : 'unknown-field',
      prefix + printable(key.trim()),
      `unknown field ${quote(key)}: ${advice} Data of your own can go under "meta"`,
    );
  }
}

/** A field that `parseLevel` drops. */
export interface UnknownField {
  readonly field: string;
  /** Its first place, such as `arrows[3].needsKey`. */
  readonly path: string;
  /** Whether it would count in a level with `"format": 2`. */
  readonly needsFormat2: boolean;
}

/**
 * The fields of level JSON that have no effect on the parsed level, each name once. Any of them
 * may be a rule of another game, so a tool that judges levels should pass them on.
 */
export function unknownFields(json: unknown): UnknownField[] {
  if (!isFields(json)) return [];
  const format = statedFormat(json) ?? 1;
  const found = new Map<string, UnknownField>();
  function look(fields: unknown, thing: Thing, prefix: () => string): void {
    if (!isFields(fields)) return;
    const vocabulary: Vocabulary = FIELDS[thing];
    for (const field in fields) {
      if (isKnown(fields, field, vocabulary, format) || found.has(field)) continue;
      const needsFormat2 = Boolean(vocabulary.second?.includes(field));
      if (needsFormat2 ? !isUsed(fields[field]) : fields[field] === undefined) continue;
      found.set(field, { field, path: prefix() + field, needsFormat2 });
    }
  }
  const isDial = statedRules(json) === 'dial';
  const list = isDial ? 'pieces' : 'arrows';
  look(json, isDial ? 'dial' : 'flight', () => '');
  const movers: unknown = json[list];
  if (Array.isArray(movers)) {
    for (let i = 0; i < movers.length; i++) {
      look(movers[i], isDial ? 'piece' : 'arrow', () => `${list}[${i}].`);
    }
  }
  return [...found.values()];
}
