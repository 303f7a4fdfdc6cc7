import { useEffect, useRef } from 'react';
import { focusBoard } from '../board/Board';

/** Hands the focus back to the board when a card that had taken it goes away. */
export function useReturnToBoard(isCardShown: boolean): void {
  const wasShown = useRef(false);
  useEffect(() => {
    if (wasShown.current && !isCardShown && document.activeElement === document.body) focusBoard();
    wasShown.current = isCardShown;
  }, [isCardShown]);
}
