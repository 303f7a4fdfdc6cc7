import { createRequire } from 'node:module';
import { checkLevel, LIMITS } from '@arrow-exodus/core';
import { levelSet } from '@arrow-exodus/fixtures';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { schema } from '../scripts/schema';
import { encode, parseGrid, readLevels } from '../src';

const published = createRequire(import.meta.url)('@arrow-exodus/codec/level.schema.json');
const isValid = new Ajv({ strict: true }).compile(published);

/** The faults that depend on the board or on other arrows, which no schema can see. */
const BEYOND_A_SCHEMA =
  /^(ragged-terrain|(lone|crowded)-\w+|off-\w+|cell-used-twice|broken-body|endless-\w+|bad-one-use|keyless-gate)$/;

const SAMPLES = [
  '>.',
  'r>.\n>>v\n0,1: spin\n1,1: steps 1\n2,1: lock 1',
  '>>>E.\n0,0: key a, twin a\n1,0: twin a\n4,0: gate a\none-use: 3,0\nvariant: noRevisit',
  '>.\n0,0: slide',
  'a1\nneedles: a=0',
].map((grid) => parseGrid(grid));
const LEVELS = [...SAMPLES, { ...SAMPLES[4], format: 2 }, { ...SAMPLES[4], rules: undefined }];

const FIELDS =
  `format rules name id chapter tutorial meta $schema terrain arrows oneUse gates variant
  radius pieces at dir spin steps tail twin lock key slide shuts cells twinsPass`.split(/\s+/);
const WORDS =
  `spinner Spinning stepper locked direction sliding shutter skin span look clock win game
  alt art hue levels`.split(/\s+/);
const VALUES = [
  ...[undefined, null, true, false, 0, 1, 2, 6, -1, 1.5, 2 ** 53, LIMITS.radius + 1],
  ...['', 'a', '1', '2', 'up', ' Up ', 'north', 'Dial', 'FLIGHT'],
  ...[[], {}, [0], [0, 0], [0, 0.5], [[0, 0]], [[1, 0]], ['..'], ['.x'], [''], [null]],
];

function slipsOf(word) {
  return [...word].flatMap((_, i) => {
    const [before, letter, after] = [word.slice(0, i), word[i], word.slice(i + 1)];
    const edits = ['', 'x', `x${letter}`, `${letter}x`, 'xx', letter.toUpperCase()];
    const swapped = before + after.slice(0, 1) + letter + after.slice(1);
    return [...edits.map((edit) => before + edit + after), swapped, ` ${word} `];
  });
}

/** The level with one field set, for each object in it. */
function* edited(json, field, value) {
  if (!Array.isArray(json)) yield { ...json, [field]: value };
  for (const [key, inner] of Object.entries(json)) {
    if (typeof inner !== 'object') continue;
    for (const changed of edited(inner, field, value)) {
      yield Array.isArray(json) ? json.with(key, changed) : { ...json, [key]: changed };
    }
  }
}

function expectAgreement(edits) {
  const counts = { valid: 0, invalid: 0 };
  const disputed = [];
  for (const [field, value] of edits) {
    for (const change of LEVELS.flatMap((level) => [...edited(level, field, value)])) {
      const json = JSON.parse(JSON.stringify(change));
      const problems = checkLevel(json);
      const isOutOfSight = ({ code, path }) =>
        BEYOND_A_SCHEMA.test(code) || (code === 'forbidden-mix' && path === 'oneUse');
      if (problems.length > 0 && problems.every(isOutOfSight)) continue;
      counts[problems.length > 0 ? 'invalid' : 'valid']++;
      if (isValid([json]) !== (problems.length === 0)) disputed.push(JSON.stringify(json));
    }
  }
  expect(disputed.slice(0, 5)).toEqual([]);
  expect(Math.min(counts.valid, counts.invalid)).toBeGreaterThan(1000);
}

test('level.schema.json is up to date: `pnpm schema` writes it', () => {
  expect(published).toEqual(schema);
});

test('the schema and the parser agree on any value in any field', () => {
  expectAgreement(FIELDS.flatMap((field) => VALUES.map((value) => [field, value])));
});

test('the schema and the parser agree on which unknown fields are slips', () => {
  const names = new Set([...WORDS, ...FIELDS.flatMap(slipsOf)]);
  expectAgreement(Array.from(names, (name) => [name, true]));
});

test('the schema accepts every fixture level', () => {
  const levels = ['flight', 'format-2', 'dial'].flatMap(levelSet).map(({ level }) => level);
  expect(levels.filter((level) => !isValid(level))).toEqual([]);
});

const [level] = SAMPLES;
const wide = (side) => ({ ...level, terrain: ['.'.repeat(side)] });
const tall = (side) => ({ ...level, terrain: Array(side).fill('.') });

test.each([
  ['a list', [level, encode(level)], true],
  ['a pack', { title: 'Mine', levels: [level, encode(level)] }, true],
  ['a level with a field called levels', { ...level, levels: [1] }, true],
  ['the largest boards', [wide(LIMITS.side), tall(LIMITS.side)], true],
  ['an empty pack', { levels: [] }, false],
  ['a pack with a bad level', { levels: [level, { ...level, arrows: [] }] }, false],
  ['a list with a word', [level, 'hello'], false],
  ['a wide board', wide(LIMITS.side + 1), false],
  ['a tall board', tall(LIMITS.side + 1), false],
])('the schema and the file reader agree on %s', (_, json, isGood) => {
  const isRead = readLevels(JSON.stringify(json)).every((entry) => entry.level);
  expect([isValid(json), isRead]).toEqual([isGood, isGood]);
});

test('the definitions that other schemas may refer to keep their names', () => {
  const released = ['level', 'flight', 'arrow', 'squareCell', 'dial', 'piece', 'hexCell', 'meta'];
  expect(Object.keys(schema.definitions)).toEqual(expect.arrayContaining(released));
});
