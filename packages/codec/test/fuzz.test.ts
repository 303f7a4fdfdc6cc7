import { checkLevel } from '@arrow-exodus/core';
import { levelSet } from '@arrow-exodus/fixtures';
import { seededDice } from '@arrow-exodus/fixtures/random';
import { expect, test } from 'vitest';
import { decode, encode, formatGrid, parseGrid, readLevels } from '../src';
import { ALPHABET } from '../src/code/bits';
import { seal, unseal } from '../src/code/envelope';
import { refusal } from './refusal';

const levels = ['flight', 'dial'].flatMap(levelSet).map(({ level }) => level);
const DEBRIS = [
  ...'.#%/\\o1N^>v<urdl-+|─┌{}[]",:= \n\r\t\0\u001b\u200b\ud800箭',
  ...['AEX1:', '%3A', '%FF', 'name:', 'order:', 'needles:', '0,0:', 'twin ', 'a1', '1e999'],
  ...['null', '__proto__', 'constructor', '9'.repeat(30)],
];

/** Each seed gives one text with a few pieces changed, added, dropped or repeated. */
function* mutants(count, print, debris = DEBRIS) {
  for (let seed = 0; seed < count; seed++) {
    const roll = seededDice(seed);
    const level = levels[roll(levels.length)];
    let text = print(level);
    for (let edits = 1 + roll(3); edits > 0; edits--) {
      const at = roll(text.length + 1);
      const added = [debris[roll(debris.length)], '', text.slice(at, at + roll(9))][roll(3)];
      text = text.slice(0, at) + added + text.slice(at + roll(3));
    }
    yield { level, text };
  }
}

/** The level read, after checking that a refusal is one of ours rather than a crash. */
function attempt(read, text) {
  const error = refusal(() => read(text));
  if (error) expect(error.name, text).toMatch(/^(CodecError|LevelError)$/);
  return error ? undefined : read(text);
}

test('a mangled code gives its own level or none', () => {
  for (const { level, text } of mutants(4000, encode, [...DEBRIS, ...ALPHABET])) {
    const read = [attempt(decode, text), ...readLevels(text).map((entry) => entry.level)];
    for (const found of read.filter(Boolean)) expect(encode(found)).toBe(encode(level));
  }
});

test('a mangled body under a good checksum is refused, or is the one code of its level', () => {
  const bodyOf = (level) => unseal(encode(level).slice('AEX1:'.length));
  let accepted = 0;
  for (const { text } of mutants(4000, bodyOf, [...ALPHABET])) {
    const code = `AEX1:${seal(text)}`;
    const level = attempt(decode, code);
    if (level) expect(encode(level)).toBe(code);
    if (level) accepted++;
  }
  expect(accepted).toBeGreaterThan(100);
});

test('a mangled grid is refused, or is a level that prints and reads back', () => {
  for (const { text } of mutants(3000, (level) => formatGrid(level))) {
    const level = attempt(parseGrid, text);
    if (level) expect(parseGrid(formatGrid(level))).toEqual(level);
    expect(readLevels(text).length).toBeGreaterThan(0);
  }
});

test('mangled JSON gives errors and valid levels only', () => {
  const print = (level) => JSON.stringify([level], null, level.arrows?.length % 2);
  for (const { text } of mutants(3000, print)) {
    const entries = readLevels(text);
    expect(entries.length).toBeGreaterThan(0);
    for (const { level } of entries) if (level) expect(checkLevel(level)).toEqual([]);
  }
});

test('random bytes give errors', () => {
  for (let seed = 0; seed < 500; seed++) {
    const roll = seededDice(seed);
    const bytes = Uint8Array.from({ length: 200 }, () => roll(256));
    expect(readLevels(bytes).some((entry) => entry.error)).toBe(true);
  }
});

// A reader that backtracks or rescans would take minutes on these, and hit the test's timeout.
test.each([' ', '>', 'a', '{', '[', '"', '%', '1', ',', '\n', 'a ', ' >\n', '\u200b', 'AEX1 '])(
  'a long run of %j does not hang any reader',
  (unit) => {
    for (const opening of ['', 'AEX1:9999', '{"a":', '>.\n0,0:', '>.\norder:', 'a1\nneedles:']) {
      const text = `${opening}${unit.repeat(100_000 / unit.length ** 2)}!`;
      attempt(decode, text);
      attempt(parseGrid, text);
      expect(readLevels(text).some((entry) => entry.error)).toBe(true);
    }
  },
);
