import type { Cell, Move } from '@arrow-exodus/core';
import type { Decoy, Reason } from '@arrow-exodus/solver';
import { useEffect, useRef, useState } from 'react';
import type { Sketch } from '../draft/draft';
import type { Offer } from '../worker/jobs/outcome';

/** A line to step through. The last move of a trap loses for no short reason; a loss may have one. */
export interface Line {
  readonly kind: 'solution' | 'trap' | 'loss' | 'decoy';
  readonly moves: readonly Move[];
  readonly reason?: Reason;
  /** The decoy that a player meets at the end of the line. */
  readonly decoy?: Decoy;
}

/** Something that the side panel shows on the board. It lasts until the board is edited. */
export type Exhibit =
  /** Points at cells, and drawing goes on. */
  | { readonly kind: 'cells'; readonly cells: readonly Cell[] }
  | Line
  /** The board as a suggestion would leave it. */
  | { readonly kind: 'offer'; readonly offer: Offer };

export type Show = (exhibit: Exhibit | undefined) => void;

/** What the side panel is showing on this board, and a key that is new for each showing. */
export function useExhibit(sketch: Sketch): { exhibit?: Exhibit; key?: number; show: Show } {
  const [shown, setShown] = useState<{ sketch: Sketch; exhibit: Exhibit; key: number }>();
  const opener = useRef<Element>(null);
  if (shown && shown.sketch !== sketch) setShown(undefined);
  const current = shown?.sketch === sketch ? shown : undefined;

  // An exhibit takes its buttons away with it, and the focus would be left nowhere.
  useEffect(() => {
    if (current || !(opener.current instanceof HTMLElement)) return;
    if (document.activeElement === document.body) opener.current.focus({ preventScroll: true });
    opener.current = null;
  }, [current]);

  function show(exhibit: Exhibit | undefined): void {
    if (exhibit) opener.current = document.activeElement;
    setShown(exhibit && { sketch, exhibit, key: (shown?.key ?? 0) + 1 });
  }

  return { exhibit: current?.exhibit, key: current?.key, show };
}
