import { checkLevel, MECHANICS, mechanicsOf, parseLevel } from '@arrow-exodus/core';
import { levelSet } from '@arrow-exodus/fixtures';
import { flightLevels } from '@arrow-exodus/fixtures/arbitraries';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decode, encode, formatGrid, parseGrid, readLevels } from '../src';

const levels = ['flight', 'format-2', 'dial', 'speed-13', 'speed-24']
  .flatMap(levelSet)
  .map(({ level }) => parseLevel(level));
const validLevels = flightLevels()
  .filter((level) => checkLevel(level).length === 0)
  .map((level) => parseLevel(level));

/** Runs a check on every fixture and on random levels, which must show every mechanic. */
function forEveryLevel(check) {
  levels.forEach(check);
  const seen = new Set();
  const property = fc.property(validLevels, (level) => {
    for (const mechanic of mechanicsOf(level)) seen.add(mechanic);
    check(level);
  });
  fc.assert(property, { seed: 3, numRuns: 600 });
  expect(seen).toEqual(new Set(MECHANICS));
}

/** Names each twin pair by its first arrow, so that levels compare whatever their labels. */
function withoutLabels(level) {
  const firstWith = (twin) => level.arrows.findIndex((arrow) => arrow.twin === twin);
  const arrows = level.arrows?.map((arrow) => ({
    ...arrow,
    twin: arrow.twin && firstWith(arrow.twin),
  }));
  return { ...level, arrows };
}

const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: 'grapheme' }),
  fc.string(),
  fc.constantFrom('\ud83d', '一箭又一箭 🏹', 'سهم', '>.<', '"a"', ' a ', 'AEX1:abc', '1,1: spin'),
);

function named(name) {
  const twin = name || 'a';
  const arrows = [0, 1].map((x) => ({ at: [x, 0], dir: 'up', twin, key: twin }));
  const gates = [{ at: [2, 0], key: twin }];
  return parseLevel({ format: 2, name, terrain: ['...'], arrows, gates });
}

describe('a share code', () => {
  test('gives back every level, with its arrows in order', () => {
    forEveryLevel((level) => {
      const code = encode(level);
      expect(code).toMatch(/^AEX1:[A-Za-z0-9]+$/);
      expect(withoutLabels(decode(code))).toEqual(withoutLabels(level));
    });
  });

  test('keeps any name and key', () => {
    const keepsName = (name) => {
      expect(withoutLabels(decode(encode(named(name))))).toEqual(withoutLabels(named(name)));
    };
    fc.assert(fc.property(anyText, keepsName), { seed: 1, numRuns: 500 });
  });

  test('keeps the largest counts', () => {
    const most = Number.MAX_SAFE_INTEGER;
    const arrows = [{ at: [0, 0], dir: 'up', steps: most, lock: most - 1 }];
    expect(decode(encode({ terrain: ['.'], arrows })).arrows).toEqual(arrows);
  });

  test('has a median of at most 80 characters on speed-13 without names', () => {
    const lengths = levelSet('speed-13')
      .map(({ level }) => encode({ ...level, name: undefined }).length)
      .sort((a, b) => a - b);
    expect(lengths[lengths.length >> 1]).toBeLessThanOrEqual(80);
  });
});

describe.each([false, true])('a grid with unicode %s', (unicode) => {
  test('gives back every level', () => {
    forEveryLevel((level) => expect(parseGrid(formatGrid(level, { unicode }))).toEqual(level));
  });

  test('gives back every level from one file', () => {
    const file = levels.map((level) => formatGrid(level, { unicode })).join('\n\n');
    expect(readLevels(file).map((entry) => entry.level ?? entry)).toEqual(levels);
  });

  test('keeps any name and label, and prints no control character', () => {
    const check = (name) => {
      const grid = formatGrid(named(name), { unicode });
      expect(grid.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
      expect(readLevels(grid)).toEqual([{ line: 1, level: named(name) }]);
    };
    fc.assert(fc.property(anyText, check), { seed: 2, numRuns: 500 });
  });
});

test('a board of 512×512 with 50,000 arrows survives every format', () => {
  const level = parseLevel({
    terrain: Array(512).fill('.'.repeat(512)),
    arrows: Array.from({ length: 50_000 }, (_, i) => {
      const [x, y] = [(i % 256) * 2, 511 - (i >> 8)];
      return { at: [x, y], dir: 'left', tail: [[x + 1, y]] };
    }),
  });
  const json = JSON.stringify(level);
  const wrapped = encode(level).replace(/.{76}/g, '$&\n');
  for (const text of [json, wrapped, formatGrid(level)]) {
    expect(JSON.stringify(readLevels(text)[0].level) === json).toBe(true);
  }
});
