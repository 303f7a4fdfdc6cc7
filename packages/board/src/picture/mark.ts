import type { Cell, Flight, Pose } from '@arrow-exodus/core';

export const TONES = ['danger', 'warning', 'safe', 'focus'] as const;

export const MARK_KINDS: readonly Mark['kind'][] = [
  'ring',
  'route',
  'ghost',
  'region',
  'line',
  'outline',
  'tint',
  'halo',
  'pin',
];

/** What a mark means. Each has a colour and a sign, so that none rests on colour alone. */
export type Tone = (typeof TONES)[number];

/** A ring round a cell, or round the head of an arrow or the needle of a piece, wherever it is. */
export interface RingMark {
  readonly kind?: 'ring';
  readonly tone: Tone;
  readonly cell?: Cell;
  readonly piece?: number;
  /** One or two characters for its tag. Default: the tone's sign. `''` leaves the tag off. */
  readonly label?: string;
}

/** Something drawn over a position, to point at it or explain it. */
export type Mark =
  | RingMark
  /** A dotted line along a flight. It ends in a bar if something stops it, and else in a point. */
  | { readonly kind: 'route'; readonly tone: Tone; readonly flight: Flight }
  /** An arrow or piece drawn faintly: at `pose`, or where it started. */
  | { readonly kind: 'ghost'; readonly piece: number; readonly pose?: Pose }
  /** The tile that a cell started with, drawn faintly: a broken wall, or a used tile. */
  | { readonly kind: 'ghost'; readonly cell: Cell }
  /** A rectangle of cells on a flight board. */
  | {
      readonly kind: 'region';
      readonly tone: Tone;
      readonly x: number;
      readonly y: number;
      readonly width: number;
      readonly height: number;
    }
  /** A solid line through cells, whose coordinates may be fractions. */
  | { readonly kind: 'line'; readonly tone: Tone; readonly cells: readonly Cell[] }
  /** A band round the whole of an arrow or piece. */
  | { readonly kind: 'outline'; readonly tone: Tone; readonly piece: number }
  /** For editors: a wash over a cell, a wide dotted circle round it, or a pin stuck in it. */
  | { readonly kind: 'tint' | 'halo' | 'pin'; readonly tone: Tone; readonly cell: Cell };
