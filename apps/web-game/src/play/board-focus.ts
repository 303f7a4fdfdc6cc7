import { useEffect, useRef } from 'react';

export function focusBoard(): void {
  document
    .querySelector<SVGElement>('.board [role="button"][tabindex="0"]')
    ?.focus({ preventScroll: true });
}

/** Hands the focus back to the board when a card that had taken it goes away. */
export function useReturnToBoard(isCardShown: boolean): void {
  const wasShown = useRef(false);
  useEffect(() => {
    if (wasShown.current && !isCardShown && document.activeElement === document.body) focusBoard();
    wasShown.current = isCardShown;
  }, [isCardShown]);
}
