import { descriptiveKindOf } from './descriptive-fields';
import { type Fields, isFields, isGiven, isIntegerFrom, isUsed } from './fields';
import type { LevelInfo, UnknownField, Writable } from './level';
import { badType, printable, quote, type Report } from './problem';
import { fieldMeantBy } from './spelling';
import { VARIANTS } from './variant';

export type Format = 1 | 2;

interface Vocabulary {
  /** Format 1's fields. A slip of one is an error, as dropping it would change the level. */
  readonly format1: readonly string[];
  /** What format 2 adds. */
  readonly format2?: readonly string[];
  /** Fields that never change play. */
  readonly notes?: readonly string[];
}

const LEVEL_NOTES = ['id', 'chapter', 'tutorial', 'meta', 'unknownFields', '$schema'];

const FIELDS = {
  flight: {
    format1: ['format', 'rules', 'name', 'terrain', 'arrows'],
    format2: ['oneUse', 'gates', 'variant'],
    notes: LEVEL_NOTES,
  },
  arrow: {
    format1: ['at', 'dir', 'spin', 'steps', 'tail', 'twin', 'lock'],
    format2: ['key', 'slide'],
    notes: ['meta'],
  },
  gate: { format1: [], format2: ['at', 'key', 'shuts'] },
  variant: { format1: [], format2: VARIANTS },
  dial: { format1: ['format', 'rules', 'name', 'radius', 'pieces'], notes: LEVEL_NOTES },
  piece: { format1: ['cells', 'dir'], notes: ['meta'] },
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

/** A level with only the fields that both rule sets have. */
export function readHeader(
  json: Fields,
  rules: 'flight' | 'dial',
  own: OwnFields,
  report: Report,
): LevelInfo {
  const meta = own.metaOf(json, rules, '', report);
  const level = { format: 1, rules } as Writable<LevelInfo>;
  for (const field of ['name', 'id'] as const) {
    const value = json[field];
    if (typeof value === 'string' || typeof value === 'number') level[field] = String(value);
    else if (isGiven(value)) badType(field, 'text', value, report);
  }
  if (isIntegerFrom(0, json.chapter)) level.chapter = json.chapter;
  if (typeof json.tutorial === 'boolean') level.tutorial = json.tutorial;
  if (meta !== undefined) level.meta = meta;
  return level;
}

function isKnown(
  json: Fields,
  key: string,
  { format1, format2, notes }: Vocabulary,
  format: Format,
) {
  if (format1.includes(key)) return true;
  // Other games use these two names for their own ends; then they are extra fields like any other.
  if (key === 'chapter' && isGiven(json[key]) && !isIntegerFrom(0, json[key])) return false;
  if (key === 'tutorial' && isGiven(json[key]) && typeof json[key] !== 'boolean') return false;
  return notes?.includes(key) || (format === 2 && format2?.includes(key));
}

/** Sorts the fields of one level that play does not read, and lists those that may be rules. */
export class OwnFields {
  readonly format: Format;
  readonly #ignoreFields: readonly string[];
  readonly #unknown = new Map<string, UnknownField>();

  constructor(format: Format, ignoreFields: readonly string[]) {
    this.format = format;
    this.#ignoreFields = ignoreFields;
  }

  /**
   * An object's `meta`, with the maker's own fields added to it. Format 2 allows none. Format 1
   * allows any but a slip of one of its own. `prefix` is the object's path with its closing dot.
   */
  metaOf(json: Fields, thing: Thing, prefix: string, report: Report): unknown {
    const vocabulary: Vocabulary = FIELDS[thing];
    let own: [string, unknown][] | undefined;
    for (const field in json) {
      const value = json[field];
      if (isKnown(json, field, vocabulary, this.format) || value === undefined) continue;
      const { format1, format2 = [] } = vocabulary;
      const isOpen = this.format === 1;
      const needsFormat2 = format2.includes(field);
      // A `variant` whose switches are all off says nothing either.
      if (needsFormat2 && !(isFields(value) ? Object.values(value) : [value]).some(isUsed))
        continue;
      own ??= [];
      own.push([field, value]);
      const isHarmless =
        this.#ignoreFields.includes(field) || descriptiveKindOf(field, value, prefix === '');
      if (isOpen && isHarmless) continue;

      const meant = fieldMeantBy(field, isOpen ? format1 : [...format1, ...format2]);
      const isSlip = meant !== undefined && json[meant] === undefined;
      if (isOpen && !isSlip) {
        if (saysSomething(value)) this.#note({ field, path: prefix + field, needsFormat2 });
      } else {
        const advice = isSlip ? `did you mean "${meant}"?` : 'format 2 allows no others.';
        report(
          isSlip ? 'misspelt-field' : 'unknown-field',
          prefix + printable(field.trim()),
          `unknown field ${quote(field)}: ${advice} Data of your own can go under "meta"`,
        );
      }
    }
    return own ? metaWith(json.meta, Object.fromEntries(own)) : json.meta;
  }

  /** The level's `unknownFields`: those met so far, and those that an earlier reading listed. */
  unknownIn({ unknownFields: listed }: Fields, report: Report) {
    if (Array.isArray(listed) && listed.every((item) => typeof item?.field === 'string')) {
      for (const item of listed) this.#note(item);
    } else if (isGiven(listed)) {
      report('bad-type', 'unknownFields', 'expected a list such as [{"field": "obstacles"}]');
    }
    const unknownFields = [...this.#unknown.values()];
    return unknownFields.length > 0 && { unknownFields };
  }

  #note({ field, path = field, needsFormat2 = false }: UnknownField): void {
    if (this.#ignoreFields.includes(field) || this.#unknown.has(field)) return;
    this.#unknown.set(field, { field, path, needsFormat2 });
  }
}

/** `null` and an empty list hold no rule. `false` may switch one off. */
export function saysSomething(value: unknown): boolean {
  return value === false || isUsed(value);
}

/** Adds fields to a `meta`. One that has no room for them goes beside them, so nothing is lost. */
export function metaWith(meta: unknown, own: Fields): unknown {
  const names = Object.keys(own);
  if (names.length === 0) return meta;
  if (meta === undefined) return own;
  const hasRoom = isFields(meta) && !Object.keys(meta).some((name) => names.includes(name));
  return hasRoom ? { ...meta, ...own } : { ...own, meta };
}
