import type { Cell } from '@arrow-exodus/core';
import type { KeyboardEvent, ReactNode } from 'react';

export type Tone = 'danger' | 'warning' | 'safe' | 'focus';

/** A ring round a cell, or round the head of an arrow or the needle of a piece, wherever it is. */
export interface Mark {
  readonly tone: Tone;
  readonly cell?: Cell;
  readonly piece?: number;
  /** One or two characters for its pin. Default: a sign for the tone. `''` leaves the pin off. */
  readonly label?: string;
}

/** What the pointer did on a board being edited. A drag reports every cell that it crosses. */
export interface CellEvent {
  /** `cancel`: a second finger made the stroke a pinch, so take it back. */
  readonly phase: 'down' | 'move' | 'up' | 'cancel';
  readonly cell: Cell;
  readonly button: 'left' | 'right';
}

/** A tap to animate. Give each a new `id`; earlier ones play on to their end. */
export interface Motion<T> {
  readonly id: number;
  readonly tap: T;
}

/** What both boards take. Each fills its parent, which must have a size. */
export interface BoardProps {
  /** Default `thumbnail`: a picture that takes no input. */
  mode?: 'play' | 'edit' | 'thumbnail';
  /** The accessible name. A thumbnail without one is decoration. */
  label?: string;
  marks?: readonly Mark[];
  /** SVG drawn on top. One unit is one cell: centres are at `[x, y]`, or at `hexCenter(cell)`. */
  children?: ReactNode;

  /** Play: an arrow or piece was pressed and released, or chosen with the keyboard. */
  onTap?(piece: number): void;
  /** Play: the one that is pressed, under the mouse or has the keyboard's focus. */
  onSelect?(piece: number | undefined): void;
  /** Play: those to draw as selected. */
  selected?: readonly number[];

  /** Edit. */
  onCell?(event: CellEvent): void;
  /** Edit: the cell under an idle mouse. */
  onHover?(cell: Cell | undefined): void;
  /** Edit: the board takes focus as a whole, and passes on its keys. */
  onKeyDown?(event: KeyboardEvent): void;
  /** Edit: the keyboard's cell. It is drawn while the board has focus, and kept in view. */
  cursor?: Cell;
}

export type Point = readonly [x: number, y: number];

/** The part of the plane that a board shows, in cells. */
export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}
