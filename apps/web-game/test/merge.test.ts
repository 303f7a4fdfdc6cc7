import { readFileSync } from 'node:fs';
import { decode, encode, parseGrid } from '@arrow-exodus/codec';
import { hint, solve } from '@arrow-exodus/solver';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mergeSaves } from '../src/screens/settings/merge-saves';
import { formatProgressFile, readProgressFile } from '../src/screens/settings/progress-file';
import { FLIGHT } from '../src/services/levels/flight-campaign';
import { Attempt } from '../src/services/progress/attempt';
import { priceOfReceipt, purchaseKey, receiptOf, totalOf } from '../src/services/progress/economy';
import { fingerprint } from '../src/services/progress/fingerprint';
import { EMPTY_SAVE } from '../src/services/progress/save-format';

/** Arrow 0 is free, and loses: it breaks the wall that arrow 1 needs. */
const ONE_WALL = encode(
  parseGrid(`
    ##v###
    #>%..#
    ##.###
    <....>`),
);
const QUEUE = encode(parseGrid('>.>.>.>.'));
const [FIRST] = FLIGHT[0].levels;

/** A level of each mode, and where a save keeps its stars. */
const PLACES = [
  ['/flight/1-1', FIRST.code, (save) => save.stars.flight, FIRST.id],
  ['/daily/2027-01-04', ONE_WALL, (save) => save.dailyStars, '2027-01-04'],
  ['/endless/flight/hard', QUEUE, (save) => save.endlessStars, fingerprint(QUEUE)],
].map(([address, code, table, key]) => ({ address, code, table, key, level: decode(code) }));

const gameAt = ({ games }, place) => games.find(({ address }) => address === place.address);
const starsAt = (save, { table, key }) => table(save)[key] ?? 0;
const losingMoves = new Map();
function losingMoveOf({ code, moves }) {
  const line = `${code} ${moves}`;
  if (!losingMoves.has(line)) losingMoves.set(line, hint(decode(code), { moves }).index);
  return losingMoves.get(line);
}
const isLive = (game) =>
  game !== undefined && game.mistakes < 3 && losingMoveOf(game) === undefined;
const read = (text) => readProgressFile(Buffer.from(text)).value;
const merge = (ours, theirs) =>
  mergeSaves(ours, read(formatProgressFile({ ...theirs, myLevels: [] })), {
    campaigns: [FLIGHT],
    losingMoveOf,
  });

/** The save after some play. A number taps an arrow, and the words are what they say. */
function played(start, actions) {
  const save = structuredClone(start);
  for (const [place, action] of actions) {
    const { address, code, level } = place;
    const attempt = new Attempt(level, 3, gameAt(save, place));
    const { game } = attempt;
    if (typeof action === 'number') attempt.tap(action % level.arrows.length);
    else if (action === 'restart') attempt.restart();
    else if (action === 'win')
      for (const move of solve(level, { moves: game.moves }).moves ?? []) attempt.tap(move);
    else {
      const receipt = receiptOf(action.hint, game.moves);
      Object.assign(attempt, {
        hinted: true,
        receipts: [...new Set([...attempt.receipts, receipt])],
      });
      if (!(purchaseKey(code, receipt) in save.purchases)) save.spent += priceOfReceipt(receipt);
      save.purchases[purchaseKey(code, receipt)] ??= priceOfReceipt(receipt);
    }
    if (game.status === 'won')
      place.table(save)[place.key] = Math.max(starsAt(save, place), attempt.result().stars);
    save.games = save.games.filter((each) => each.address !== address);
    if (attempt.save()) save.games.unshift({ address, code, ...attempt.save() });
    if (address !== '/flight/1-1') save.generated[address] = game.status === 'won' ? [] : [code];
  }
  return save;
}

const actions = fc.array(
  fc.tuple(
    fc.constantFrom(...PLACES),
    fc.constantFrom(
      0,
      0,
      1,
      1,
      2,
      2,
      3,
      3,
      'restart',
      'win',
      { hint: 1 },
      { hint: 2 },
      { hint: 3 },
    ),
  ),
  { maxLength: 14, size: 'max' },
);

/** Two devices that share some history, and then each played on. */
const devices = fc.tuple(actions, actions, actions).map(([shared, ours, theirs]) => {
  const start = played(EMPTY_SAVE, shared);
  return [played(start, ours), played(start, theirs), start];
});
const forAll = (check) =>
  fc.assert(
    fc.property(devices, (saves) => void check(...saves)),
    { seed: 1, numRuns: 120 },
  );

/** As the game wrote a save before it listed purchases. */
const unlisted = (save) => ({ ...save, purchases: {} });

describe('for any two devices', () => {
  test('no star and no hint is lost, and each hint is paid for once', () =>
    forAll((ours, theirs) => {
      const merged = merge(ours, theirs);
      for (const place of PLACES)
        expect(starsAt(merged, place)).toBe(Math.max(starsAt(ours, place), starsAt(theirs, place)));
      expect(merged.purchases).toEqual({ ...ours.purchases, ...theirs.purchases });
      expect(merged.spent).toBe(totalOf(merged.purchases));
    }));

  test('a live game stays live unless the level was won, and a won level is not reopened', () =>
    forAll((ours, theirs) => {
      const merged = merge(ours, theirs);
      for (const place of PLACES) {
        const [our, their, kept] = [ours, theirs, merged].map((save) => gameAt(save, place));
        const [ourStars, theirStars] = [ours, theirs].map((save) => starsAt(save, place));
        if ((isLive(our) && theirStars < 3) || (isLive(their) && ourStars === 0))
          expect(isLive(kept)).toBe(true);
        if (!our && ourStars > theirStars) expect(kept).toBeUndefined();
        if (our && their)
          expect(kept.receipts).toEqual(
            expect.arrayContaining([...our.receipts, ...their.receipts]),
          );
        if (kept && place.address !== '/flight/1-1')
          expect(merged.generated[place.address]).toEqual([place.code]);
      }
    }));

  test('importing twice changes nothing, nor does importing the result', () =>
    forAll((...saves) => {
      for (const [ours, theirs] of [saves, saves.map(unlisted), [saves[0], unlisted(saves[1])]]) {
        const merged = merge(ours, theirs);
        expect(merge(merged, theirs)).toEqual(merged);
        expect(merge(merged, merged)).toEqual(merged);
      }
    }));

  test('without lists of purchases, a hint in a game stays bought, and nothing is refunded', () =>
    forAll((ours, theirs) => {
      const { spent, purchases } = merge(unlisted(ours), unlisted(theirs));
      for (const { code, receipts } of [...ours.games, ...theirs.games])
        for (const receipt of receipts)
          expect(purchases).toHaveProperty([purchaseKey(code, receipt)]);
      expect(spent).toBeGreaterThanOrEqual(Math.max(ours.spent, theirs.spent));
      expect(spent).toBeLessThanOrEqual(ours.spent + theirs.spent);
    }));

  test('a device’s own backup costs it nothing', () =>
    forAll((ours, _, backup) => expect(merge(ours, backup).spent).toBe(ours.spent)));
});

test('different hints in two saves without lists of purchases are both paid for', () => {
  const [ours, theirs] = [3, 2].map((hint) =>
    unlisted(played(EMPTY_SAVE, [[PLACES[hint - 2], { hint }]])),
  );
  expect(merge(ours, theirs).spent).toBe(30);
});

test('our lost game is rewound if it had come further than their live one', () => {
  const withMoves = (moves) =>
    played(
      EMPTY_SAVE,
      moves.map((move) => [PLACES[1], move]),
    );
  const [game] = merge(withMoves([2, 3, 0]), withMoves([1])).games;
  expect(game).toMatchObject({ moves: [2, 3], undone: true });
});

describe('with a version 1 save', () => {
  const frozen = readFileSync(new URL('saves/version-1.json', import.meta.url), 'utf8');

  test('endless totals add up, and only once', () => {
    const [ours, theirs] = [3, 14].map((total) =>
      read(frozen.replace('"endlessStars": 4', `"endlessStars": ${total}`)),
    );
    expect(totalOf(merge(merge(ours, theirs), theirs).endlessStars)).toBe(17);
  });

  test('its endless game is kept beside our own, and comes before unplayed levels', () => {
    const [game] = read(frozen).games;
    const ours = {
      ...EMPTY_SAVE,
      games: [{ ...game, code: 'begun' }],
      generated: { [game.address]: ['begun', 'unplayed'] },
    };
    const merged = merge(ours, read(frozen));
    expect(merged.generated[game.address]).toEqual(['begun', game.code, 'unplayed']);
    expect(merged.games).toEqual([...ours.games, game]);
  });
});
