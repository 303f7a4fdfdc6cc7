import type { Arrow, LevelJson, Piece, State } from '@arrow-exodus/core';
import { piecesOf } from '../geometry/sprites';
import { coloursOf } from './colours';
import { keySlots } from './key-slots';
import type { Mark } from './mark';
import type { Theme, ThemeChoice } from './theme';
import { pairTwins, type Twin } from './twins';

/** Arrows as chunky tiles, or as thin lines with arrowheads. */
export type Look = 'tiles' | 'lines';

/** What a live board and a still picture both take. */
export interface PictureOptions {
  /** Default: the start of the level. */
  readonly state?: State;
  /** What to point at. Default: nothing. */
  readonly marks?: readonly Mark[];
  /** Default `tiles`. */
  readonly look?: Look;
  /** Default `light`. */
  readonly theme?: ThemeChoice;
  /** A CSS colour for an arrow or piece. Default: its `meta.color`, or else the theme's. */
  colorOf?(piece: Arrow | Piece, index: number): string | undefined;
  /** Whether the floor takes the shape that the arrows fill. Default: if they are packed tight. */
  readonly shaped?: boolean;
}

/** All that drawing needs to know and that no move changes. */
export interface Pen {
  readonly level: LevelJson;
  readonly ink: Theme;
  readonly isThin: boolean;
  readonly twins: ReadonlyMap<number, Twin>;
  readonly keySlots: ReadonlyMap<string, number>;
  colourOf(piece: number): string;
}

export function penFor(level: LevelJson, ink: Theme, look: Look | undefined): Pen {
  const isThin = look === 'lines';
  const colours = coloursOf(level, ink, isThin);
  const isDial = level.rules === 'dial';
  return {
    level,
    ink,
    isThin,
    twins: pairTwins(isDial ? [] : level.arrows),
    keySlots: isDial ? new Map() : keySlots(level),
    colourOf: (piece) => colours[piece],
  };
}

/** The same pen, but the caller's colours come first. */
export function recoloured(pen: Pen, colorOf: PictureOptions['colorOf']): Pen {
  const pieces = piecesOf(pen.level);
  return { ...pen, colourOf: (piece) => colorOf?.(pieces[piece], piece) ?? pen.colourOf(piece) };
}
