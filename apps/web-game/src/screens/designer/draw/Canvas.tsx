import type { Mark } from '@arrow-exodus/board';
import { type Cell, initialState, parseLevel, tap } from '@arrow-exodus/core';
import { useMemo, useState } from 'react';
import { Board } from '../../../board/Board';
import { useBoardText } from '../../../board/text';
import { useStore } from '../../../services/storage/store';
import { cellsToFind, decoyMarks, marksOf, showsDecoys } from '../check/marks';
import type { Check } from '../check/use-check';
import { includesCell, isOnBoard, occupantOf } from '../draft/cells';
import { type Draft, rulesOf, type Sketch } from '../draft/draft';
import { cellsInside, isInside } from '../draft/shape';
import { describeAt, placeInFile, placeOf } from '../parts/places';
import type { Brush } from './brush';
import { useDrawText } from './text';
import { useDrawing } from './use-drawing';
import './draw.css';

interface CanvasProps {
  draft: Draft;
  brush: Brush;
  check: Check;
  /** Cells that the side panel is pointing at. */
  pointedAt: readonly Cell[];
}

/** The board that is drawn on, with the check's marks and the pins over it. */
export function Canvas({ draft, brush, check, pointedAt }: CanvasProps) {
  const t = useDrawText();
  const boardText = useBoardText();
  const { shown, cursor, onCell, onKeyDown } = useDrawing(draft, brush);
  const [hovered, setHovered] = useState<Cell>();
  const { sketch, pins, shape } = shown;
  // The check speaks of the board as it was before the stroke in progress.
  const isSettled = sketch === draft.sketch;
  const marks = useMemo(
    () => (isSettled ? marksOf(sketch, check) : []),
    [isSettled, sketch, check],
  );
  const over = isSettled && hovered && isOnBoard(sketch, hovered) ? hovered : undefined;
  // Once arrows fill the shape, they show it better than a wash does.
  const showsShape = brush.tool === 'shape' || ('arrows' in sketch && sketch.arrows.length === 0);
  const wash = useMemo(
    () =>
      cellsInside(showsShape ? shape : undefined).map(
        (cell): Mark => ({ kind: 'tint', tone: 'safe', cell }),
      ),
    [showsShape, shape],
  );
  const isMarkingDecoys = useStore(showsDecoys) && isSettled;
  const decoys = isMarkingDecoys && check.report?.rules === 'flight' ? check.report.decoys : [];
  const inFile = placeInFile(shown, over ?? cursor);
  const overlays: Mark[] = [
    ...wash,
    ...decoys.flatMap((decoy, rank) => decoyMarks(decoy, `${rank + 1}`)),
    ...(over ? [{ kind: 'tint', tone: 'focus', cell: over } as const] : []),
    ...(over && check.isValid ? routesAt(sketch, over) : []),
    ...[...pointedAt, ...(isSettled ? cellsToFind(check) : [])].map(
      (cell): Mark => ({ kind: 'halo', tone: 'focus', cell }),
    ),
    ...pins.map((cell): Mark => ({ kind: 'pin', tone: 'warning', cell })),
  ];

  return (
    <div className="designer-stage" data-tool={brush.tool}>
      <Board
        mode="edit"
        level={sketch}
        label={`${t.board}. ${t.boardKeys}`}
        marks={[...overlays, ...marks]}
        cursor={cursor}
        onHover={(cell) => setHovered((last) => (`${last}` === `${cell}` ? last : cell))}
        onKeyDown={onKeyDown}
        onCell={(event) => {
          onCell(event);
          setHovered((last) => last && event.cell);
        }}
      />
      <p className="cell-readout soft">
        <b>{placeOf(over ?? cursor)}</b> {t.cells[rulesOf(sketch)]}
        {inFile && t.inFile(inFile)}
      </p>
      <p className="visually-hidden" role="status">
        {describeAt(draft.sketch, cursor, boardText)}
        {includesCell(draft.pins, cursor) && boardText.comma + t.pinned}
        {showsShape && isInside(draft.shape, cursor) && boardText.comma + t.inShape}
      </p>
    </div>
  );
}

/** Where the arrow on a cell would fly if it were tapped first. The board must be valid. */
function routesAt(sketch: Sketch, cell: Cell): Mark[] {
  const arrow = occupantOf(sketch, cell);
  if (sketch.rules === 'dial' || arrow < 0) return [];
  const level = parseLevel(sketch);
  return tap(level, initialState(level), arrow).flights.map((flight) => ({
    kind: 'route',
    tone: flight.end === 'blocked' ? 'danger' : 'safe',
    flight,
  }));
}
