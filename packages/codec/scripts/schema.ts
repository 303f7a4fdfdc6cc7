import { DIRECTIONS, HEX_STEPS, LIMITS, TILES, VARIANTS } from '@arrow-exodus/core';
import { anyWordOf, inAnyCase, ORDINARY, slipsOf } from './slips';

type Schema = Readonly<Record<string, unknown>> | boolean;
type Properties = Readonly<Record<string, Schema>>;

const ref = (name: string) => ({ $ref: `#/definitions/${name}` });
const about = (description: string, schema: object) => ({ description, ...schema });
const whole = (minimum: number, maximum = Number.MAX_SAFE_INTEGER) => ({
  type: 'integer',
  minimum,
  maximum,
});
const listOf = (items: Schema, minItems = 0, maxItems?: number) => ({
  type: 'array',
  items,
  minItems,
  maxItems,
});
const either = (...anyOf: Schema[]) => ({ anyOf });
const optional = (...schemas: Schema[]) => either(...schemas, { type: 'null' });
/** In format 2, `false` and an empty list say nothing either. */
const unlessUnused = (schema: Schema) => either(schema, ref('unused'));
const having = (properties: Properties) => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
});
const when = (condition: Schema, met: Schema, unmet?: Schema) => ({
  if: condition,
  // biome-ignore lint/suspicious/noThenProperty: it is JSON Schema's keyword
  then: met,
  else: unmet,
});

const TEXT = { type: 'string' };
const LABEL = { type: 'string', minLength: 1 };
const NUMBER = { type: 'number' };
const SWITCH = unlessUnused({ const: true });
const META = ref('meta');
const isWord = (word: string) => ({ type: 'string', pattern: `^${inAnyCase(word)}$` });

const kinds = [...new Set(TILES.map(({ kind }) => kind))];
const signsOf = (kind?: string) =>
  TILES.filter((tile) => !kind || tile.kind === kind).map(({ sign }) => sign);

const HEADER = {
  format: about('2 for gates, keys, sliders, one-use tiles and variants.', {
    enum: [1, 2, '1', '2', null],
  }),
  rules: optional({ enum: ['flight', 'dial'] }, isWord('flight'), isWord('dial')),
  name: optional(TEXT, NUMBER),
};
const UNKNOWN_FIELDS = about(
  'Fields, now in "meta", that may be rules. The level gets no verdict while it lists any.',
  optional(listOf(having({ field: TEXT }))),
);
const NOTES = {
  id: optional(TEXT, NUMBER),
  meta: META,
  unknownFields: UNKNOWN_FIELDS,
  $schema: true,
};
/** Format 1 leaves these two names to other games that use them for their own ends. */
const CAMPAIGN = {
  chapter: about('The campaign chapter.', optional(whole(0))),
  tutorial: about('True for a level that teaches a mechanic.', optional({ type: 'boolean' })),
};
const FLIGHT = {
  terrain: about(
    `Rows of equal length. ${kinds.map((kind) => `${kind}: ${signsOf(kind).join(' ')}`).join(', ')}`,
    listOf(
      {
        type: 'string',
        pattern: `^[${signsOf()
          .join('')
          .replace(/[\\\]^-]/g, '\\$&')}]+$`,
        maxLength: LIMITS.side,
      },
      1,
      LIMITS.side,
    ),
  ),
};
const FLIGHT_2 = {
  oneUse: about(
    'Mirrors and deflectors that become floor after a move that enters them.',
    unlessUnused({ ...listOf(ref('squareCell')), uniqueItems: true }),
  ),
  gates: unlessUnused(listOf(ref('gate'))),
  variant: unlessUnused(closed(Object.fromEntries(VARIANTS.map((name) => [name, SWITCH])))),
};
const ARROW = {
  at: ref('squareCell'),
  dir: either({ enum: DIRECTIONS }, { type: 'string', pattern: anyWordOf(DIRECTIONS) }),
  spin: about('Turns clockwise once for every move made.', optional({ type: 'boolean' })),
  steps: about('Moves this many floor cells a tap, then rests.', optional(whole(1))),
  tail: about('The body, from the head backwards.', optional(listOf(ref('squareCell')))),
  twin: about('Fires with the one other arrow that has this label.', optional(LABEL, NUMBER)),
  lock: about('Cannot fire until this many arrows are cleared.', optional(whole(0))),
};
const ARROW_2 = {
  key: about('Holds the gates with this label while it is on the board.', unlessUnused(LABEL)),
  slide: about('Moves up to whatever is in its way, and rests there.', SWITCH),
};
const PIECE = {
  cells: about('A path of adjacent cells.', listOf(ref('hexCell'), 1)),
  dir: about(
    "The needle's heading on the screen, clockwise from the right.",
    whole(0, HEX_STEPS.length - 1),
  ),
};
const RADIUS = whole(0, LIMITS.radius);

const IN_USE = {
  spin: { const: true },
  steps: NUMBER,
  tail: listOf(true, 1),
  twin: either(LABEL, NUMBER),
  slide: { const: true },
};
type Trait = keyof typeof IN_USE;

function excludes(trait: Trait, ...others: Trait[]) {
  const uses = (name: Trait) => having({ [name]: IN_USE[name] });
  return when(uses(trait), { not: either(...others.map(uses)) });
}

const MIXES = [excludes('spin', 'steps', 'tail'), excludes('steps', 'tail', 'twin')];

/** Format 2: no other field. */
function closed(properties: Properties, required: string[] = []) {
  return { type: 'object', properties, required, additionalProperties: false };
}

/** Format 1: any other field but a slip for one of `guarded` that is missing. */
function open(guarded: Properties, notes: Properties, required: string[]) {
  const properties = { ...guarded, ...notes };
  // A required field is never missing.
  const names = Object.keys(guarded).filter((name) => !required.includes(name));
  const harmless = [{ enum: Object.keys(properties) }, ref('ordinaryWord')];
  const guards = names.map((name) =>
    either(having({ [name]: true }), {
      propertyNames: either(...harmless, { not: { type: 'string', pattern: slipsOf(name) } }),
    }),
  );
  return { type: 'object', properties, required, allOf: guards };
}

function byFormat(fieldsOf: (format: 1 | 2) => Properties, added: Properties = {}) {
  const required = Object.keys(fieldsOf(1));
  return when(
    having({ format: { enum: [2, '2'] } }),
    closed({ ...HEADER, ...fieldsOf(2), ...added, ...NOTES, ...CAMPAIGN }, required),
    open({ ...HEADER, ...fieldsOf(1) }, NOTES, required),
  );
}

const movers = (name: string, format: number) =>
  listOf(ref(format === 1 ? name : `${name}${format}`), 1, LIMITS.arrows);
const GIVEN = { not: { enum: [null, false, 0, ''] } };

/** The schema of a JSON level file. `pnpm schema` writes it to `level.schema.json`. */
export const schema = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: 'Arrow Exodus level file',
  description:
    'One level, a list of levels, or a pack {"levels": […]}. What depends on the board, such as cells that overlap, is checked by parseLevel.',
  ...when(
    { type: 'array' },
    listOf(ref('entry')),
    when(
      {
        ...having({ levels: { type: 'array' } }),
        not: either(having({ arrows: GIVEN }), having({ pieces: GIVEN })),
      },
      having({ levels: listOf(ref('entry'), 1) }),
      ref('level'),
    ),
  ),
  definitions: {
    entry: when(TEXT, about('A share code.', { ...TEXT, pattern: 'AEX1:' }), ref('level')),
    level: when(
      either(having({ rules: isWord('dial') }), {
        ...having({ pieces: GIVEN }),
        not: either(having({ rules: TEXT }), having({ arrows: GIVEN })),
      }),
      ref('dial'),
      ref('flight'),
    ),
    flight: byFormat((format) => ({ ...FLIGHT, arrows: movers('arrow', format) }), FLIGHT_2),
    dial: byFormat((format) => ({ radius: RADIUS, pieces: movers('piece', format) })),
    arrow: { allOf: [open(ARROW, { meta: META }, ['at', 'dir']), ...MIXES] },
    arrow2: {
      ...closed({ ...ARROW, ...ARROW_2, meta: META }, ['at', 'dir']),
      allOf: [...MIXES, excludes('slide', 'spin', 'steps', 'tail', 'twin')],
    },
    gate: about(
      'Blocks while any arrow with its key is on the board; with "shuts", only after.',
      closed({ at: ref('squareCell'), key: LABEL, shuts: SWITCH }, ['at', 'key']),
    ),
    piece: { type: 'object', properties: { ...PIECE, meta: META }, required: ['cells', 'dir'] },
    piece2: closed({ ...PIECE, meta: META }, ['cells', 'dir']),
    squareCell: about(
      '[x, y] from 0: x grows right, y grows down.',
      listOf(whole(0, LIMITS.side - 1), 2, 2),
    ),
    hexCell: about(
      '[q, r], with [0, 0] at the centre.',
      listOf(whole(-LIMITS.radius, LIMITS.radius), 2, 2),
    ),
    meta: about('Anything that a game wants to keep.', {}),
    unused: { enum: [null, false, []] },
    ordinaryWord: { type: 'string', pattern: ORDINARY },
  },
};
