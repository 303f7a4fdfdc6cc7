import type { DialState, FlightState, LevelJson, State } from '@arrow-exodus/core';
import {
  aBoolean,
  aFunction,
  anyValue,
  arrayOf,
  type Check,
  type Checks,
  checkOptions,
  codedError,
  type Fields,
  notOfLevel,
  objectOf,
  oneOf,
} from '@arrow-exodus/core/internal';
import { piecesOf } from '../geometry/sprites';
import { MARK_KINDS, TONES } from './mark';
import type { PictureOptions } from './pen';
import { THEMES } from './theme';

/** A level of either rule set: parsed, written in code, or as loosely typed as a JSON import. */
export type LevelInput =
  | LevelJson
  | { readonly terrain: readonly string[]; readonly arrows: readonly object[] }
  | { readonly rules: string; readonly radius: number; readonly pieces: readonly object[] };

const aTone = oneOf(TONES);
const MARK_FIELDS = [
  'tone',
  'cell',
  'cells',
  'piece',
  'label',
  'flight',
  'pose',
  'x',
  'y',
  'width',
  'height',
];
const MARK_CHECKS = { kind: oneOf(MARK_KINDS), ...anyValues(MARK_FIELDS) };

/** The checks of the options that say how a board looks, whatever its position. */
export const LOOK_CHECKS = {
  look: oneOf(['tiles', 'lines']),
  theme: aPreset(THEMES),
  colorOf: aFunction,
  shaped: aBoolean,
};

export const PICTURE_CHECKS: Checks<PictureOptions> = {
  ...LOOK_CHECKS,
  state: anyValue,
  marks: arrayOf((mark) => {
    const { kind, tone } = checkOptions(mark as Fields, MARK_CHECKS, 'marks');
    if (kind !== 'ghost') aTone(tone, 'marks.tone');
  }),
};

function anyValues(names: readonly string[]): Record<string, Check> {
  return Object.fromEntries(names.map((name) => [name, anyValue]));
}

/** The name of one of some presets, or an object with some of the entries that they have. */
export function aPreset(presets: Readonly<Record<string, object>>): Check {
  const aName = oneOf(Object.keys(presets));
  const someEntries = objectOf(anyValues(Object.keys(Object.values(presets)[0])));
  return (value, option) => (typeof value === 'string' ? aName : someEntries)(value, option);
}

/** A draft is drawn with its faults, so this refuses only what cannot be drawn at all. */
export function drawable(input: LevelInput, state?: State): LevelJson {
  const level = input as LevelJson;
  const lists = level?.rules === 'dial' ? [level.pieces] : [level?.terrain, level?.arrows];
  if (!lists.every(Array.isArray)) {
    const advice = typeof level === 'string' ? ': read text with @arrow-exodus/codec first' : '';
    const message = `level must have "terrain" and "arrows", or be a dial level${advice}`;
    throw codedError('invalid-level', message, TypeError);
  }
  const held = (state as FlightState)?.arrows ?? (state as DialState)?.pieces;
  if (state && held?.length !== piecesOf(level).length) throw notOfLevel();
  return level;
}
