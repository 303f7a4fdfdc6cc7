import { decode } from '@arrow-exodus/codec';
import { type FlightLevel, type Mechanic, parseLevel } from '@arrow-exodus/core';

/** A level as a data file has it. The measures are in thousandths. */
export type FlightRow = readonly [
  id: string,
  code: string,
  width: number,
  safety: number,
  tightShare: number,
  freshShare: number,
  teaches?: Mechanic | 'blocking',
];

/** A campaign level as it is stored. `loadFlightLevel` gives its board. */
export interface FlightCampaignEntry {
  /** A hash of the board, whatever its name. Key saved progress by it. */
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

export function entryOf(row: FlightRow, chapter: number, name: string): FlightCampaignEntry {
  const [id, code, width, safety, tightShare, freshShare, teaches] = row;
  return {
    id,
    name,
    chapter,
    tutorial: teaches !== undefined,
    ...(teaches && { teaches }),
    code,
    width: width / 1000,
    safety: safety / 1000,
    tightShare: tightShare / 1000,
    freshShare: freshShare / 1000,
  };
}

export function broughtBy(entries: readonly FlightCampaignEntry[]): Mechanic[] {
  return entries.flatMap(({ teaches }) => (teaches && teaches !== 'blocking' ? teaches : []));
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
