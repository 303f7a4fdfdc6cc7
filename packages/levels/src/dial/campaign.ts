import { decode } from '@arrow-exodus/codec';
import { type DialLevel, type DialLevelJson, parseLevel } from '@arrow-exodus/core';
import { RELEASED } from './released';

/** A dial campaign level as it is stored. `loadDialLevel` gives its board. */
export interface DialCampaignEntry {
  /** A hash of the board, so it changes whenever the board does. Key saved progress by it. */
  readonly id: string;
  /** Chapter and place, such as `3-7`. */
  readonly name: string;
  readonly chapter: number;
  /** True for the first chapter, whose levels need one or two turns. */
  readonly tutorial: boolean;
  /** The board, as a share code. */
  readonly code: string;
  /** The fewest turns that clear it. */
  readonly par: number;
}

/** A chapter of the dial campaign, with its levels in playing order. */
export interface DialChapter {
  readonly number: number;
  readonly name: { readonly en: string; readonly zh: string };
  readonly levels: readonly DialCampaignEntry[];
}

const NAMES = [
  { en: 'First Turns', zh: '初转罗盘' },
  { en: 'Deep Locks', zh: '环环相扣' },
  { en: 'The Long Way Round', zh: '千回百转' },
  { en: 'Against the Grain', zh: '反其道而行' },
];

/** The four chapters of the dial campaign. No board is decoded. */
export function dialChapters(): DialChapter[] {
  return RELEASED.map((rows, index) => {
    const chapter = index + 1;
    const levels = rows.map(([id, par, code], place) => {
      return { id, name: `${chapter}-${place + 1}`, chapter, tutorial: chapter === 1, code, par };
    });
    return { number: chapter, name: { ...NAMES[index] }, levels };
  });
}

/** An entry's level, with its `id`, `name`, `chapter` and `tutorial`. */
export function loadDialLevel({ id, name, chapter, tutorial, code }: DialCampaignEntry): DialLevel {
  const json: DialLevelJson = { ...(decode(code) as DialLevel), id, name, chapter, tutorial };
  return parseLevel(json);
}

/** All 48 dial levels, in order. */
export function dialCampaign(): DialLevel[] {
  return dialChapters().flatMap(({ levels }) => levels.map(loadDialLevel));
}
