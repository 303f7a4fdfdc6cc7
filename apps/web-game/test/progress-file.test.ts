import { readFileSync } from 'node:fs';
import { decode } from '@arrow-exodus/codec';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { favouritesOf, whereToContinue } from '../src/screens/home/where-to-continue';
import { mergeSaves } from '../src/screens/settings/merge-saves';
import { formatProgressFile, readProgressFile } from '../src/screens/settings/progress-file';
import { loadSet, SETS } from '../src/services/levels/sets';
import { Attempt } from '../src/services/progress/attempt';
import { stardustOf, totalOf } from '../src/services/progress/economy';
import { EMPTY_SAVE, SAVE_FORMAT } from '../src/services/progress/save-format';
import { formatDocument } from '../src/services/storage/document';
import { draftFrom } from './designer/drawing';

// Players have these files. Never edit them: a new format gets a sample of its own beside them.
const sampleText = (name) => readFileSync(new URL(`saves/${name}.json`, import.meta.url), 'utf8');
const frozen = sampleText('version-1');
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
    for (const bytes of forms)
      expect(readProgressFile(bytes)).toEqual({ ok: true, value: sample, isDamaged: false });
  });

  test('is refused when cut off anywhere', () => {
    for (let end = 0; end < frozen.trimEnd().length; end++) {
      expect(read(frozen.slice(0, end))).toEqual({ ok: false, cause: 'corrupt' });
    }
  });
});

test('a version 2 save opens whole, with every game where it was left', () => {
  const { version, ...stored } = JSON.parse(sampleText('version-2'));
  const { value, isDamaged } = read(sampleText('version-2'));
  expect([version, isDamaged]).toEqual([2, false]);
  expect(value).toEqual({ ...stored, purchases: {}, myLevels: [] });
  expect(stardustOf(value)).toBe(70);
  for (const { address, code, ...saved } of value.games)
    expect(new Attempt(decode(code), 3, saved).save(), address).toEqual(saved);
});

test('a version 1 play log opens whole', async () => {
  const text = sampleText('play-log-1');
  vi.stubGlobal('localStorage', { getItem: () => text });
  const { formatPlayLog } = await import('../src/services/progress/play-log');
  vi.unstubAllGlobals();
  expect(JSON.parse(formatPlayLog())).toEqual({
    format: 'arrow-exodus-plays',
    ...JSON.parse(text),
  });
});

describe('damage loses only the part that it is in', () => {
  const myLevels = [draftFrom('>.%'), draftFrom('<')];
  const whole = { ...read(sampleText('version-2')).value, myLevels };
  const [starred] = Object.keys(whole.stars.flight);
  const cutMoves = (save) => save.games[1].moves.splice(1);

  test.each([
    ['a move', (save) => save.games[1].moves.splice(1, 0, null), cutMoves],
    ['a game', (save) => save.games.fill({ code: 7 }, 1, 2), (save) => save.games.splice(1, 1)],
    ['two games', (save) => save.games.fill(null, 0, 2), (save) => save.games.splice(0, 2)],
    [
      'one level’s stars',
      (save) => Object.assign(save.stars.flight, { [starred]: 9 }),
      (save) => delete save.stars.flight[starred],
    ],
    [
      'a whole table',
      (save) => Object.assign(save, { dailyStars: 'gone' }),
      (save) => Object.assign(save, { dailyStars: {} }),
    ],
    ['a missing field', (save) => delete save.taught, (save) => save.taught.splice(0)],
    [
      'one of My Levels',
      (save) => Object.assign(save.myLevels[0].sketch.arrows[0], { dir: 'sideways' }),
      (save) => save.myLevels.shift(),
    ],
  ])('%s', (_, damage, lose) => {
    const [damaged, value] = [structuredClone(whole), structuredClone(whole)];
    damage(damaged);
    lose(value);
    expect(read(formatProgressFile(damaged))).toEqual({ ok: true, value, isDamaged: true });
  });

  test('a move that cannot be made keeps the moves before it, and the hints', () => {
    const saved = { ...sample.games[0], moves: [3, 0, 2], hinted: true, receipts: ['3 abc'] };
    expect(new Attempt(decode(saved.code), 3, saved).save()).toMatchObject({
      moves: [3],
      hinted: true,
      receipts: ['3 abc'],
    });
  });

  test('another kind of file is refused, not read as an empty save', () => {
    expect(read(sampleText('play-log-1'))).toEqual({ ok: false, cause: 'corrupt' });
  });
});

test('a later version is told apart from damage', () => {
  expect(read('{"version": 3, "stars": "another shape"}')).toEqual({ ok: false, cause: 'newer' });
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
    const merged = mergeSaves(EMPTY_SAVE, reading.value, {
      campaigns,
      losingMoveOf: () => undefined,
    });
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
