import * as v from 'valibot';
import { fingerprint } from './fingerprint';

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Stars = v.pipe(Count, v.minValue(1), v.maxValue(3));
const table = <S extends v.GenericSchema>(value: S) =>
  v.pipe(
    v.unknown(),
    v.check((input) => !Array.isArray(input)),
    v.record(v.string(), value),
  );

const Move = v.union([Count, v.picklist(['left', 'right'])]);

const GameInHand = v.object({
  /** The address that reopens it, without its `#`. */
  address: v.string(),
  /** The level itself, so that the moves are never replayed on another board. */
  code: v.string(),
  moves: v.array(Move),
  mistakes: Count,
  /** A game that was played with unlimited lives keeps them, whatever Settings says later. */
  unlimitedLives: v.optional(v.boolean()),
  hinted: v.boolean(),
  undone: v.boolean(),
  cheated: v.boolean(),
  /** The hints that were paid for: each a rung and the fingerprint of the moves before it. */
  receipts: v.optional(v.array(v.string()), []),
});

const schema = v.object({
  /** By level id. An id that no campaign has any more stays, and still counts. */
  stars: v.object({
    flight: table(Stars),
    dial: table(Stars),
    masters: v.optional(table(Stars), {}),
    pictures: v.optional(table(Stars), {}),
  }),
  /** By date. */
  dailyStars: table(Stars),
  /** By the fingerprint of the level's code, so that two saves add up and none counts twice. */
  endlessStars: table(Count),
  /** Stardust is worked out from the stars, less this. */
  spent: Count,
  /** What each hint cost, by `purchaseKey`. `spent` includes these, and what an older game spent. */
  purchases: v.optional(table(Count), {}),
  /** Shared and custom levels, by the share code of the unnamed board. */
  bests: table(v.object({ stars: Stars, turns: v.optional(Count) })),
  /** Latest first. */
  games: v.array(GameInHand),
  /** Share codes of daily and endless levels, by address: the one to play, then the next. */
  generated: table(v.array(v.string())),
  /** The address of the level last played. */
  lastLevel: v.optional(v.string()),
  /** The address of the campaign level last played. */
  lastEntry: v.optional(v.string()),
  taught: v.array(v.string()),
  cheats: v.object({ unlocked: v.boolean(), stardust: Count }),
});

export type Save = v.InferOutput<typeof schema>;
export type GameInHand = v.InferOutput<typeof GameInHand>;

/** Version 1 had one endless total. It is named by that save's stars, to tell it from another's. */
function migrate(json: Record<string, unknown>) {
  const { endlessStars, stars, dailyStars } = json;
  const name = `before-${fingerprint(JSON.stringify([endlessStars, stars, dailyStars]))}`;
  return { ...json, endlessStars: endlessStars === 0 ? {} : { [name]: endlessStars } };
}

/** A game with a damaged move keeps the moves before it. */
function repair(json: Record<string, unknown>) {
  for (const game of Array.isArray(json.games) ? json.games : []) {
    if (!Array.isArray(game?.moves)) continue;
    const firstBad = game.moves.findIndex((move: unknown) => !v.is(Move, move));
    if (firstBad >= 0) game.moves.length = firstBad;
  }
  return json;
}

export const EMPTY_SAVE: Save = {
  stars: { flight: {}, dial: {}, masters: {}, pictures: {} },
  dailyStars: {},
  endlessStars: {},
  spent: 0,
  purchases: {},
  bests: {},
  games: [],
  generated: {},
  taught: [],
  cheats: { unlocked: false, stardust: 0 },
};

/** An optional field needs no new version, and a tab of an older release can then still read it. */
export const SAVE_FORMAT = { version: 2, schema, empty: EMPTY_SAVE, migrate, repair };
