import type { BoardHandle } from '@arrow-exodus/board';
import { Board as BareBoard, type BoardProps } from '@arrow-exodus/board/react';
import { type RefObject, useEffect, useRef } from 'react';
import { useLanguage } from '../services/settings/language';
import { useAppearance } from '../ui/theme/appearance';
import './board.css';

const onPage = new Set<RefObject<BoardHandle | null>>();

/** Gives the keyboard to the board that is showing. */
export function focusBoard(): void {
  [...onPage].at(-1)?.current?.focus();
}

interface GameBoardProps extends BoardProps {
  /** Whenever this becomes something new, the marks are brought into view. */
  reveals?: string;
}

/** A board in the player's language, theme and motion. It fills its parent, which must have a size. */
export function Board({ reveals, ...props }: GameBoardProps) {
  const board = useRef<BoardHandle>(null);
  const { theme, isCalm } = useAppearance();
  useEffect(() => {
    onPage.add(board);
    return () => void onPage.delete(board);
  }, []);
  useEffect(() => {
    if (reveals) board.current?.reveal();
  }, [reveals]);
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
