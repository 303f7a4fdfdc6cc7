import { decode } from '@arrow-exodus/codec';
import { type Level, type Mechanic, parseLevel, type Variant } from '@arrow-exodus/core';
import { dialChapters, flightChapters } from '@arrow-exodus/levels';
import { starsToPass, totalOf } from '../progress/economy';
import type { Save } from '../progress/save-format';
import type { Language } from '../settings/language';

export type Rules = Level['rules'];

/** Something that a level can teach. */
export type Topic = 'blocking' | Mechanic | 'beat' | keyof Variant | 'dial' | 'par';

/** A level of either campaign. */
export interface Entry {
  readonly rules: Rules;
  readonly id: string;
  /** Chapter and place, such as `3-7`. */
  readonly name: string;
  readonly chapter: number;
  readonly code: string;
  readonly teaches?: Topic;
  readonly par?: number;
}

export interface Chapter {
  readonly number: number;
  readonly name: Readonly<Record<Language, string>>;
  readonly levels: readonly Entry[];
  /** Stars of this campaign that open it. */
  readonly needs: number;
}

type Baked = Omit<Chapter, 'levels' | 'needs'> & { levels: readonly Omit<Entry, 'rules'>[] };

function chaptersOf(rules: Rules, baked: readonly Baked[]): Chapter[] {
  return baked.map(({ number, name, levels }, index) => ({
    number,
    name,
    levels: levels.map((level) => ({ ...level, rules })),
    needs: starsToPass(baked.slice(0, index)),
  }));
}

export const CAMPAIGNS: Readonly<Record<Rules, readonly Chapter[]>> = {
  flight: chaptersOf('flight', flightChapters()),
  dial: chaptersOf('dial', dialChapters()),
};

export const entriesOf = (rules: Rules) => CAMPAIGNS[rules].flatMap(({ levels }) => levels);
export const chapterOf = ({ rules, chapter }: Entry) => CAMPAIGNS[rules][chapter - 1];
export const addressOf = ({ rules, name }: Entry) => `/${rules}/${name}`;

export function findEntry(address: string | undefined): Entry | undefined {
  return [...entriesOf('flight'), ...entriesOf('dial')].find(
    (entry) => addressOf(entry) === address,
  );
}

const levels = new Map<string, Level>();

export function levelOf({ code, name }: Entry): Level {
  const level = levels.get(code) ?? parseLevel({ ...decode(code), name });
  levels.set(code, level);
  return level;
}

/** Stars still to earn before a chapter opens; 0 once it has. */
export function starsShortOf(chapter: Chapter, rules: Rules, save: Save): number {
  return Math.max(0, chapter.needs - totalOf(save.stars[rules]));
}

export function isOpen(entry: Entry, save: Save): boolean {
  return save.cheats.unlocked || starsShortOf(chapterOf(entry), entry.rules, save) === 0;
}

/** The first open level with no stars, looking on from `after` and then from the beginning. */
export function nextUncleared(rules: Rules, save: Save, after?: Entry): Entry | undefined {
  const entries = entriesOf(rules);
  const start = after ? entries.indexOf(after) + 1 : 0;
  return [...entries.slice(start), ...entries.slice(0, start)].find(
    (entry) => !save.stars[rules][entry.id] && isOpen(entry, save),
  );
}
