import type { Cell, LevelJson, Tap } from '@arrow-exodus/core';
import {
  aBoolean,
  aCell,
  aFunction,
  anyValue,
  aString,
  type Checks,
  checkOptions,
  oneOf,
} from '@arrow-exodus/core/internal';
import { drawable, type LevelInput, PICTURE_CHECKS } from '../picture/check';
import type { PictureOptions } from '../picture/pen';
import { aWordsChoice, type WordsChoice } from '../words/words';

/** What the pointer did on a board being edited. A drag reports every cell that it crosses. */
export interface CellEvent {
  /** `cancel`: a second finger made the stroke a pinch, so take it back. */
  readonly phase: 'down' | 'move' | 'up' | 'cancel';
  readonly cell: Cell;
  readonly button: 'left' | 'right';
}

/** What a board shows, and whom it tells. */
export interface BoardOptions extends PictureOptions {
  /** It need not be valid, so that an editor can show a draft. A new object is a new level. */
  readonly level: LevelInput;
  /** `play`, the default, reports taps on pieces. `edit` reports strokes over cells. */
  readonly mode?: 'play' | 'edit';
  /** The accessible name. */
  readonly label?: string;
  /** Default `en`. */
  readonly words?: WordsChoice;
  /** Whether nothing is animated. Default: as the system asks. */
  readonly reducedMotion?: boolean;

  /**
   * Play: an arrow or piece was pressed and released, or chosen with the keyboard. A double tap is
   * reported once.
   */
  onTap?(piece: number): void;
  /** Play: a dial board was swiped round. */
  onTurn?(turn: 'left' | 'right'): void;
  /** Play: the piece that is pressed, is under the mouse or has the keyboard's focus. */
  onSelect?(piece: number | undefined): void;

  /** Edit: a stroke began, entered a cell or ended. */
  onCell?(event: CellEvent): void;
  /** Edit: the cell under an idle mouse. */
  onHover?(cell: Cell | undefined): void;
  /** Edit: the board takes focus as a whole, and passes on its keys. */
  onKeyDown?(event: KeyboardEvent): void;
  /** Edit: the keyboard's cell. It is drawn while the board has focus, and kept in view. */
  readonly cursor?: Cell;
}

/** Options that a board has accepted. */
export interface CheckedOptions extends BoardOptions {
  readonly level: LevelJson;
}

const CHECKS: Checks<BoardOptions> = {
  ...PICTURE_CHECKS,
  level: anyValue,
  mode: oneOf(['play', 'edit']),
  label: aString,
  words: aWordsChoice,
  reducedMotion: aBoolean,
  onTap: aFunction,
  onTurn: aFunction,
  onSelect: aFunction,
  onCell: aFunction,
  onHover: aFunction,
  onKeyDown: aFunction,
  cursor: aCell,
};

/** Call it before anything is changed, so that a refused update leaves the board as it was. */
export function checked(options: BoardOptions): CheckedOptions {
  const { level, state } = checkOptions(options, CHECKS);
  return { ...options, level: drawable(level, state) };
}

/** The handle of a board on a page. */
export interface BoardHandle {
  /** Changes the options that are given. A new `level` with no `state` is shown at its start. */
  update(options: Partial<BoardOptions>): void;
  /**
   * Shows the state after a tap from core at once, and acts the tap out over it. Further taps need
   * not wait. The promise is kept when this one is over, or cut short. A `Game` with no lives gives
   * no tap, and then this does nothing.
   */
  animate(tap: Tap | undefined): Promise<void>;
  /**
   * Pans and zooms until what is marked is in view, at a size that can be read. If the marks cannot
   * all be read together, the first ones win. With `zoomIn: false`
   * all of it comes into view, however small, and a view that holds it already stays as it is.
   */
  reveal(options?: { readonly zoomIn?: boolean }): void;
  /** Whether something marked lies outside a zoomed view, so that `reveal` is worth offering. */
  hidesMarks(): boolean;
  /** Zooms about the middle. A board whose cells are large enough already does not zoom. */
  zoomBy(factor: number): void;
  /** Shows the whole board. */
  fit(): void;
  /** Gives the board the keyboard. */
  focus(): void;
  /** Takes the board off the page. Calls after this do nothing. */
  destroy(): void;
}
