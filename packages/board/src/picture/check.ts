import type { LevelJson } from '@arrow-exodus/core';
import { piecesOf } from '../geometry/sprites';
import { MARK_KINDS, TONES } from './mark';
import type { PictureOptions } from './pen';
import { themeOf } from './theme';

/** A level of either rule set: parsed, written in code, or as loosely typed as a JSON import. */
export type LevelInput =
  | LevelJson
  | { readonly terrain: readonly string[]; readonly arrows: readonly object[] }
  | { readonly rules: string; readonly radius: number; readonly pieces: readonly object[] };

function checkChoice(name: string, value: unknown, choices: readonly unknown[]): void {
  if (!choices.includes(value))
    throw new RangeError(`${name} must be "${choices.join('" or "')}", not "${value}"`);
}

/** A draft is drawn with its faults, so this refuses only what cannot be drawn at all. */
export function drawable(input: LevelInput, options: PictureOptions): LevelJson {
  const level = input as LevelJson;
  const lists = level?.rules === 'dial' ? [level.pieces] : [level?.terrain, level?.arrows];
  if (!lists.every(Array.isArray)) {
    const advice = typeof level === 'string' ? ': read text with @arrow-exodus/codec first' : '';
    throw new TypeError(`level must have "terrain" and "arrows", or be a dial level${advice}`);
  }
  const { look = 'tiles', state, marks = [], theme } = options;
  const held = state && ('arrows' in state ? state.arrows : state.pieces)?.length;
  const { length } = piecesOf(level);
  if (state && held !== length)
    throw new TypeError(`state is not of this level: it has ${held ?? 0} pieces, not ${length}`);
  checkChoice('look', look, ['tiles', 'lines']);
  themeOf(theme);
  marks.forEach((mark, i) => {
    checkChoice(`marks[${i}].kind`, mark.kind ?? 'ring', MARK_KINDS);
    if (mark.kind !== 'ghost') checkChoice(`marks[${i}].tone`, mark.tone, TONES);
  });
  return level;
}
