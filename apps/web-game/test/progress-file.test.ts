import { readFileSync } from 'node:fs';
import { decode } from '@arrow-exodus/codec';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { favouritesOf, whereToContinue } from '../src/screens/home/where-to-continue';
import { formatProgressFile, readProgressFile } from '../src/screens/settings/progress-file';
import { loadSet, SETS } from '../src/services/levels/sets';
import { Attempt } from '../src/services/progress/attempt';
import { stardustOf, totalOf } from '../src/services/progress/economy';
import { mergeSaves } from '../src/services/progress/merge';
import { EMPTY_SAVE, SAVE_FORMAT } from '../src/services/progress/save-format';
import { formatDocument } from '../src/services/storage/document';
import { draftFrom } from './designer/drawing';

// Players have this file. Never edit it: a new format gets a sample of its own beside it.
const frozen = readFileSync(new URL('saves/version-1.json', import.meta.url), 'utf8');
const read = (text) => readProgressFile(Buffer.from(text));
const sample = read(frozen).value;

const campaigns = await Promise.all(SETS.map(loadSet));
const continuationOf = (save) =>
  whereToContinue(
    save,
    favouritesOf(save).map((set) => campaigns[SETS.indexOf(set)]),
  );

describe('a version 1 save', () => {
  test('keeps its stars and stardust, though no level has those ids now', () => {
    expect(totalOf(sample.stars.flight)).toBe(5);
    expect(stardustOf(sample)).toBe(55);
  });

  test('resumes its game in hand', () => {
    const [saved] = sample.games;
    const { game } = new Attempt(decode(saved.code), 3, saved);
    expect([game.state.cleared, game.lives]).toEqual([2, 2]);
    expect(continuationOf(sample).address).toBe('/endless/flight/gentle');
  });

  test('reads the same with a BOM, CRLF or UTF-16, and after export', () => {
    const forms = [
      Buffer.from(`\ufeff${frozen}`),
      Buffer.from(frozen.replaceAll('\n', '\r\n')),
      Buffer.from(`\ufeff${frozen}`, 'utf16le'),
      Buffer.from(formatProgressFile(sample)),
    ];
    for (const bytes of forms) expect(readProgressFile(bytes)).toEqual({ ok: true, value: sample });
  });

  test('is refused when cut off anywhere', () => {
    for (let end = 0; end < frozen.trimEnd().length; end++) {
      expect(read(frozen.slice(0, end))).toEqual({ ok: false, cause: 'corrupt' });
    }
  });
});

test('My Levels travel in the file, and a damaged one refuses all of it', () => {
  const myLevels = [draftFrom('>.%')];
  expect(sample.myLevels).toEqual([]);
  const text = formatProgressFile({ ...sample, myLevels });
  expect(read(text).value).toEqual({ ...sample, myLevels });
  expect(read(text.replace('"right"', '"sideways"'))).toEqual({ ok: false, cause: 'corrupt' });
});

test('a later version is told apart from damage', () => {
  expect(read('{"version": 3, "stars": "another shape"}')).toEqual({ ok: false, cause: 'newer' });
});

test('importing keeps the best of both, and importing again changes nothing', () => {
  const ours = { ...EMPTY_SAVE, stars: { ...EMPTY_SAVE.stars, flight: { another: 3, mine: 1 } } };
  const merged = mergeSaves(ours, sample);
  expect(merged.stars.flight).toEqual({ 'a-retired-id': 3, another: 3, mine: 1 });
  expect(mergeSaves(merged, sample)).toEqual(merged);
});

test('endless stars of two saves add up, in either format, and only once', () => {
  const withTotal = (total) =>
    read(frozen.replace('"endlessStars": 4', `"endlessStars": ${total}`));
  const pairs = [
    [withTotal(3).value, withTotal(14).value],
    [
      { ...EMPTY_SAVE, endlessStars: { a: 3 } },
      { ...EMPTY_SAVE, endlessStars: { a: 2, b: 3, earlier: 11 } },
    ],
  ];
  for (const [ours, theirs] of pairs) {
    const merged = mergeSaves(ours, theirs);
    expect(totalOf(merged.endlessStars)).toBe(17);
    expect(mergeSaves(merged, theirs)).toEqual(merged);
    const ownExport = read(formatDocument(merged, SAVE_FORMAT)).value;
    expect(mergeSaves(merged, ownExport)).toEqual(merged);
  }
});

test('an imported endless game is kept beside our own, and comes before unplayed levels', () => {
  const [game] = sample.games;
  const { address } = game;
  const ours = {
    ...EMPTY_SAVE,
    games: [{ ...game, code: 'begun' }],
    generated: { [address]: ['begun', 'unplayed'] },
  };
  const merged = mergeSaves(ours, sample);
  expect(merged.generated[address]).toEqual(['begun', game.code, 'unplayed']);
  expect(merged.games).toEqual([...ours.games, game]);
  expect(mergeSaves(merged, sample)).toEqual(merged);
});

test.each([
  [
    'dial stars',
    { stars: { ...EMPTY_SAVE.stars, dial: { x: 3 } }, lastLevel: '/daily/2027-01-04' },
  ],
  ['a dial level before the daily', { lastEntry: '/dial/1-1', lastLevel: '/daily/2027-01-04' }],
  ['only endless dial', { lastLevel: '/endless/dial/gentle' }],
])('Continue leads to the dial for a player with %s', (_, fields) => {
  expect(continuationOf({ ...EMPTY_SAVE, ...fields }).address).toBe('/dial/1-1');
});

describe('fuzzed, the reader refuses or gives a save that the game can use', () => {
  function check(bytes) {
    const reading = readProgressFile(bytes);
    if (!reading.ok) return expect(['corrupt', 'newer']).toContain(reading.cause);
    const merged = mergeSaves(EMPTY_SAVE, reading.value);
    const { level, attempt } = continuationOf(merged);
    expect(new Attempt(level, 3, attempt).game.level).toBe(level);
    expect(stardustOf(merged)).toBeGreaterThanOrEqual(0);
    return expect(read(formatDocument(merged, SAVE_FORMAT)).ok).toBe(true);
  }
  const runs = { seed: 1, numRuns: 1500 };

  test('random bytes', () =>
    fc.assert(
      fc.property(fc.uint8Array(), (bytes) => void check(bytes)),
      runs,
    ));

  test('one byte changed', () => {
    const changed = fc.property(fc.nat(frozen.length - 1), fc.nat(255), (at, byte) => {
      check(Buffer.from(frozen).fill(byte, at, at + 1));
    });
    fc.assert(changed, runs);
  });

  test('any one field replaced', () => {
    const awkward = fc.constantFrom(
      '__proto__',
      'constructor',
      '/flight/1-1',
      'left',
      -1,
      1e308,
      99,
    );
    const replaced = fc.property(fc.nat(45), fc.oneof(fc.jsonValue(), awkward), (nth, value) => {
      let count = 0;
      check(
        Buffer.from(
          JSON.stringify(JSON.parse(frozen, (_, old) => (count++ === nth ? value : old))),
        ),
      );
    });
    fc.assert(replaced, runs);
  });

  test('deep nesting, and keys that name the prototype', () => {
    check(Buffer.from('['.repeat(200_000)));
    check(
      Buffer.from(frozen.replace('a-retired-id', '__proto__').replace('another', 'constructor')),
    );
  });
});
