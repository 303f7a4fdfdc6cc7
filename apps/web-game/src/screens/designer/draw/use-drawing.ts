import type { CellEvent } from '@arrow-exodus/board';
import type { Cell } from '@arrow-exodus/core';
import { useMemo, useRef, useState } from 'react';
import { isAt, isOnBoard } from '../draft/cells';
import type { Draft } from '../draft/draft';
import { desk } from '../storage/desk';
import type { Brush } from './brush';
import { cursorAfter, middleOf } from './cursor';
import { drawStroke, type Stroke } from './stroke';

/** A drag made with Shift and the arrow keys. It has no end of its own, so each step is kept. */
interface KeyDrag {
  readonly from: Draft;
  stroke: Stroke;
  /** The drag goes on only while this is still the draft in hand. */
  drawn: Draft;
}

const ERASING_KEYS = ['Delete', 'Backspace'];
const PAINTING_KEYS = [' ', 'Enter'];

/** Turns a board's pointer and key events into edits. `shown` has the stroke in progress on it. */
export function useDrawing(draft: Draft, brush: Brush) {
  const [stroke, showStroke] = useState<Stroke>();
  // One pointer event can cross several cells, with no render between them.
  const strokeInHand = useRef<Stroke>(undefined);
  const keyDrag = useRef<KeyDrag>(undefined);
  const [lastCell, showLastCell] = useState<Cell>();
  // Quick keys can come with no render between them too.
  const cellInHand = useRef<Cell>(undefined);
  const onBoard = (cell: Cell | undefined) =>
    cell && isOnBoard(draft.sketch, cell) ? cell : middleOf(draft.sketch);

  function setLastCell(cell: Cell): void {
    cellInHand.current = cell;
    showLastCell(cell);
  }

  function hold(next: Stroke | undefined): void {
    strokeInHand.current = next;
    showStroke(next);
  }

  function onCell({ phase, cell, button }: CellEvent): void {
    const held = strokeInHand.current;
    if (phase === 'down') hold({ brush, cells: [cell], erases: button === 'right' });
    else if (phase === 'move') hold(held && { ...held, cells: [...held.cells, cell] });
    else {
      if (phase === 'up' && held) desk.edit((now) => drawStroke(now, held));
      hold(undefined);
      setLastCell(cell);
    }
  }

  function dragTo(cell: Cell, cursor: Cell): void {
    const now = desk.get().draft;
    const goesOn = keyDrag.current?.drawn === now && keyDrag.current.stroke.brush === brush;
    const drag = (goesOn && keyDrag.current) || {
      from: now,
      drawn: now,
      stroke: { brush, cells: [cursor], erases: false },
    };
    drag.stroke = { ...drag.stroke, cells: [...drag.stroke.cells, cell] };
    desk.edit(() => drawStroke(drag.from, drag.stroke), drag);
    drag.drawn = desk.get().draft;
    keyDrag.current = drag;
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const cursor = onBoard(cellInHand.current);
    const next = cursorAfter(draft.sketch, cursor, event.key);
    if (!next || !event.shiftKey) keyDrag.current = undefined;
    const erases = ERASING_KEYS.includes(event.key);
    if (next) {
      if (event.shiftKey && !isAt(next, cursor)) dragTo(next, cursor);
      setLastCell(next);
    } else if (erases || PAINTING_KEYS.includes(event.key)) {
      desk.edit((now) => drawStroke(now, { brush, cells: [cursor], erases }));
    } else {
      if (event.key === 'Escape') hold(undefined);
      return;
    }
    event.preventDefault();
  }

  const shown = useMemo(() => (stroke ? drawStroke(draft, stroke) : draft), [draft, stroke]);
  return { shown, cursor: onBoard(lastCell), onCell, onKeyDown };
}
