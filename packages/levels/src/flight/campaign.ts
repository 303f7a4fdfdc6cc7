import type { FlightLevel } from '@arrow-exodus/core';
import { broughtBy, entryOf, type FlightChapter, loadFlightLevel } from './entry';
import { RELEASED } from './released';

const NAMES = [
  { en: 'First Flight', zh: '初次起飞' },
  { en: 'Cracks in the Wall', zh: '破壁而出' },
  { en: 'On the Beat', zh: '踩准节拍' },
  { en: 'Hall of Mirrors', zh: '镜之回廊' },
  { en: 'Ways Below', zh: '别有洞天' },
  { en: 'Lock and Key', zh: '重门深锁' },
  { en: 'Step by Step', zh: '步步为营' },
  { en: 'Two as One', zh: '比翼双飞' },
  { en: 'The Narrow Gate', zh: '一线生机' },
  { en: 'Exodus', zh: '万箭出关' },
];

/** The ten chapters of the flight campaign. No board is decoded. */
export function flightChapters(): FlightChapter[] {
  return RELEASED.map((rows, index) => {
    const number = index + 1;
    const levels = rows.map((row, place) => entryOf(row, number, `${number}-${place + 1}`));
    return { number, name: { ...NAMES[index] }, brings: broughtBy(levels), levels };
  });
}

/** All 120 flight levels, in order. */
export function flightCampaign(): FlightLevel[] {
  return flightChapters().flatMap(({ levels }) => levels.map(loadFlightLevel));
}
