import { expect, test } from 'vitest';
import { checkLevel, LIMITS, parseLevel } from '../../src';
import { cells, drawn } from '../board';

const withArrow = (fields, drawing = '^..') => drawn(drawing, { 0: fields });
const withLevel = (fields) => ({ ...drawn('^..'), ...fields });
const twin = { twin: 'a' };

test.each([
  ['bad-json', 'level', '{"terrain": ['],
  ['bad-type', 'level', []],
  ['bad-type', 'level', null],
  ['bad-type', 'name', withLevel({ name: {} })],
  ['bad-type', 'terrain', withLevel({ terrain: '...' })],
  ['bad-type', 'terrain[1]', withLevel({ terrain: ['...', 7] })],
  ['bad-type', 'arrows', withLevel({ arrows: undefined })],
  ['bad-type', 'arrows[0]', withLevel({ arrows: [null] })],
  ['bad-type', 'arrows[0].spin', withArrow({ spin: 'yes' })],
  ['bad-type', 'arrows[0].tail', withArrow({ tail: 3 })],
  ['bad-type', 'arrows[0].twin', withArrow({ twin: true })],
  ['bad-format', 'format', withLevel({ format: 3 })],
  ['bad-rules', 'rules', withLevel({ rules: 'chess' })],
  ['misspelt-field', 'arrows[0].step', withArrow({ step: 2 })],
  ['too-large', 'terrain', withLevel({ terrain: ['.'.repeat(LIMITS.side + 1)] })],
  ['too-large', 'terrain', withLevel({ terrain: Array(LIMITS.side + 1).fill('.') })],
  ['too-large', 'arrows', withLevel({ arrows: Array(LIMITS.arrows + 1) })],
  ['empty-terrain', 'terrain', withLevel({ terrain: [] })],
  ['empty-terrain', 'terrain', withLevel({ terrain: [''] })],
  ['ragged-terrain', 'terrain[1]', drawn('^.. ..')],
  ['unknown-sign', 'terrain[0]', drawn('^.x')],
  ['unknown-sign', 'terrain[0]', drawn('^.0')],
  ['lone-portal', 'terrain[1]', drawn('^.. .1.')],
  ['crowded-portal', 'terrain[1]', drawn('^11 .1.')],
  ['no-arrows', 'arrows', drawn('...')],
  ['bad-cell', 'arrows[0].at', withArrow({ at: [0.5, 0] })],
  ['bad-cell', 'arrows[0].at', withArrow({ at: [0, 0, 0] })],
  ['bad-cell', 'arrows[0].tail[0]', withArrow({ tail: ['1,0'] })],
  ['off-board', 'arrows[0].at', withArrow({ at: [3, 0] })],
  ['off-board', 'arrows[0].tail[0]', withArrow({ tail: cells('0,-1') })],
  ['off-floor', 'arrows[0].at', withArrow({ at: [1, 0] }, '^%')],
  ['off-floor', 'arrows[0].tail[0]', withArrow({ tail: cells('1,0') }, '^/')],
  ['cell-used-twice', 'arrows[1].at', withArrow({ tail: cells('1,0') }, '^^')],
  ['cell-used-twice', 'arrows[0].tail[1]', withArrow({ tail: cells('1,0 0,0') })],
  ['broken-body', 'arrows[0].tail[0]', withArrow({ tail: cells('1,1') }, '^. ..')],
  ['bad-dir', 'arrows[0].dir', withArrow({ dir: 'north' })],
  ['bad-dir', 'arrows[0].dir', withArrow({ dir: 1 })],
  ['bad-steps', 'arrows[0].steps', withArrow({ steps: 0 })],
  ['bad-steps', 'arrows[0].steps', withArrow({ steps: 1.5 })],
  ['bad-lock', 'arrows[0].lock', withArrow({ lock: -1 })],
  ['bad-lock', 'arrows[0].lock', withArrow({ lock: '2' })],
  ['lone-twin', 'arrows[0].twin', withArrow(twin)],
  ['crowded-twin', 'arrows[2].twin', drawn('^^^', [twin, twin, twin])],
  ['forbidden-mix', 'arrows[0]', withArrow({ spin: true, steps: 1 })],
  ['forbidden-mix', 'arrows[0]', withArrow({ spin: true, tail: cells('1,0') })],
  ['forbidden-mix', 'arrows[0]', withArrow({ steps: 1, tail: cells('1,0') })],
  ['forbidden-mix', 'arrows[0]', drawn('^^', [{ ...twin, steps: 1 }, twin])],
  ['endless-stepper', 'arrows[0]', withArrow({ steps: 1 }, 'E>W')],
  ['endless-stepper', 'arrows[0]', withArrow({ steps: 1 }, 'E>%W')],
])('%s at %s', (code, path, json) => {
  expect(checkLevel(json)).toMatchObject([{ code, path }]);
});

test.each([
  ['a lock that cannot open', withArrow({ lock: 5 })],
  ['an endless route for any arrow but a stepper', withArrow({ spin: true }, 'E>W')],
  ['a stepper that runs into stone', withArrow({ steps: 1 }, '>.#')],
  ['a head that does not continue its neck', withArrow({ tail: cells('1,0') })],
])('%s is valid', (_, json) => {
  expect(checkLevel(json)).toEqual([]);
});

test('one error holds every problem, each with its place, cause and cell', () => {
  const json = drawn('^^#', [{ dir: 'sideways' }, { at: [2, 0] }]);
  expect(() => parseLevel(json)).toThrow(
    expect.objectContaining({
      code: 'invalid-level',
      message:
        'arrows[0].dir: expected up, right, down or left, found "sideways"\n' +
        'arrows[1].at: cell (2,0) is stone',
      problems: cells('0,0 2,0').map((cell) => expect.objectContaining({ cell })),
    }),
  );
});

test('the message lists twenty problems and counts the rest', () => {
  const json = drawn(`^${'x'.repeat(25)}`);
  expect(checkLevel(json)).toHaveLength(25);
  expect(() => parseLevel(json)).toThrow(/^(.*\n){20}and 5 more$/);
});

test.each(['\x1b', '\x9b', '\u202e'])('a control character never reaches a message: %#', (sign) => {
  const inputs = [
    `${sign}[2J`,
    withLevel({ rules: sign }),
    withLevel({ terrain: [`.${sign}`] }),
    withArrow({ dir: sign }),
    withArrow({ [`${sign}lock`]: 1 }),
  ];
  for (const input of inputs) {
    const [{ path, message }] = checkLevel(input);
    expect(path + message).not.toContain(sign);
  }
});
