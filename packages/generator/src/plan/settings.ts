// One flat list of settings describes a level for any of the three generators. The flags of the
// `generate` command and the sections of a plan are both this list.
import type { Level, Mechanic, Variant } from '@arrow-exodus/core';
import type { Style } from '../dense/carving/pattern';
import type { Mask } from '../dense/mask/mask';
import type { Size } from '../dense/mask/scale';
import type { DialFamily } from '../dial/shapes';
import type { LevelRequest } from '../pack/task';
import { BAND_NAMES, BANDS } from '../requirements/bands';
import type { Requirements } from '../requirements/requirements';

/** One of the three generators. */
export type LevelKind = 'flight' | 'dense' | 'dial';

/** What to make. Each setting means what the flag of that name means to the `generate` command. */
export interface LevelSettings extends Omit<Requirements, 'noIdleParts' | 'fair'> {
  readonly rules?: Level['rules'];
  readonly dense?: boolean;
  readonly budget?: number;
  readonly chapter?: number;
  readonly size?: Size;
  readonly limits?: Readonly<Partial<Record<Mechanic, number>>>;
  readonly variant?: readonly (keyof Variant)[];
  readonly open?: boolean;
  readonly exits?: number;
  /** The name of a file. */
  readonly terrain?: string;
  readonly keepTerrain?: boolean;
  /** The names of files, folders or patterns. */
  readonly mask?: readonly string[];
  readonly colors?: number;
  readonly background?: string;
  readonly style?: Style;
  readonly fill?: number;
  readonly minLength?: number;
  readonly maxLength?: number;
  readonly bend?: number;
  readonly traps?: number;
  readonly radius?: number;
  readonly pieces?: number;
  readonly family?: DialFamily;
  readonly waste?: number;
}

/** What was read from the files that the settings name. */
export interface LevelShape {
  readonly mask?: Mask;
  readonly terrain?: readonly string[];
}

/** A setting that the chosen generator has no use for. */
export interface MisplacedSetting {
  readonly name: keyof LevelSettings;
  /** The generators that do use it. */
  readonly kinds: readonly LevelKind[];
}

type Name = keyof LevelSettings;

const REQUIREMENT_NAMES: readonly Name[] = /* @__PURE__ */ (() => [
  ...BAND_NAMES.filter((name) => BANDS[name].rules === 'flight'),
  'reasonerWin',
  'vetoBots',
])();

const SETTINGS_OF: Readonly<Record<LevelKind, readonly Name[]>> = /* @__PURE__ */ (() => {
  const square: Name[] = [
    'budget',
    'size',
    'mechanics',
    'limits',
    'variant',
    'noTraps',
    ...REQUIREMENT_NAMES,
  ];
  const arrows: Name[] = ['style', 'fill', 'minLength', 'maxLength', 'bend'];
  return {
    flight: [...square, 'chapter', 'open', 'exits', 'terrain', 'keepTerrain'],
    dense: [...square, ...arrows, 'dense', 'mask', 'colors', 'background', 'traps'],
    dial: ['budget', 'chapter', 'radius', 'pieces', 'family', 'minTurns', 'waste'],
  };
})();

/** Dense boards are built to these measures, while a small level meets them only by luck. */
const EYESIGHT_MEASURES: readonly string[] = ['decoys', 'searchEffort', 'waves', 'freeAtStart'];
const DEFAULT_DENSE_SIZE = { width: 20, height: 20 };

/**
 * The generator that some settings are for.
 *
 * @param targets the measures that follow a curve.
 */
export function kindOf(settings: LevelSettings, targets: readonly string[] = []): LevelKind {
  const { rules, dense, mask, style, decoys } = settings;
  if (rules === 'dial') return 'dial';
  if (dense || mask || style) return 'dense';
  const isForEyes = decoys || targets.some((name) => EYESIGHT_MEASURES.includes(name));
  return isForEyes && dense !== false && !misplacedSetting(settings, 'dense') ? 'dense' : 'flight';
}

/** The first of some settings that is not for this generator, if any. */
export function misplacedSetting(
  settings: LevelSettings,
  kind: LevelKind,
): MisplacedSetting | undefined {
  for (const [name, value] of Object.entries(settings) as [Name, unknown][]) {
    const kinds = (['flight', 'dense', 'dial'] as const).filter((each) =>
      SETTINGS_OF[each].includes(name),
    );
    const isSet = value !== undefined && (value !== false || name === 'keepTerrain');
    if (isSet && kinds.length > 0 && !kinds.includes(kind)) return { name, kinds };
  }
  return undefined;
}

/** The bands and other requirements among some settings. */
export function requirementsOf(settings: LevelSettings): Requirements {
  return given(Object.fromEntries(REQUIREMENT_NAMES.map((name) => [name, settings[name]])));
}

/** The options that a generator takes for some settings. */
export function requestOf(
  settings: LevelSettings,
  kind: LevelKind,
  shape: LevelShape = {},
): LevelRequest {
  const { budget, chapter, size, mechanics, limits } = settings;
  if (kind === 'dial') {
    const { radius, pieces, family, waste, minTurns: { min, max } = {} } = settings;
    const turns = { minTurns: min && Math.ceil(min), maxTurns: max && Math.floor(max) };
    return { dial: given({ chapter, budget, radius, pieces, family, waste, ...turns }) };
  }
  const variant =
    settings.variant && Object.fromEntries(settings.variant.map((name) => [name, true]));
  const shared = { budget, mechanics, limits, variant };
  if (kind === 'dense') {
    const { style, fill, minLength, maxLength, bend, traps } = settings;
    const board = settings.mask ? { mask: shape.mask, ...size } : (size ?? DEFAULT_DENSE_SIZE);
    const arrows = { style, fill, minLength, maxLength, bend };
    const dense = given({ ...shared, ...board, ...arrows, traps, gates: requirementsOf(settings) });
    return { dense } as LevelRequest;
  }
  const { open, exits, keepTerrain, noTraps } = settings;
  const { arrows: band, ...bands } = requirementsOf(settings);
  // An exact number of arrows can be built, where a band has to be searched for.
  const arrows = band?.min === band?.max ? band?.min : undefined;
  const gates = given({
    ...bands,
    arrows: arrows ? undefined : band,
    noTraps: noTraps || undefined,
  });
  if (keepTerrain && open && size && !shape.terrain) {
    const terrain = Array(size.height).fill('.'.repeat(size.width));
    return { flight: given({ ...shared, terrain, keepTerrain, chapter, arrows, gates }) };
  }
  const board = {
    ...size,
    sealed: open ? false : undefined,
    exits,
    terrain: shape.terrain,
    keepTerrain,
  };
  return { flight: given({ ...shared, ...board, chapter, arrows, gates }) };
}

/** Some fields, without those that are undefined. */
export function given<Fields extends object>(fields: Fields): Partial<Fields> {
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries) as Partial<Fields>;
}
