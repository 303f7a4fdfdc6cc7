import { type Cell, hexCenter, initialState, parseLevel, tap } from '@arrow-exodus/core';
import { useMemo, useState } from 'react';
import { Route } from '../../../board/flight/Route';
import { useBoardText } from '../../../board/text';
import { marksOf } from '../check/marks';
import type { Check } from '../check/use-check';
import { includesCell, isOnBoard, occupantOf } from '../draft/cells';
import type { Draft, Sketch } from '../draft/draft';
import { AnyBoard } from '../parts/AnyBoard';
import { describeCell } from '../parts/describe-cell';
import type { Brush } from './brush';
import { PIN_ICON } from './ToolIcon';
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
  const { sketch, pins } = shown;
  // The check speaks of the board as it was before the stroke in progress.
  const isSettled = sketch === draft.sketch;
  const marks = useMemo(
    () => (isSettled ? marksOf(sketch, check) : []),
    [isSettled, sketch, check],
  );
  const over = isSettled && hovered && isOnBoard(sketch, hovered) ? hovered : undefined;
  const placed = (cell: Cell) => `translate(${sketch.rules === 'dial' ? hexCenter(cell) : cell})`;
  const corner = sketch.rules === 'dial' ? 0.5 : 0.14;

  return (
    <div className="designer-stage" data-tool={brush.tool}>
      <AnyBoard
        sketch={sketch}
        label={`${t.board}. ${t.boardKeys}`}
        marks={marks}
        cursor={cursor}
        onHover={(cell) => setHovered((last) => (`${last}` === `${cell}` ? last : cell))}
        onKeyDown={onKeyDown}
        onCell={(event) => {
          onCell(event);
          setHovered((last) => last && event.cell);
        }}
      >
        {over && (
          <rect
            className="hovered-cell"
            x={-0.5}
            y={-0.5}
            width={1}
            height={1}
            rx={corner}
            transform={placed(over)}
          />
        )}
        {over && check.isValid && <Routes sketch={sketch} cell={over} />}
        {pointedAt.map((cell) => (
          <g key={`${cell}`} transform={placed(cell)}>
            <circle className="pointed-cell" r={0.78} />
          </g>
        ))}
        {pins.map((pin) => (
          <g key={`${pin}`} className="pinned-cell" transform={placed(pin)}>
            <rect x={-0.48} y={-0.48} width={0.96} height={0.96} rx={corner} />
            <circle cx={0.3} cy={-0.3} r={0.2} />
            <path d={PIN_ICON.path} transform="translate(.3 -.3) scale(.015) translate(-12 -12)" />
          </g>
        ))}
      </AnyBoard>
      <p className="visually-hidden" role="status">
        {describeCell(boardText, draft.sketch, cursor)}
        {includesCell(draft.pins, cursor) && boardText.comma + t.pinned}
      </p>
    </div>
  );
}

/** Where the arrow on a cell would fly if it were tapped first. The board must be valid. */
function Routes({ sketch, cell }: { sketch: Sketch; cell: Cell }) {
  const level = useMemo(() => parseLevel(sketch), [sketch]);
  const arrow = occupantOf(sketch, cell);
  if (level.rules === 'dial' || arrow < 0) return null;
  return tap(level, initialState(level), arrow).flights.map((flight) => (
    <Route key={flight.arrow} flight={flight} tone={flight.end === 'blocked' ? 'danger' : 'safe'} />
  ));
}
