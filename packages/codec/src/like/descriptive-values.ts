// Sensible values for the fields that only describe a level or an arrow, going by the values that
// the sample has for them.
import type { Level } from '@arrow-exodus/core';
import { type DescriptiveKind, isFields } from '@arrow-exodus/core/internal';
import { boardId } from '../board-id';
import { labelFor } from '../label';

const HEX_COLOR = /^#[\da-f]{6}$/i;
/** A hash or a UUID has digits, but they do not count anything. */
const HASH = /^[\da-f-]{8,}$/i;
const LAST_NUMBER = /^(.*?)(\d+)(\D*)$/;

/** The value of a level's field. `own` is the value that the level brings, if any. */
export function levelValue(
  field: string,
  kind: DescriptiveKind,
  samples: readonly unknown[],
  own: unknown,
  { level, number }: { level: Level; number: number },
): unknown {
  const [model] = samples;
  if (kind === 'id') return idFor(samples, own ?? level.id, level, number);
  if (own !== undefined && typeof own === typeof model) return own;
  if (field === 'chapter' && typeof model === 'number') return level.chapter ?? model;
  if (kind === 'number' && !/chapter/i.test(field)) return counted(samples, number) ?? model;
  if (kind !== 'name' || /author/i.test(field)) return usualOf(samples);
  const nameLike = (text: unknown) =>
    /description/i.test(field) ? '' : (level.name ?? counted([text], number) ?? `Level ${number}`);
  if (!isFields(model)) return nameLike(model);
  return Object.fromEntries(Object.entries(model).map(([key, text]) => [key, nameLike(text)]));
}

/** Whether new levels get the sample's value of a field, for want of a better one. */
export function isCopied(field: string, kind: DescriptiveKind | undefined): boolean {
  return /author|chapter/i.test(field) || !['id', 'number', 'name', undefined].includes(kind);
}

/** A level keeps an id that has the sample's pattern. Any other is replaced by its number. */
function idFor(samples: readonly unknown[], own: unknown, level: Level, number: number): unknown {
  const next = counted(samples, number);
  if (next === undefined) return own === undefined ? boardId(level) : String(own);
  const patternOf = (id: unknown) => String(id).replace(/\d+/g, '0');
  const isKept = own !== undefined && !HASH.test(String(own)) && patternOf(own) === patternOf(next);
  if (!isKept) return next;
  return typeof next === 'number' ? Number(own) : String(own);
}

/** The nth value, from 1, of a series such as 1, 2, 3 or `lv_000`, `lv_001`. */
function counted(samples: readonly unknown[], nth: number): number | string | undefined {
  const [model] = samples;
  const [, before, digits, after] = LAST_NUMBER.exec(String(model)) ?? [];
  const isSeries =
    typeof model === 'number' || (typeof model === 'string' && digits && !HASH.test(model));
  if (!isSeries) return undefined;
  const isFromZero = samples.some((value) => Number(LAST_NUMBER.exec(String(value))?.[2]) === 0);
  const count = isFromZero ? nth - 1 : nth;
  if (typeof model === 'number') return count;
  // Only a leading zero shows that the number has a fixed width.
  const width = /^0\d/.test(digits) ? digits.length : 0;
  return before + String(count).padStart(width, '0') + after;
}

/**
 * The values of a field for all of a level's arrows.
 *
 * @param owns by arrow, the value that it brings for this field, if any.
 * @param colors by arrow, its `meta.color`, if any.
 */
export function arrowValues(
  kind: DescriptiveKind,
  samples: readonly unknown[],
  owns: readonly unknown[],
  colors: readonly unknown[],
): unknown[] {
  const [model] = samples;
  const isHex = (value: unknown) => HEX_COLOR.test(String(value));
  const kept = owns.map((own) =>
    typeof own === typeof model && isHex(own) === isHex(model) ? own : undefined,
  );
  if (kind === 'id' || kind === 'name') {
    const taken = new Set(kept);
    const series = samples.slice(0, 2);
    let nth = 0;
    return kept.map((own) => {
      let id = own;
      while (id === undefined || (own === undefined && taken.has(id))) {
        id = counted(series, ++nth) ?? lettered(model, nth);
      }
      return id;
    });
  }
  if (kind !== 'color') {
    const usual = usualOf(samples);
    return kept.map((own) => own ?? usual);
  }
  // Arrows that share a colour in a picture share one here. Others take the sample's in turn.
  const palette = distinct(samples);
  const ours = [...new Set(colors)];
  return kept.map((own, i) => {
    if (own !== undefined) return own;
    if (isHex(model) && isHex(colors[i])) return colors[i];
    return palette[(colors[i] === undefined ? i : ours.indexOf(colors[i])) % palette.length];
  });
}

function lettered(model: unknown, nth: number): string {
  if (!/^[a-z]$/i.test(String(model))) return `arrow${nth}`;
  return model === String(model).toUpperCase()
    ? labelFor(nth - 1).toUpperCase()
    : labelFor(nth - 1);
}

function distinct(values: readonly unknown[]): unknown[] {
  return [...new Map(values.map((value) => [JSON.stringify(value), value])).values()];
}

/** The commonest value. Of lists it is the longest, so that a palette has every colour index. */
function usualOf(values: readonly unknown[]): unknown {
  const weights = new Map<string, number>();
  for (const value of values) {
    const text = JSON.stringify(value);
    weights.set(text, Array.isArray(value) ? value.length : (weights.get(text) ?? 0) + 1);
  }
  return JSON.parse([...weights].sort((a, b) => b[1] - a[1])[0][0]);
}
