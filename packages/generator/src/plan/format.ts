// The plan file. One table gives each field its check and its JSON Schema, so the two cannot differ.
import type { PathOptions } from '@arrow-exodus/codec';
import { MECHANICS, OptionError, VARIANTS } from '@arrow-exodus/core';
import {
  aBoolean,
  anyValue,
  aSeed,
  aString,
  badValue,
  type Check,
  checkOptions,
  expecting,
  integerFrom,
  isFields,
  numberFrom,
  objectOf,
  oneOf,
  type Seed,
} from '@arrow-exodus/core/internal';
import { STYLES } from '../dense/carving/pattern';
import { DIAL_FAMILIES } from '../dial/shapes';
import { aBand, BAND_NAMES, BANDS } from '../requirements/bands';
import { BOTS, REASON_SIZES } from '../requirements/requirements';

/** What a section says of its levels, or what an entry of `every` changes. */
export interface SectionSettings {
  /** Multiplies the target of the section's measure of difficulty. */
  readonly scale?: number;
  /** The maker's own fields. */
  readonly set?: Readonly<Record<string, unknown>>;
  /** Seeds to try for a level in one run. The default is 3. */
  readonly attempts?: number;
  /** Any of `LevelSettings`. A number or a size may be a pair, which climbs over the section. */
  readonly [setting: string]: unknown;
}

/** A run of levels that are made alike, or that were made by hand. */
export interface Section extends SectionSettings {
  /** Only a section with `files` may leave it out, and then has all their levels. */
  readonly count?: number;
  readonly files?: readonly string[];
  /** Changes to each level whose number is a multiple of `n`. A later entry wins. */
  readonly every: readonly (readonly [n: number, changes: SectionSettings])[];
}

/** A checked plan. Its paths are relative to the plan's own file. */
export interface Plan extends PathOptions {
  /** A file for each level, if it has `{number}` in it, or else one file for them all. */
  readonly out: string;
  readonly sections: readonly Section[];
  readonly seed?: Seed;
  /** The number of the first level. The default is 1. */
  readonly first?: number;
  readonly like?: string;
  readonly set?: Readonly<Record<string, unknown>>;
  readonly drop?: readonly string[];
  readonly named?: boolean;
  readonly manifest?: string;
  /** The field of the levels' files that holds each level's move limit, such as `maxMoves`. */
  readonly moveLimit?: string;
  readonly exclude?: readonly string[];
  readonly adapter?: string;
}

interface Field {
  readonly check: Check;
  readonly schema: object;
}

type Table = Record<string, readonly [field: Field, description: string]>;

export const SIZE = /^\s*(\d+)\s*(?:[xX×]\s*(\d+))?\s*$/;
/** A mistyped count must not fill a disk. */
const MOST_LEVELS = 100_000;

const text: Field = {
  check: expecting('text', (v) => typeof v === 'string' && v !== ''),
  schema: { type: 'string', minLength: 1 },
};
const flag: Field = { check: aBoolean, schema: { type: 'boolean' } };
const anyObject: Field = { check: expecting('an object', isFields), schema: { type: 'object' } };

const whole = (minimum: number, maximum?: number): Field => ({
  check: integerFrom(minimum, maximum),
  schema: { type: 'integer', minimum, maximum },
});

const decimal = (minimum: number, most = Infinity): Field => {
  const maximum = Number.isFinite(most) ? most : undefined;
  return { check: numberFrom(minimum, maximum), schema: { type: 'number', minimum, maximum } };
};

const choice = (choices: readonly unknown[]): Field => ({
  check: oneOf(choices),
  schema: { enum: choices },
});

/** A list, or its only item. */
const list = ({ check, schema }: Field): Field => ({
  check: (value, option) => [value].flat().forEach((item) => void check(item, option)),
  schema: { anyOf: [schema, { type: 'array', items: schema }] },
});

const climbing = ({ check, schema }: Field): Field => ({
  check(value, option) {
    if (Array.isArray(value) && value.length !== 2)
      throw badValue(option, 'one value, or [from, to]', value);
    for (const end of [value].flat()) check(end, option);
  },
  schema: { anyOf: [schema, { type: 'array', items: schema, minItems: 2, maxItems: 2 }] },
});

const record = (names: readonly (string | number)[], { check, schema }: Field): Field => ({
  check: objectOf(Object.fromEntries(names.map((name) => [name, check]))),
  schema: {
    type: 'object',
    propertyNames: { enum: names.map(String) },
    additionalProperties: schema,
  },
});

function band(most: number): Field {
  const end = decimal(0, most).schema;
  const schema = {
    type: 'object',
    properties: { min: end, max: end },
    additionalProperties: false,
  };
  return { check: aBand(most), schema };
}

function targetOrBand(most: number): Field {
  const [target, limits] = [climbing(decimal(0, most)), band(most)];
  return {
    check(value, option) {
      if (typeof value === 'string')
        throw badValue(option, 'a number, [from, to] or { "min": …, "max": … }', value);
      (isFields(value) ? limits : target).check(value, option);
    },
    schema: { anyOf: [target.schema, limits.schema] },
  };
}

const size: Field = {
  check: expecting('a size such as "10x14"', (v) => typeof v !== 'object' && SIZE.test(String(v))),
  schema: { type: ['string', 'integer'], pattern: SIZE.source },
};

/** `twinsPass` as the command's flag spells it. */
export const hyphenated = (name: string) =>
  name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

const MEASURES = BAND_NAMES.filter((name) => BANDS[name].rules === 'flight' || name === 'minTurns');

const SETTINGS: Table = {
  size: [climbing(size), 'The board in cells, as WIDTHxHEIGHT. A mask is scaled to fit it.'],
  ...Object.fromEntries(
    MEASURES.map((name) => [
      // A plain `width` would be taken for the board's.
      name === 'width' ? 'meanWidth' : name,
      [
        targetOrBand(BANDS[name].most),
        `A target for ${name}, a pair of targets that climbs, or a band.`,
      ],
    ]),
  ),
  scale: [climbing(decimal(0)), 'Multiplies the target of the measure of difficulty.'],
  set: [anyObject, 'Your own fields, to write into each level.'],
  attempts: [whole(1), 'Seeds to try for a level in one run.'],
  budget: [whole(1), 'The most candidates to try with one seed.'],
  rules: [choice(['flight', 'dial']), 'The rule set.'],
  dense: [flag, 'Open boards packed with long arrows. A mask, a style or decoys implies it.'],
  mask: [
    list(text),
    'Pictures or text masks, as files, folders or patterns. Levels take them in turn.',
  ],
  colors: [whole(0, 26), 'The most colours to keep from a picture.'],
  background: [text, "The pictures' background colour, or none."],
  style: [choice(STYLES), 'The look of a dense board.'],
  fill: [climbing(decimal(0.1, 1)), 'The share of the shape to cover.'],
  minLength: [climbing(whole(1)), 'The fewest cells in one arrow.'],
  maxLength: [climbing(whole(2)), 'The most cells in one arrow.'],
  bend: [climbing(decimal(0, 1)), 'From 0 for straight arrows to 1 for winding ones.'],
  traps: [climbing(whole(0)), 'The places to go wrong on a dense board.'],
  noTraps: [flag, 'Proves that no line of play can lose.'],
  mechanics: [list(choice(MECHANICS)), 'The mechanics on the board.'],
  limits: [record(MECHANICS, whole(1)), 'The most parts of each kind.'],
  variant: [list(choice([...VARIANTS, ...VARIANTS.map(hyphenated)])), "Other games' rules."],
  vetoBots: [list(choice(BOTS)), 'Bots that must lose.'],
  reasonerWin: [
    record(REASON_SIZES, band(1)),
    "By size of reason, a band on a reasoner's chance to win.",
  ],
  chapter: [climbing(whole(1, 10)), 'As hard as this chapter of the campaign.'],
  open: [flag, 'No stone rim.'],
  exits: [climbing(whole(1, 3)), 'The gaps in the rim.'],
  terrain: [text, 'A file with your own room.'],
  keepTerrain: [flag, 'Places only arrows in that room, or with open and size, on bare floor.'],
  radius: [climbing(whole(2, 8)), 'The radius of a dial board.'],
  pieces: [climbing(whole(1)), 'The number of pieces on a dial board.'],
  family: [choice(DIAL_FAMILIES), 'The shapes of dial pieces.'],
  waste: [climbing(decimal(0)), 'Every dial bot needs at least this multiple of the fewest turns.'],
};

const every: Field = {
  check(value, option) {
    anyObject.check(value, option);
    for (const [n, changes] of Object.entries(value as object)) {
      if (!/^[1-9]\d*$/.test(n))
        throw badValue(option, 'keys such as "5", for each fifth level', n);
      objectOf(checksOf(SETTINGS))(changes, `${option}.${n}`);
    }
  },
  schema: {
    type: 'object',
    propertyNames: { pattern: '^[1-9]\\d*$' },
    additionalProperties: { $ref: '#/definitions/changes' },
  },
};

const SECTION: Table = {
  name: [text, 'A label for your own use.'],
  count: [whole(1, MOST_LEVELS), 'How many levels.'],
  files: [list(text), 'Hand-made levels, as files, folders or patterns.'],
  every: [
    every,
    'Changes to each level whose number is a multiple of the key. A later entry wins.',
  ],
  ...SETTINGS,
};

/** The compiler notices here when the codec gains an option that a plan cannot give. */
const READING: Record<keyof PathOptions, Table[string]> = {
  cells: [choice(['x-y', 'row-col']), 'What a pair of numbers is.'],
  head: [choice(['first', 'last']), 'Which end of a list of cells is the head.'],
  yUp: [flag, 'Rows count from the bottom.'],
  ownBody: [choice(['passes', 'blocks']), 'What its own body does to an arrow.'],
  turnedHeads: [flag, 'A head may point another way than its neck.'],
  ignoreFields: [list(text), 'Unknown fields that do not affect play.'],
};

const PLAN: Table = {
  $schema: [text, 'Where an editor finds this schema.'],
  out: [text, 'Where the levels go: a pattern such as levels/level_{number:4}.json, or one file.'],
  sections: [
    {
      check: anyValue,
      schema: { type: 'array', minItems: 1, items: { $ref: '#/definitions/section' } },
    },
    'The levels, in order.',
  ],
  seed: [
    { check: aSeed, schema: { type: ['string', 'integer'] } },
    'Another seed gives other new levels.',
  ],
  first: [whole(0), 'The number of the first level. The default is 1.'],
  like: [text, 'A sample level of your game. New levels are written in its format.'],
  set: [anyObject, 'Fields to write into every level.'],
  drop: [list(text), 'Fields of the sample to leave out.'],
  named: [flag, 'With no sample, writes cells as objects and not as pairs.'],
  manifest: [text, 'A file that lists the levels.'],
  ...READING,
  moveLimit: [
    text,
    "The field of your files that holds each level's move limit, such as maxMoves.",
  ],
  exclude: [list(text), 'Files among the levels that are not levels, such as your own manifest.'],
  adapter: [text, 'Your module, which reads and writes a format of your own.'],
};

function checksOf(table: Table): Record<string, Check> {
  return Object.fromEntries(Object.entries(table).map(([name, [{ check }]]) => [name, check]));
}

/** The JSON Schema of a plan, which is also shipped as `@arrow-exodus/generator/plan.schema.json`. */
export function planSchema(): object {
  const objectWith = (table: Table) => ({
    type: 'object',
    properties: Object.fromEntries(
      Object.entries(table).map(([name, [{ schema }, description]]) => [
        name,
        table === SECTION && name in SETTINGS
          ? { $ref: `#/definitions/changes/properties/${name}` }
          : { description, ...schema },
      ]),
    ),
    additionalProperties: false,
  });
  const section = {
    ...objectWith(SECTION),
    anyOf: [{ required: ['count'] }, { required: ['files'] }],
  };
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Arrow Exodus plan',
    ...objectWith(PLAN),
    required: ['out', 'sections'],
    definitions: { section, changes: objectWith(SETTINGS) },
  };
}

/**
 * Reads and checks the text of a plan.
 *
 * @throws {OptionError} whose `option` is the place of the fault, such as `sections[1].size`.
 */
export function parsePlan(source: string): Plan {
  aString(source, 'plan');
  const json = parseJson(source);
  anyObject.check(json, 'plan');
  const { sections, drop, ignoreFields, exclude, ...plan } = checkOptions(json, checksOf(PLAN));
  text.check(plan.out, 'out');
  if (!Array.isArray(sections) || sections.length === 0) {
    throw badValue('sections', 'a list of at least one section', sections);
  }
  // JavaScript sorts keys that are numbers, but in `every` the order as written decides.
  const asWritten = parseJson(
    source.replace(/"(?:[^"\\]|\\.)*"/g, (word) => word.replace(/^"(?=\d+"$)/, '"#')),
  );
  return {
    ...plan,
    ...(drop !== undefined && { drop: [drop].flat() }),
    ...(ignoreFields !== undefined && { ignoreFields: [ignoreFields].flat() }),
    ...(exclude !== undefined && { exclude: [exclude].flat() }),
    sections: sections.map((section, i) => {
      objectOf(checksOf(SECTION))(section, `sections[${i}]`);
      const order = Object.keys((asWritten.sections as Section[])[i].every ?? {});
      return sectionOf(section, order, `sections[${i}]`);
    }),
  } as unknown as Plan;
}

function sectionOf(
  json: Record<string, unknown>,
  order: readonly string[],
  place: string,
): Section {
  const { name, files, every = {}, ...section } = json;
  const changes = every as Record<string, SectionSettings>;
  const entries = order.map((key) => [Number(key.slice(1)), changes[key.slice(1)]] as const);
  if (files === undefined) {
    SECTION.count[0].check(section.count, `${place}.count`);
    return { ...section, every: entries };
  }
  const unused = [section, ...Object.values(changes)]
    .flatMap(Object.keys)
    .find((key) => key !== 'count' && key !== 'set');
  if (unused)
    throw new OptionError(
      `${place}.${unused}`,
      'the levels of a section with files are made already',
    );
  return { ...section, files: [files].flat() as string[], every: entries };
}

function parseJson(source: string): Record<string, unknown> {
  try {
    return JSON.parse(source);
  } catch (error) {
    const { message } = error as Error;
    const [, position] = /position (\d+)/.exec(message) ?? [];
    const line = position && `line ${source.slice(0, Number(position)).split('\n').length} `;
    throw new OptionError('plan', `${line || 'it '}is not valid JSON: ${message}`);
  }
}
