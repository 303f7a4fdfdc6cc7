import { decode } from '@arrow-exodus/codec';
import { type FlightLevel, type Mechanic, parseLevel } from '@arrow-exodus/core';
import { RELEASED } from './released';

/** A campaign level as it is stored. `loadFlightLevel` gives its board. */
export interface FlightCampaignEntry {
  /** A hash of the board, so it changes whenever the board does. Key saved progress by it. */
  readonly id: string;
  /** Chapter and place, such as `3-7`. */
  readonly name: string;
  readonly chapter: number;
  readonly tutorial: boolean;
  /** What a tutorial teaches. */
  readonly teaches?: Mechanic | 'blocking';
  /** The board, as a share code. */
  readonly code: string;
  /** The solver's measures, to three places. */
  readonly width: number;
  readonly safety: number;
  readonly tightShare: number;
  readonly freshShare: number;
}

/** Twelve levels: the tutorials, then the rest from easiest to hardest. */
export interface FlightChapter {
  readonly number: number;
  readonly name: { readonly en: string; readonly zh: string };
  /** The mechanics that are new here. */
  readonly brings: readonly Mechanic[];
  readonly levels: readonly FlightCampaignEntry[];
}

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
    const chapter = index + 1;
    const levels = rows.map(
      ([id, code, width, safety, tightShare, freshShare, teaches], place): FlightCampaignEntry => ({
        id,
        name: `${chapter}-${place + 1}`,
        chapter,
        tutorial: teaches !== undefined,
        ...(teaches && { teaches }),
        code,
        width: width / 1000,
        safety: safety / 1000,
        tightShare: tightShare / 1000,
        freshShare: freshShare / 1000,
      }),
    );
    const brings = levels.flatMap(({ teaches }) =>
      teaches && teaches !== 'blocking' ? teaches : [],
    );
    return { number: chapter, name: { ...NAMES[index] }, brings, levels };
  });
}

/** An entry's level, with its `id`, `name`, `chapter` and `tutorial`. */
export function loadFlightLevel({
  id,
  name,
  chapter,
  tutorial,
  code,
}: FlightCampaignEntry): FlightLevel {
  return parseLevel({ ...(decode(code) as FlightLevel), id, name, chapter, tutorial });
}

/** All 120 flight levels, in order. */
export function flightCampaign(): FlightLevel[] {
  return flightChapters().flatMap(({ levels }) => levels.map(loadFlightLevel));
}
