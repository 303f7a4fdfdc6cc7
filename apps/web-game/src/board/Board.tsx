import type { BoardHandle } from '@arrow-exodus/board';
import { Board as BareBoard, type BoardProps } from '@arrow-exodus/board/react';
import { type RefObject, useEffect, useRef } from 'react';
import { useLanguage } from '../services/settings/language';
import { useAppearance } from '../ui/theme/appearance';
import './board.css';

const INPUTS = ['keydown', 'pointerdown'];

const onPage = new Set<RefObject<BoardHandle | null>>();

/** Gives the keyboard to the board that is showing. */
export function focusBoard(): void {
  [...onPage].at(-1)?.current?.focus();
}

export interface HiddenMarks {
  show(): void;
}

interface GameBoardProps extends BoardProps {
  /** Whenever this becomes something new, the marks are brought into view. */
  reveals?: string;
  /**
   * For marks that answer a tap. The view then moves only for a player at the keyboard: under a
   * finger or a mouse, it would send the next tap to another arrow.
   */
  isGentle?: boolean;
  /** Hears how to bring gentle marks into view when they were left outside it, and else nothing. */
  onHiddenMarks?(hidden: HiddenMarks | undefined): void;
}

/** A board in the player's language, theme and motion. It fills its parent, which must have a size. */
export function Board({ reveals, isGentle, onHiddenMarks, ...props }: GameBoardProps) {
  const board = useRef<BoardHandle>(null);
  const isByKeyboard = useRef(false);
  const { theme, isCalm } = useAppearance();
  useEffect(() => {
    const noteInput = ({ type }: Event) => {
      isByKeyboard.current = type === 'keydown';
    };
    onPage.add(board);
    for (const type of INPUTS) addEventListener(type, noteInput, true);
    return () => {
      onPage.delete(board);
      for (const type of INPUTS) removeEventListener(type, noteInput, true);
    };
  }, []);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the view may have moved since the same marks answered the last tap
  useEffect(() => {
    if (!reveals) return undefined;
    const show = () => board.current?.reveal({ zoomIn: !isGentle });
    if (!isGentle || isByKeyboard.current) show();
    else if (board.current?.hidesMarks()) onHiddenMarks?.({ show });
    return () => onHiddenMarks?.(undefined);
  }, [reveals, isGentle, onHiddenMarks, isGentle && props.tap]);
  return (
    <BareBoard
      ref={board}
      className="board"
      theme={theme}
      words={useLanguage()}
      reducedMotion={isCalm}
      {...props}
    />
  );
}
