import { crc32 } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { decode, encode, parseGrid, readLevels } from '../src';
import { ALPHABET, BitWriter } from '../src/code/bits';
import { seal } from '../src/code/envelope';
import { refusal } from './refusal';

const level = parseGrid(`
  name: One door
  #####
  #>>.%
  #.###
  1,1: spin`);
const code = encode(level);
const payload = code.slice('AEX1:'.length);
const wrap = (width, joint) => code.match(new RegExp(`.{1,${width}}`, 'g')).join(joint);

/** A code with a good checksum. Numbers are written as such, and `[value, count]` as a choice. */
function forge(...fields) {
  const bits = new BitWriter();
  for (const field of fields) Array.isArray(field) ? bits.choice(...field) : bits.number(field);
  return `AEX1:${seal(bits.finish())}`;
}

describe('a code as people send it', () => {
  test.each([
    ['in a sentence', `try ${code} it is hard`],
    ['in a Chinese sentence', `试试这个${code}，很难。`],
    ['after a time stamp', `[12:03] sam: 100% sure ${code}`],
    ['after a mention of the prefix', `my AEX1: code is ${code}`],
    ['in a link', `https://example.com/play/#${code}&from=chat`],
    ['in a Markdown link', `[${code}](https://example.com/#${code})`],
    ['percent-encoded', encodeURIComponent(`https://example.com/#${code}`)],
    ['percent-encoded twice', encodeURIComponent(encodeURIComponent(`#${code}`))],
    ['in quotes', `"${code}"`],
    ['in curly quotes', `“${code}”`],
    ['in markup', `**_\`${code}\`_**`],
    ...[...'.,!?;:)-_…'].map((mark) => [`before ${mark}`, code + mark]),
    ['with a lower-case prefix', `aex1:${payload}`],
    ['with a full-width colon', `AEX1：${payload}`],
    ['with a percent-encoded full-width colon', encodeURI(`AEX1：${payload}`)],
    ['with a space after the colon', `AEX1: ${payload}`],
    ['with zero-width characters', [...code].join('\u200b')],
    ['with soft hyphens and a BOM', `\ufeff${wrap(7, '\u00ad')}`],
    ['wrapped', `${wrap(10, '\n')} is the one`],
    ['wrapped after the prefix', wrap(5, '\r\n  ')],
    ['wrapped in a quoted mail', `> ${wrap(12, '\n> ')}`],
    ['wrapped with hyphens', wrap(12, '-\n')],
  ])('%s', (_, text) => {
    expect(decode(text)).toEqual(level);
    expect(readLevels(text)).toEqual([{ line: 1, level }]);
  });

  test('wrapped at any width, within a longer message', () => {
    for (let width = 1; width < code.length; width++) {
      expect(decode(`Hello\n${wrap(width, '\n')}\nBye`)).toEqual(level);
    }
  });

  test('two different codes are not guessed between', () => {
    const other = encode(parseGrid('>'));
    expect(refusal(() => decode(`${code} or ${other}`)).code).toBe('several-codes');
  });

  test.each(['', 'hello', payload, undefined])('%j has no code', (text) => {
    expect(refusal(() => decode(text)).code).toBe('no-code');
  });
});

describe('a damaged code', () => {
  test('is refused wherever it is cut', () => {
    for (let end = 'AEX1:'.length; end < code.length; end++) {
      expect(refusal(() => decode(code.slice(0, end))).code).toBe('cut-off');
    }
  });

  test('is refused whichever character is changed, added or dropped', () => {
    for (let at = 'AEX1:'.length; at <= code.length; at++) {
      const edits = ['', ...ALPHABET].flatMap((character) => [
        code.slice(0, at) + character + code.slice(at),
        code.slice(0, at) + character + code.slice(at + 1),
      ]);
      expect(edits.filter((text) => text !== code && !refusal(() => decode(text)))).toEqual([]);
    }
  });

  test.each(['AEX1:eJyrVkrOz0nNS1eyUjI0MtZRKs5MBQ-_', 'AEX1:AAECAwQFBgcICQoLDA0ODw=='])(
    "%s may be the Python game's, and the error says so",
    (text) => expect(() => decode(text)).toThrow(/Python game.*not supported/),
  );

  test('is told by the usual CRC-32', () => {
    const stated = [...payload.slice(-6)].reduce((sum, c) => sum * 62 + ALPHABET.indexOf(c), 0);
    expect(stated).toBe(crc32(payload.slice(0, -6)));
  });
});

describe('a code with a good checksum', () => {
  const twoCells = [0, 1, 0];
  const floor = [0, 1];
  const upAt = (x) => [
    [x, 2],
    [0, 4],
  ];
  const twins = (pair) => [1, ...upAt(0), 5, pair, 0, ...upAt(1), 5, pair, 0];

  test('is the same whatever the twin labels, id and meta', () => {
    const labelled = parseGrid('^^\n0,0: twin red\n1,0: twin red');
    expect(encode({ ...labelled, id: '7', meta: {} })).toBe(
      forge(...twoCells, ...floor, ...twins(0), 0),
    );
  });

  test.each([
    ['a split run', [...twoCells, 0, 0, 0, 0, ...twins(0), 0]],
    ['a run past the board', [...twoCells, 0, 2, ...twins(0), 0]],
    ['twins numbered from 1', [...twoCells, ...floor, ...twins(1), 0]],
    ['spare bits', [...twoCells, ...floor, ...twins(0), 0, 0]],
    ['traits out of order', [...twoCells, ...floor, 0, ...upAt(0), 4, 0, 1, 0, 0]],
    ['two arrows on a cell', [...twoCells, ...floor, 1, ...upAt(0), 0, ...upAt(0), 0, 0]],
    ['format 2 with nothing of its own', [2, 1, 0, ...floor, 0, ...upAt(0), 0, 0, 0]],
    ['a slider in format 1', [...twoCells, ...floor, 0, ...upAt(0), 7, 0, 0]],
    ['a key with no label', [2, 1, 0, ...floor, 0, ...upAt(0), 6, 0, 0, 0, 0]],
    ['an endless tail', [...twoCells, ...floor, 0, ...upAt(0), 2, 2 ** 50]],
    ['an endless name', [...twoCells, ...floor, ...twins(0), 2 ** 50]],
  ])('is refused for %s', (_, fields) => {
    expect(refusal(() => decode(forge(...fields))).code).toBe('damaged-code');
  });

  test.each([
    ['a board past the limit', [0, 2 ** 40, 2 ** 40]],
    ['a board that it is too short to hold', [0, 1023, 1023, 0, 62]],
    ['a billion arrows', [...twoCells, ...floor, 1e9]],
    ['a huge dial', [1, 1e9]],
    ['a billion pieces', [1, 3, 1e9]],
  ])('is refused when it claims %s', (_, fields) => {
    expect(refusal(() => decode(forge(...fields))).code).toBe('too-large');
  });

  test.each([
    ['prefix', `AEX2:${payload}`],
    ['rule set', forge(3)],
    ['terrain', forge(...twoCells, 19)],
    ['arrow', forge(...twoCells, ...floor, 0, ...upAt(0), 8)],
    ['mechanic', forge(2, 1, 0, ...floor, 0, ...upAt(0), 0, 5)],
    ['variant', forge(2, 1, 0, ...floor, 0, ...upAt(0), 0, 4, 3)],
    ['piece', forge(1, 0, 0, [0, 6], 0, 1)],
  ])('asks for a newer release when it has an unknown %s', (_, text) => {
    expect(refusal(() => decode(text)).code).toBe('newer-code');
  });
});
