import { useSyncExternalStore } from 'react';

const wide = matchMedia('(min-width: 900px) and (min-height: 560px)');

function subscribe(listener: () => void): () => void {
  wide.addEventListener('change', listener);
  return () => wide.removeEventListener('change', listener);
}

/** Whether there is room for the palette beside the board, rather than in a tab. */
export const useIsWide = () => useSyncExternalStore(subscribe, () => wide.matches);
