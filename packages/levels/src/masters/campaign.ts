import type { FlightLevel } from '@arrow-exodus/core';
import {
  broughtBy,
  entryOf,
  type FlightCampaignEntry,
  type FlightChapter,
  loadFlightLevel,
} from '../flight/entry';
import { RELEASED } from './released';

/** A Masters level as it is stored, with a name such as `M2-7`. `loadMasterLevel` gives its board. */
export interface MasterEntry extends FlightCampaignEntry {
  /** The most arrows that a player must hold in mind at once, never to have to guess. */
  readonly grade: number;
}

/** Twelve levels: the tutorials, then the rest on a rising curve. */
export interface MasterChapter extends FlightChapter {
  readonly levels: readonly MasterEntry[];
}

const NAMES = [
  { en: 'Only Once', zh: '机不可失' },
  { en: 'Gatekeepers', zh: '一夫当关' },
  { en: 'Thin Ice', zh: '如履薄冰' },
  { en: 'Masterworks', zh: '融会贯通' },
];

/** The four chapters of Masters. No board is decoded. */
export function masterChapters(): MasterChapter[] {
  return RELEASED.map((rows, index) => {
    const number = index + 1;
    const levels = rows.map(([grade, ...row], place) => ({
      ...entryOf(row, number, `M${number}-${place + 1}`),
      grade,
    }));
    return { number, name: { ...NAMES[index] }, brings: broughtBy(levels), levels };
  });
}

/** An entry's level, with its `id`, `name`, `chapter` and `tutorial`. */
export function loadMasterLevel(entry: MasterEntry): FlightLevel {
  return loadFlightLevel(entry);
}

/** All 48 Masters levels, in order. */
export function masterCampaign(): FlightLevel[] {
  return masterChapters().flatMap(({ levels }) => levels.map(loadMasterLevel));
}
