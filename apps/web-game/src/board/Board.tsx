import type { BoardHandle } from '@arrow-exodus/board';
import { Board as BareBoard, type BoardProps } from '@arrow-exodus/board/react';
import { type RefObject, useEffect, useRef } from 'react';
import { useLanguage } from '../services/settings/language';
import { useAppearance } from '../ui/theme/appearance';
import './board.css';

const GENTLE_MILLISECONDS = 500;

const onPage = new Set<RefObject<BoardHandle | null>>();

/** Gives the keyboard to the board that is showing. */
export function focusBoard(): void {
  [...onPage].at(-1)?.current?.focus();
}

interface GameBoardProps extends BoardProps {
  /** Whenever this becomes something new, the marks are brought into view. */
  reveals?: string;
  /** For marks that answer a tap: the view moves only if they are off it, and not under the finger. */
  isGentle?: boolean;
}

/** A board in the player's language, theme and motion. It fills its parent, which must have a size. */
export function Board({ reveals, isGentle, ...props }: GameBoardProps) {
  const board = useRef<BoardHandle>(null);
  const { theme, isCalm } = useAppearance();
  useEffect(() => {
    onPage.add(board);
    return () => void onPage.delete(board);
  }, []);
  useEffect(() => {
    if (!reveals) return undefined;
    if (!isGentle) return board.current?.reveal();
    const timer = setTimeout(() => board.current?.reveal({ zoomIn: false }), GENTLE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [reveals, isGentle]);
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
