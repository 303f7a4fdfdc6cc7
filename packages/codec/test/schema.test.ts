import { createRequire } from 'node:module';
import { checkLevel, LIMITS } from '@arrow-exodus/core';
import { levelSet } from '@arrow-exodus/fixtures';
import Ajv from 'ajv';
import { expect, test } from 'vitest';

const schema = createRequire(import.meta.url)('@arrow-exodus/codec/level.schema.json');
const isValid = new Ajv({ allowUnionTypes: true, strictTypes: true }).compile(schema);

const flight = (arrow) => ({ terrain: ['..'], arrows: [{ at: [0, 0], dir: 'up', ...arrow }] });
const dial = (piece) => ({
  rules: 'dial',
  radius: 1,
  pieces: [{ cells: [[0, 0]], dir: 0, ...piece }],
});

test('the schema accepts every fixture level, alone and in a list', () => {
  const levels = ['flight', 'dial', 'speed-13'].flatMap(levelSet).map(({ level }) => level);
  expect(levels.filter((level) => !isValid(level))).toEqual([]);
  expect(isValid(levels)).toBe(true);
});

test('the schema accepts extra fields and fields that say nothing', () => {
  const level = { ...flight({ steps: 1, spin: false, tail: [], lock: 0, hue: 3 }), author: 'me' };
  expect([isValid(level), checkLevel(level)]).toEqual([true, []]);
});

test.each([
  ['no arrows', { ...flight(), arrows: [] }],
  ['an unknown sign', { ...flight(), terrain: ['.x'] }],
  ['a wide board', { ...flight(), terrain: ['.'.repeat(LIMITS.side + 1)] }],
  ['a later format', { ...flight(), format: 3 }],
  ['a bad heading', flight({ dir: 'north' })],
  ['a cell of one number', flight({ at: [0] })],
  ['no steps', flight({ steps: 0 })],
  ['a negative lock', flight({ lock: -1 })],
  ['a spinning stepper', flight({ spin: true, steps: 1 })],
  ['a spinner with a tail', flight({ spin: true, tail: [[1, 0]] })],
  ['a twin stepper', flight({ twin: 'a', steps: 1 })],
  ['a seventh heading', dial({ dir: 6 })],
  ['an empty piece', dial({ cells: [] })],
  ['a wide dial', { ...dial(), radius: LIMITS.radius + 1 }],
])('the schema refuses %s, as core does', (_, level) => {
  expect([isValid(level), isValid([level])]).toEqual([false, false]);
  expect(checkLevel(level)).not.toEqual([]);
});

test("the schema's limits are core's", () => {
  const { flight, dial } = schema.definitions;
  expect({
    side: flight.properties.terrain.maxItems,
    arrows: flight.properties.arrows.maxItems,
    radius: dial.properties.radius.maximum,
  }).toEqual(LIMITS);
});
