import { levelSet } from '@arrow-exodus/fixtures';
import { sampleFlightLevels } from '@arrow-exodus/fixtures/arbitraries';
import { expect, test } from 'vitest';
import { checkLevel, initialState, legalMoves, parseLevel, tap } from '../../src';
import { Random } from '../../src/random';
import { board, drawn } from '../board';

const plain = board('^.');

test.each([
  { dir: 'UP' },
  { dir: ' Up ' },
  { at: [-0, 0] },
  { spin: false, lock: 0, tail: [] },
  { spin: null, steps: null, tail: null, twin: null, lock: null },
])('%j reads as a plain arrow', (fields) => {
  expect(board('^.', [fields])).toStrictEqual(plain);
});

test.each([{ format: null, rules: null, name: null }, { rules: 'FLIGHT' }])(
  '%j reads as a plain level',
  (fields) => {
    expect(parseLevel({ ...drawn('^.'), ...fields })).toStrictEqual(plain);
  },
);

test('JSON text is read, byte-order mark and all', () => {
  expect(parseLevel(`\ufeff${JSON.stringify(drawn('^.'))}\r\n`)).toEqual(plain);
});

test('numbers serve as labels', () => {
  const level = parseLevel({ ...drawn('^^', [{ twin: 0 }, { twin: 0 }]), id: 12 });
  expect(level).toMatchObject({ id: '12', arrows: [{ twin: '0' }, { twin: '0' }] });
});

test.each([
  ['Spin', 'spin'],
  ['spinner', 'spin'],
  ['setps', 'steps'],
  ['tails', 'tail'],
  ['twins', 'twin'],
  ['locked', 'lock'],
])('%s is not dropped in silence, as it may mean %s', (field, meant) => {
  const [problem] = checkLevel(drawn('^.', [{ [field]: 1 }]));
  expect(problem.message).toContain(`did you mean "${meant}"?`);
});

test('names, ids and meta come back out as JSON', () => {
  const info = { name: '箭 <b>', id: 'a', chapter: 2, tutorial: true, meta: { stars: [1, 2] } };
  const json = { format: 1, rules: 'flight', ...info, ...drawn('^.', [{ meta: 'red' }]) };
  expect(JSON.parse(JSON.stringify(parseLevel(json)))).toEqual(json);
});

test('every fixture is valid, and its standard form is stable', () => {
  for (const { level } of levelSet('flight')) {
    const parsed = parseLevel(level);
    expect(parseLevel(parsed)).toBe(parsed);
    expect(parseLevel(JSON.stringify(parsed))).toEqual(parsed);
  }
});

const JUNK = [null, undefined, true, -1, 0, 2, 1.5, 1e21, Number.NaN, '', 'up', '1', '😀', '%1/'];

/** Replaces one value, at any depth, with junk. */
function damage(node, random) {
  const keys = Object.keys(node);
  const key = keys[random.below(keys.length)];
  if (node[key] && typeof node[key] === 'object' && random.below(6) > 0) damage(node[key], random);
  else node[key] = [...JUNK, [], {}, [[]], [1, 1]][random.below(JUNK.length + 4)];
}

test('a damaged level is either refused with its problems, or plays to an end', () => {
  const random = new Random(7);
  const seen = { refused: 0, played: 0 };
  for (const [seed, json] of sampleFlightLevels(5000).entries()) {
    for (let n = 1 + random.below(2); n > 0; n--) damage(json, random);
    const problems = checkLevel(json);
    if (problems.length > 0) {
      expect(() => parseLevel(json)).toThrow(expect.objectContaining({ problems }));
      seen.refused++;
      continue;
    }
    const level = parseLevel(json);
    let state = initialState(level);
    for (let [move] = legalMoves(level, state); move >= 0; [move] = legalMoves(level, state)) {
      state = tap(level, state, move).state;
      if (state.moves > 1000) expect.unreachable(`seed ${seed} never ends`);
    }
    seen.played++;
  }
  expect(seen.refused).toBeGreaterThan(2000);
  expect(seen.played).toBeGreaterThan(100);
});
