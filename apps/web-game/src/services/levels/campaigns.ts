import type { Level, Mechanic, Variant } from '@arrow-exodus/core';
import { starsToPass, totalOf } from '../progress/economy';
import type { Save } from '../progress/save-format';
import type { Language } from '../settings/language';

export type Rules = Level['rules'];

/** A run of chapters with stars of its own. */
export type SetName = keyof Save['stars'];

/** Something that a level can teach. */
export type Topic = 'blocking' | Mechanic | 'beat' | keyof Variant | 'dial' | 'par';

type Words = Readonly<Record<Language, string>>;

interface BakedEntry {
  readonly id: string;
  readonly code: string;
  readonly teaches?: Topic;
  readonly par?: number;
  /** What a picture shows. */
  readonly title?: Words;
}

/** A level of any set. */
export interface Entry extends BakedEntry {
  /** Chapter and place, such as `3-7`. */
  readonly name: string;
  readonly chapter: Omit<Chapter, 'levels'>;
  load(): Level;
}

export interface Chapter {
  readonly set: SetName;
  readonly number: number;
  readonly name: Words;
  /** Stars of this set that open it. */
  readonly needs: number;
  readonly levels: readonly Entry[];
}

export type Campaign = readonly Chapter[];

export function campaignOf<T extends BakedEntry>(
  set: SetName,
  baked: readonly { number: number; name: Words; levels: readonly T[] }[],
  load: (entry: T) => Level,
): Campaign {
  return baked.map(({ number, name, levels }, index) => {
    const chapter = { set, number, name, needs: starsToPass(baked.slice(0, index)) };
    const entries = levels.map((level, place) => ({
      ...level,
      name: `${number}-${place + 1}`,
      chapter,
      load: () => load(level),
    }));
    return { ...chapter, levels: entries };
  });
}

export const entriesOf = (campaign: Campaign) => campaign.flatMap(({ levels }) => levels);
export const addressOf = ({ chapter, name }: Entry) => `/${chapter.set}/${name}`;
export const starsOf = ({ chapter, id }: Entry, save: Save) => save.stars[chapter.set][id] ?? 0;

export function findEntry(campaign: Campaign, address: string | undefined): Entry | undefined {
  return entriesOf(campaign).find((entry) => addressOf(entry) === address);
}

const levels = new Map<Entry, Level>();

/** The same object each time, so that what is drawn from it can be kept. */
export function levelOf(entry: Entry): Level {
  const level = levels.get(entry) ?? entry.load();
  levels.set(entry, level);
  return level;
}

/** Stars still to earn before a chapter opens; 0 once it has. */
export function starsShortOf({ set, needs }: Entry['chapter'], save: Save): number {
  return Math.max(0, needs - totalOf(save.stars[set]));
}

export function isOpen(entry: Entry, save: Save): boolean {
  return save.cheats.unlocked || starsShortOf(entry.chapter, save) === 0;
}

/** The first open level with no stars, looking on from `after` and then from the beginning. */
export function nextUncleared(campaign: Campaign, save: Save, after?: Entry): Entry | undefined {
  const entries = entriesOf(campaign);
  const start = after ? entries.indexOf(after) + 1 : 0;
  return [...entries.slice(start), ...entries.slice(0, start)].find(
    (entry) => !starsOf(entry, save) && isOpen(entry, save),
  );
}
