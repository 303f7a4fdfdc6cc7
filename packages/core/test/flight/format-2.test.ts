import { describe, expect, test } from 'vitest';
import {
  checkLevel,
  closedGates,
  initialState,
  isMonotone,
  parseLevel,
  routeOf,
  unknownFields,
} from '../../src';
import { cells, drawn, lastTap, told } from '../board';

const json2 = (drawing, extras, fields) => ({ format: 2, ...drawn(drawing, extras), ...fields });
const board2 = (...parts) => parseLevel(json2(...parts));
const RED = { key: 'red' };
const SLIDE = { slide: true };
const gate = (at, more) => ({ gates: [{ at, key: 'red', ...more }] });

describe('a tap tells a renderer', () => {
  test('which one-use tiles it used up, and a blocked one spends none', () => {
    const level = board2('>N. .^.', {}, { oneUse: cells('1,0') });
    const { flights, state } = lastTap(level, 0);
    expect([flights[0].used, state.terrain[0]]).toEqual([cells('1,0'), '...']);
    const blocked = board2('>S. .^.', {}, { oneUse: cells('1,0') });
    expect(lastTap(blocked, 0)).toMatchObject({ outcome: 'blocked', state: initialState(blocked) });
  });

  test('which gate blocked it, and which gates the last key opened', () => {
    const level = board2('>.. vv.', { 1: RED, 2: RED }, gate([2, 0]));
    expect(lastTap(level, 0).flights[0].blocker).toEqual({ kind: 'gate', gate: 0, at: [2, 0] });
    expect(lastTap(level, 1).opened).toBeUndefined();
    const { opened, state } = lastTap(level, 1, 2);
    expect([opened, closedGates(level, state)]).toEqual([[0], [false]]);
  });

  test('which shutters fell', () => {
    const level = board2('>.. v..', { 1: RED }, gate([2, 0], { shuts: true }));
    expect(lastTap(level, 0).outcome).toBe('moved');
    expect(lastTap(level, 1).shut).toEqual([0]);
    expect(lastTap(level, 1, 0).outcome).toBe('blocked');
  });

  test('where a slider rests, and before what', () => {
    const level = board2('>.\\ ... ..#', { 0: SLIDE });
    const { flights, state } = lastTap(level, 0);
    expect(told(flights[0])).toBe('1,0 2,0 2,1 rested');
    expect(flights[0].stoppedBy).toEqual({ kind: 'stone', at: [2, 2] });
    expect(state).toMatchObject({ arrows: [{ at: [2, 1], dir: 'down' }], cleared: 0, moves: 1 });
    expect(lastTap(level, 0, 0).outcome).toBe('blocked');
  });
});

test.each([
  ['twinsPass', '><', { 0: { twin: 'a' }, 1: { twin: 'a' } }, 'blocked', 'moved'],
  ['noRevisit', '>.S .NW', {}, 'moved', 'blocked'],
  ['ownBodyBlocks', '>.', { 0: { tail: cells('1,0') } }, 'moved', 'blocked'],
])('the variant %s changes a tap', (name, drawing, extras, without, withIt) => {
  expect(lastTap(board2(drawing, extras), 0).outcome).toBe(without);
  expect(lastTap(board2(drawing, extras, { variant: { [name]: true } }), 0).outcome).toBe(withIt);
});

test.each([
  ['bad-one-use', json2('>.', {}, { oneUse: cells('1,0') })],
  ['bad-one-use', json2('>N', {}, { oneUse: cells('1,0 1,0') })],
  ['forbidden-mix', json2('>N', { 0: SLIDE }, { oneUse: cells('1,0') })],
  ['forbidden-mix', json2('>.', { 0: { ...SLIDE, spin: true } })],
  ['off-floor', json2('>#', { 0: RED }, gate([1, 0]))],
  ['cell-used-twice', json2('>.', { 0: RED }, gate([0, 0]))],
  ['keyless-gate', json2('>.', {}, gate([1, 0]))],
  ['bad-key', json2('>.', { 0: { key: '' } })],
  ['endless-slider', json2('E>W', { 0: SLIDE })],
  ['unknown-field', json2('>.', { 0: { frozen: 2 } })],
  ['unknown-field', json2('>.', {}, { variant: { gravity: true } })],
])('format 2 refuses with %s (%#)', (code, json) => {
  expect(checkLevel(json).map((problem) => problem.code)).toEqual([code]);
});

test('a level that uses nothing of format 2 is written as format 1', () => {
  const empty = { oneUse: [], gates: [], variant: { twinsPass: false } };
  expect(board2('>.', { 0: { slide: false } }, empty)).toEqual(parseLevel(drawn('>.')));
});

test('format 1 ignores the fields of format 2, and they are reported as such', () => {
  const json = { ...drawn('>.#', { 0: SLIDE }), maxMoves: 3 };
  expect(lastTap(parseLevel(json), 0).outcome).toBe('blocked');
  expect(unknownFields(json)).toEqual([
    { field: 'maxMoves', path: 'maxMoves', needsFormat2: false },
    { field: 'slide', path: 'arrows[0].slide', needsFormat2: true },
  ]);
});

test.each([
  [true, json2('>.. v..', { 1: RED }, gate([2, 0]))],
  [true, json2('>N', {}, { variant: { noRevisit: true } })],
  [false, json2('>.. v..', { 1: RED }, gate([2, 0], { shuts: true }))],
  [false, json2('>N', {}, { oneUse: cells('1,0') })],
  [false, json2('>.', { 0: SLIDE })],
])('isMonotone is %s (%#)', (expected, json) => {
  expect(isMonotone(json)).toBe(expected);
});

test('a list of mechanics is monotone only if each is known to be harmless', () => {
  expect(isMonotone(['tail', 'mirror', 'gate'])).toBe(true);
  for (const name of ['wall', 'wal', 'Spinner', '']) expect(isMonotone(['tail', name])).toBe(false);
});

test('routeOf gives the whole route, among only the arrows that are named', () => {
  const level = board2('>.^.o', { 0: { steps: 1 } });
  expect(told(routeOf(level, 0))).toBe('1,0 2,0 3,0 4,0 pit');
  expect(routeOf(level, 0, { among: [1] }).blocker).toMatchObject({ kind: 'arrow', arrow: 1 });
  expect(told(routeOf(level, 0, { dir: 'up' }))).toBe('left');
});
