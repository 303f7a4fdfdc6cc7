import { decode } from '@arrow-exodus/codec';
import { type FlightLevel, parseLevel } from '@arrow-exodus/core';
import { RELEASED } from './released';

/** A picture as it is stored. `loadPictureLevel` gives its board. */
export interface PictureEntry {
  /** A hash of the board, so it changes whenever the board does. Key saved progress by it. */
  readonly id: string;
  /** Chapter and place, such as `P3-7`. */
  readonly name: string;
  readonly chapter: number;
  /** What it shows. */
  readonly title: { readonly en: string; readonly zh: string };
  /** The board, as a share code. That keeps no colours. */
  readonly code: string;
  /** A letter for each arrow's colour. */
  readonly colors: string;
  /** Estimated from sample games, to within 2%. */
  readonly searchEffort: number;
  /** The cracked walls at which the game can be lost. With none, it cannot be. */
  readonly traps: number;
}

/** Twelve pictures, from easiest to hardest. */
export interface PictureChapter {
  readonly number: number;
  readonly name: { readonly en: string; readonly zh: string };
  readonly levels: readonly PictureEntry[];
}

const NAMES = [
  { en: 'Little Things', zh: '身边小物' },
  { en: 'Garden and Table', zh: '花果满园' },
  { en: 'Creatures', zh: '动物乐园' },
  { en: 'Journeys', zh: '远行之路' },
];

const PER_CHAPTER = 12;

/** Middle tones, so that a thin line shows on a light board and on a dark one. */
const PALETTE: Readonly<Record<string, string>> = {
  r: '#e5484d',
  o: '#ea6a0a',
  y: '#c48a00',
  g: '#27994a',
  t: '#0f9aa5',
  b: '#3b7ff0',
  v: '#9256e0',
  p: '#e657a3',
  w: '#96592f',
  s: '#7b8798',
};

/** The four chapters of pictures. No board is decoded. */
export function pictureChapters(): PictureChapter[] {
  return NAMES.map((name, index) => {
    const chapter = index + 1;
    const levels = RELEASED.slice(index * PER_CHAPTER, chapter * PER_CHAPTER).map(
      ([id, en, zh, effort, traps, colors, code], place): PictureEntry => ({
        id,
        name: `P${chapter}-${place + 1}`,
        chapter,
        title: { en, zh },
        code,
        colors,
        searchEffort: effort / 100,
        traps,
      }),
    );
    return { number: chapter, name: { ...name }, levels };
  });
}

/** An entry's level, with its `id`, `name` and `chapter`, and a `meta.color` on every arrow. */
export function loadPictureLevel({ id, name, chapter, code, colors }: PictureEntry): FlightLevel {
  const board = decode(code) as FlightLevel;
  const arrows = board.arrows.map((arrow, i) => ({
    ...arrow,
    meta: { color: PALETTE[colors[i]] },
  }));
  return parseLevel({ ...board, arrows, id, name, chapter });
}

/** All 48 pictures, in order. */
export function pictureCampaign(): FlightLevel[] {
  return pictureChapters().flatMap(({ levels }) => levels.map(loadPictureLevel));
}
