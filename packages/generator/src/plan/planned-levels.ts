// From a plan's sections to what is asked of each level.
import { OptionError, VARIANTS } from '@arrow-exodus/core';
import { aList, integerFrom, isFields } from '@arrow-exodus/core/internal';
import type { Size } from '../dense/mask/scale';
import { bandRound, roundedAim } from '../pack/curve';
import { BAND_NAMES, BANDS, type BandName } from '../requirements/bands';
import { hyphenated, type Plan, type Section, type SectionSettings, SIZE } from './format';
import { kindOf, type LevelKind, type LevelSettings, misplacedSetting } from './settings';

/** What a plan asks of one level. */
export interface PlannedLevel {
  readonly number: number;
  /** Its section's index in the plan. */
  readonly section: number;
  /** Absent for a hand-made level. */
  readonly kind?: LevelKind;
  /** With each pair at its value for this level, and each target turned into a band. */
  readonly settings: LevelSettings;
  /** The level's place on its section's curve of difficulty, if there is one. */
  readonly target?: { readonly measure: BandName; readonly value: number };
  /** Whether `every` makes this level stand out from its neighbours, as a boss or a breather. */
  readonly standsOut: boolean;
  /** Whether its size is a point on a climb, and so shifts a little when the section grows. */
  readonly sizeClimbs?: boolean;
  /** The maker's own fields. */
  readonly set: Readonly<Record<string, unknown>>;
  readonly attempts?: number;
  /** How many earlier levels have the same `mask` setting, and so whose turn it is. */
  readonly maskTurn: number;
}

/** Of several targets, the first of these is the difficulty, and is the one that `scale` multiplies. */
const DIFFICULTY_MEASURES: readonly BandName[] = [
  'decoys',
  'searchEffort',
  'freshShare',
  'tightShare',
  'minTurns',
  'tightFloor',
  'grade',
  'waves',
];
const DECIMAL_SETTINGS = ['scale', 'meanWidth', 'fill', 'bend', 'waste'];
const LIST_SETTINGS = ['mask', 'mechanics', 'vetoBots', 'variant'];

/**
 * What a plan asks of each of its levels, in order. A section with `files` must have its `count`
 * filled in by the caller, who has read them.
 *
 * @throws {OptionError} for settings that do not go together.
 */
export function plannedLevels(plan: Plan): PlannedLevel[] {
  aList(plan?.sections, 'sections');
  const levels: PlannedLevel[] = [];
  const maskTurns = new Map<string, number>();
  for (const [index, section] of plan.sections.entries()) {
    const count = section.count as number;
    integerFrom(1)(count, `sections[${index}].count`);
    for (let i = 0; i < count; i++) {
      const number = (plan.first ?? 1) + levels.length;
      const level = levelAt(section, index, number, count === 1 ? 0 : i / (count - 1));
      const masks = String(level.settings.mask);
      const maskTurn = maskTurns.get(masks) ?? 0;
      maskTurns.set(masks, maskTurn + 1);
      levels.push({ ...level, set: { ...plan.set, ...level.set }, maskTurn });
    }
  }
  return levels;
}

function levelAt(
  section: Section,
  index: number,
  number: number,
  progress: number,
): Omit<PlannedLevel, 'maskTurn'> {
  const { count, files, every, ...base } = section;
  const changes = every.filter(([n]) => number % n === 0 && number > 0).map(([, change]) => change);
  const layers: SectionSettings[] = [base, ...changes];
  const { set: _, attempts, ...merged }: SectionSettings = Object.assign({}, ...layers);
  const set = Object.assign({}, ...layers.map((layer) => layer.set));
  const standsOut = changes.some((change) => Object.keys(change).some((name) => name !== 'set'));
  if (files) return { number, section: index, settings: {}, standsOut, set };

  const { scale, ...values } = Object.fromEntries(
    Object.entries(merged).map(([name, value]) => [
      name === 'meanWidth' ? 'width' : name,
      valueAt(name, value, progress),
    ]),
  );
  const targets = [...new Set([...DIFFICULTY_MEASURES, ...BAND_NAMES])].filter(
    (name) => typeof values[name] === 'number',
  );
  const [measure] = targets;
  if (scale !== undefined && !measure) {
    throw new OptionError(
      `sections[${index}].scale`,
      'there is no target to scale, such as "decoys": [2, 10]',
    );
  }
  const aims = targets.map((name) => {
    const aim = (values[name] as number) * (name === measure ? ((scale as number) ?? 1) : 1);
    return roundedAim(name, Math.min(aim, BANDS[name].most));
  });
  const bands = targets.map((name, i) => [name, bandRound(name, aims[i])]);
  const settings: LevelSettings = { ...values, ...Object.fromEntries(bands) };
  const kind = kindOf(settings, targets);
  const misplaced = misplacedSetting(settings, kind);
  if (misplaced) {
    const cause = `it is for ${misplaced.kinds.join(' and ')} levels, and level ${number} is a ${kind} level`;
    const remedy = { dense: '"dense": true', dial: '"rules": "dial"', flight: '' }[
      misplaced.kinds[0]
    ];
    throw new OptionError(
      `sections[${index}].${misplaced.name}`,
      remedy && kind === 'flight' ? `${cause}. Add ${remedy}` : cause,
    );
  }
  const target = measure && { measure, value: aims[0] };
  const sizeClimbs = Array.isArray(merged.size);
  return { number, section: index, kind, settings, target, standsOut, sizeClimbs, set, attempts };
}

/** A setting's value at some share of the way through its section. */
function valueAt(name: string, value: unknown, progress: number): unknown {
  const items = [value].flat();
  if (name === 'variant')
    return VARIANTS.filter((each) => items.includes(each) || items.includes(hyphenated(each)));
  if (LIST_SETTINGS.includes(name))
    return name === 'mask' && items.length === 0 ? undefined : items;
  const [from, to = from] = items;
  const between = (a: number, b: number) => a + (b - a) * progress;
  if (name === 'size') {
    const [a, b] = [sizeOf(from), sizeOf(to)];
    return {
      width: Math.round(between(a.width, b.width)),
      height: Math.round(between(a.height, b.height)),
    };
  }
  if (isFields(value) || typeof from !== 'number') return value;
  const exact = between(from, to as number);
  return name in BANDS || DECIMAL_SETTINGS.includes(name) ? exact : Math.round(exact);
}

function sizeOf(text: unknown): Size {
  const [, width, height = width] = SIZE.exec(String(text)) as RegExpExecArray;
  return { width: Number(width), height: Number(height) };
}
