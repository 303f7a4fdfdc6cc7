import { checkLevel } from '@arrow-exodus/core';
import { Random } from '@arrow-exodus/core/internal';
import { levelSet } from '@arrow-exodus/fixtures';
import { expect, test } from 'vitest';
import { decode, encode, formatGrid, parseGrid, readLevels, toPaths } from '../src';
import { ALPHABET } from '../src/code/bits';
import { seal, unseal } from '../src/code/envelope';

const levels = ['flight', 'format-2', 'dial'].flatMap(levelSet).map(({ level }) => level);
const DEBRIS = [
  ...'.#%/\\o1N^>v<urdl-+|─┌{}[]",:= \n\r\t\0\u001b\u200b\ud800箭',
  ...['AEX1:', '%3A', '%FF', 'name:', 'order:', 'needles:', '0,0:', 'twin ', 'a1', '1e999'],
  ...['null', '__proto__', 'constructor', '9'.repeat(30)],
];

/** Each seed gives one text with a few pieces changed, added, dropped or repeated. */
function* mutants(count, print, debris = DEBRIS) {
  for (let seed = 0; seed < count; seed++) {
    const random = new Random(seed);
    const level = levels[random.below(levels.length)];
    let text = print(level);
    for (let edits = 1 + random.below(3); edits > 0; edits--) {
      const at = random.below(text.length + 1);
      const added = [debris[random.below(debris.length)], '', text.slice(at, at + random.below(9))][
        random.below(3)
      ];
      text = text.slice(0, at) + added + text.slice(at + random.below(3));
    }
    yield { level, text };
  }
}

/** The level read, after checking that a refusal is one of ours rather than a crash. */
function attempt(read, text) {
  try {
    return read(text);
  } catch (error) {
    if (error.name !== 'CodecError' && error.name !== 'LevelError') throw error;
    return undefined;
  }
}

/** A reader that refused everything, or nothing, would pass the checks on what it accepts. */
function expectBothOutcomes(outcomes) {
  const accepted = outcomes.filter(Boolean).length;
  expect(Math.min(accepted, outcomes.length - accepted)).toBeGreaterThan(outcomes.length / 50);
}

test('a mangled code gives its own level or none', () => {
  const outcomes = Array.from(
    mutants(2000, encode, [...DEBRIS, ...ALPHABET]),
    ({ level, text }) => {
      const read = [attempt(decode, text), ...readLevels(text).map((entry) => entry.level)];
      for (const found of read.filter(Boolean)) expect(encode(found)).toBe(encode(level));
      return read[0];
    },
  );
  expectBothOutcomes(outcomes);
});

test('a mangled body under a good checksum is refused, or is the one code of its level', () => {
  const bodyOf = (level) => unseal(encode(level).slice('AEX1:'.length));
  const outcomes = Array.from(mutants(3000, bodyOf, [...ALPHABET]), ({ text }) => {
    const code = `AEX1:${seal(text)}`;
    const level = attempt(decode, code);
    if (level) expect(encode(level)).toBe(code);
    return level;
  });
  expectBothOutcomes(outcomes);
});

test('a mangled grid is refused, or is a level that prints and reads back', () => {
  const outcomes = Array.from(
    mutants(2000, (level) => formatGrid(level)),
    ({ text }) => {
      const level = attempt(parseGrid, text);
      if (level) expect(parseGrid(formatGrid(level))).toEqual(level);
      expect(readLevels(text).length).toBeGreaterThan(0);
      return level;
    },
  );
  expectBothOutcomes(outcomes);
});

test.each([
  ['JSON', (level) => JSON.stringify([level], null, level.arrows?.length % 2)],
  ['lists of cells', () => JSON.stringify(toPaths(parseGrid('#rr>\n...^\n<l.u')))],
])('mangling %s gives errors and valid levels only', (_, print) => {
  const outcomes = Array.from(mutants(2000, print), ({ text }) => {
    const entries = readLevels(text, { cells: 'x-y', head: 'first' });
    expect(entries.length).toBeGreaterThan(0);
    for (const { level } of entries) if (level) expect(checkLevel(level)).toEqual([]);
    return entries[0].level;
  });
  expectBothOutcomes(outcomes);
});

test('random bytes give one error', () => {
  for (let seed = 0; seed < 500; seed++) {
    const random = new Random(seed);
    const bytes = Uint8Array.from({ length: 200 }, () => random.below(256));
    const entries = readLevels(bytes);
    expect(entries.map((entry) => entry.level)).toEqual([undefined]);
  }
});

// A reader that backtracks or rescans would take minutes on these, and hit the test's timeout.
test.each([
  ' ',
  '>',
  'a',
  '{',
  '[',
  '"',
  '%',
  '1',
  ',',
  '\n',
  'a ',
  '\t',
  ';\n',
  ' >\n',
  '\u200b',
  'AEX1 ',
])('a long run of %j does not hang any reader', (unit) => {
  for (const opening of ['', 'AEX1:9999', '{"a":', '>.\n0,0:', '>.\norder:', 'a1\nneedles:']) {
    const text = `${opening}${unit.repeat(100_000 / unit.length ** 2)}!`;
    attempt(decode, text);
    attempt(parseGrid, text);
    expect(readLevels(text).some((entry) => entry.error)).toBe(true);
  }
});
