import { type Cell, formatOf, type LevelJson, VARIANTS } from '@arrow-exodus/core';
import type { Mask } from '@arrow-exodus/generator';
import type { Rules } from '../../../services/levels/campaigns';
import { type FilePlace, type Origin, originOf, underItsGamesRules } from './origin';

/** A level without its name and id. It can always be shown and edited, but need not be valid. */
export type Sketch = LevelJson;

/** A level in the making. */
export interface Draft {
  /** Saving replaces the entry of My Levels that has the same id. */
  readonly id: string;
  /** Apart from the sketch, so that typing a name does not measure the level again. */
  readonly name: string;
  readonly sketch: Sketch;
  /** Cells that "make this harder" and Fill leave alone. */
  readonly pins: readonly Cell[];
  /** The silhouette for "fill this shape", as large as the terrain. It is no part of the level. */
  readonly shape?: Mask;
  /** Set for a level that was opened from a maker's own file. */
  readonly origin?: Origin;
}

/** What ties a draft to its entry in My Levels. */
export type Label = Pick<Draft, 'id' | 'name'>;

/** Beyond these sizes the formats still work, but drawing stops being smooth. */
export const LONGEST_SIDE = 100;
export const LONGEST_RADIUS = 20;
/** For a name that is typed. One that is imported is kept whole. */
export const LONGEST_NAME = 80;

const BLANK_SKETCHES: Record<Rules, Sketch> = {
  flight: { rules: 'flight', terrain: Array(7).fill('.......'), arrows: [] },
  dial: { rules: 'dial', radius: 3, pieces: [] },
};

/** `crypto.randomUUID` is missing from pages served over plain HTTP. */
export function freshId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join('');
}

export function blankDraft(rules: Rules): Draft {
  return draftOf(BLANK_SKETCHES[rules]);
}

/** A new draft from a level. A copy is no campaign level, so it drops the id and the chapter. */
export function draftOf(level: LevelJson): Draft {
  return { id: freshId(), name: level.name ?? '', sketch: sketchOf(level), pins: [] };
}

/** A new draft from a valid level in a maker's own file. */
export function draftFromFile(level: LevelJson, place: FilePlace): Draft {
  return { ...draftOf(underItsGamesRules(level, place)), origin: originOf(level, place) };
}

/** The one form of a sketch: no field that says nothing, and `format` only where it must be 2. */
export function sketchOf(level: LevelJson): Sketch {
  const { meta, unknownFields } = level;
  const own = { ...(meta !== undefined && { meta }), ...(unknownFields?.[0] && { unknownFields }) };
  if (level.rules === 'dial') {
    return { rules: 'dial', radius: level.radius, pieces: level.pieces, ...own };
  }
  const { terrain, arrows, oneUse, gates } = level;
  const variants = VARIANTS.filter((name) => level.variant?.[name]);
  return {
    ...(formatOf(level) === 2 && { format: 2 }),
    rules: 'flight',
    terrain,
    arrows,
    ...(oneUse?.length ? { oneUse } : {}),
    ...(gates?.length ? { gates } : {}),
    ...(variants[0] && { variant: Object.fromEntries(variants.map((name) => [name, true])) }),
    ...own,
  };
}

export function levelOf({ name, sketch, origin }: Draft): LevelJson {
  const info = Object.entries(origin?.info ?? {}).filter(([, value]) => value !== undefined);
  return {
    format: 1,
    ...Object.fromEntries(info),
    ...(name.trim() && { name: name.trim() }),
    ...sketch,
  };
}

export function rulesOf(sketch: Sketch): Rules {
  return sketch.rules ?? 'flight';
}

export function isUntouched({ sketch, shape, pins }: Draft): boolean {
  return !shape && pins.length === 0 && isSame(sketch, BLANK_SKETCHES[rulesOf(sketch)]);
}

/** Whether two drafts hold the same work, whatever their names. */
export const isSameDrawing = (a: Draft, b: Draft) =>
  isSame(a.sketch, b.sketch) && isSame(a.shape, b.shape) && isSame(a.pins, b.pins);

export function fitsDesigner(sketch: Sketch): boolean {
  if (sketch.rules === 'dial') return sketch.radius <= LONGEST_RADIUS;
  return Math.max(sketch.terrain.length, sketch.terrain[0].length) <= LONGEST_SIDE;
}

/** Equality of plain data, whatever the order of its keys. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  const keys = new Set([...Object.keys(a), ...Object.keys(b)]);
  return [...keys].every((key) => isSame(Reflect.get(a, key), Reflect.get(b, key)));
}
