import { type Cell, type DialLevelJson, hexCenter, type Piece } from '@arrow-exodus/core';
import { isAt, isOnBoard, occupantOf, stepBetween } from '../draft/cells';
import type { Brush } from './brush';
import { freeStretch, pathOf } from './path';

type Path = readonly Cell[];

function withPiece(sketch: DialLevelJson, index: number, change: Partial<Piece>): DialLevelJson {
  return { ...sketch, pieces: sketch.pieces.with(index, { ...sketch.pieces[index], ...change }) };
}

/** Takes cells away. A piece that loses one from its middle becomes two. */
export function withoutCells(
  sketch: DialLevelJson,
  isLost: (cell: Cell) => boolean,
): DialLevelJson {
  const pieces = sketch.pieces.flatMap((piece) => {
    const stretches: Cell[][] = [[]];
    for (const cell of piece.cells) {
      if (isLost(cell)) stretches.push([]);
      else stretches[stretches.length - 1].push(cell);
    }
    return stretches.filter((cells) => cells.length > 0).map((cells) => ({ ...piece, cells }));
  });
  return { ...sketch, pieces };
}

/** A drag draws a piece, or draws on from the end of one. A tap on a piece turns its needle. */
function drawPiece(
  sketch: DialLevelJson,
  [first, ...onward]: Path,
  { heading }: Brush,
): DialLevelJson {
  const isEmpty = (cell: Cell) => isOnBoard(sketch, cell) && occupantOf(sketch, cell) < 0;
  const grown = freeStretch(onward, isEmpty);
  const index = occupantOf(sketch, first);
  if (index < 0) {
    return { ...sketch, pieces: [...sketch.pieces, { cells: [first, ...grown], dir: heading }] };
  }
  const { cells, dir } = sketch.pieces[index];
  if (onward.length === 0) return withPiece(sketch, index, { dir: (dir + 1) % 6 });
  if (isAt(cells[cells.length - 1], first))
    return withPiece(sketch, index, { cells: [...cells, ...grown] });
  if (isAt(cells[0], first))
    return withPiece(sketch, index, { cells: [...grown.reverse(), ...cells] });
  return sketch;
}

function aimNeedle(sketch: DialLevelJson, cells: Path, { heading }: Brush): DialLevelJson {
  const index = occupantOf(sketch, cells[0]);
  if (index < 0) return sketch;
  const [x, y] = hexCenter(stepBetween(cells[0], cells[cells.length - 1]));
  const dragged = (Math.round(Math.atan2(y, x) / (Math.PI / 3)) + 6) % 6;
  return withPiece(sketch, index, { dir: x === 0 && y === 0 ? heading : dragged });
}

/** A dial board after a stroke over `cells`, in the order in which they were crossed. */
export function drawDial(sketch: DialLevelJson, cells: Path, brush: Brush): DialLevelJson {
  switch (brush.tool) {
    case 'piece':
      return drawPiece(sketch, pathOf('dial', cells), brush);
    case 'needle':
      return aimNeedle(sketch, cells, brush);
    case 'erase':
      return withoutCells(sketch, (cell) => cells.some((erased) => isAt(erased, cell)));
    default:
      return sketch;
  }
}
