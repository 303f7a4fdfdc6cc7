import { expect, test } from 'vitest';
import { initialState, isWon, legalMoves, lintLevel, tap } from '../src';
import { cells, drawn } from './board';
import { forRandomLevels } from './random-levels';

const codesOf = (json) => lintLevel(json).map(({ severity, code }) => `${severity} ${code}`);
const second = (json, fields) => ({ format: 2, ...json, ...fields });

test.each([
  ['stone-ahead', drawn('>#')],
  ['endless-route', drawn('E>W')],
  ['crosses-own-tail', drawn('>.', [{ tail: cells('1,0') }])],
  ['lock-never-opens', drawn('>.', [{ lock: 1 }])],
  ['own-gate', second(drawn('>.', [{ key: 'a' }]), { gates: [{ at: [1, 0], key: 'a' }] })],
  ['blocks-itself', second(drawn('>.S .NW'), { variant: { noRevisit: true } })],
])('it warns of %s', (code, json) => {
  expect(codesOf(json)).toEqual([`warning ${code}`]);
});

test('an invalid level gets its errors first, and still its warnings', () => {
  expect(codesOf(drawn('>#^', [{}, { twin: 'a' }]))).toEqual([
    'error lone-twin',
    'warning stone-ahead',
  ]);
});

test('no level that can be won is told that an arrow can never leave', () => {
  const canWin = (level, state) =>
    isWon(state) ||
    legalMoves(level, state).some((move) => canWin(level, tap(level, state, move).state));
  let condemned = 0;
  forRandomLevels(600, (level) => {
    const isDoomed = lintLevel(level).some(({ code }) => code !== 'crosses-own-tail');
    if (!isDoomed || level.arrows.length > 5) return;
    expect(canWin(level, initialState(level))).toBe(false);
    condemned++;
  });
  expect(condemned).toBeGreaterThan(30);
});
