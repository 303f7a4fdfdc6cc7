import { type Cell, type DialLevelJson, hexCenter, type Piece } from '@arrow-exodus/core';
import { isAt, isOnBoard, occupantOf, shifted, stepBetween } from '../draft/cells';
import type { Brush } from './brush';
import { freeStretch, pathOf } from './path';

type Board = DialLevelJson;
type Path = readonly Cell[];

function withPiece(board: Board, index: number, change: Partial<Piece>): Board {
  return { ...board, pieces: board.pieces.with(index, { ...board.pieces[index], ...change }) };
}

/** Takes cells away. A piece that loses one from its middle becomes two. */
export function withoutCells(board: Board, isLost: (cell: Cell) => boolean): Board {
  const pieces = board.pieces.flatMap((piece) => {
    const stretches: Cell[][] = [[]];
    for (const cell of piece.cells) {
      if (isLost(cell)) stretches.push([]);
      else stretches[stretches.length - 1].push(cell);
    }
    return stretches.filter((cells) => cells.length > 0).map((cells) => ({ ...piece, cells }));
  });
  return { ...board, pieces };
}

/** A drag draws a piece, or draws on from the end of one. A tap on a piece turns its needle. */
function drawPiece(board: Board, [first, ...onward]: Path, { heading }: Brush): Board {
  const isEmpty = (cell: Cell) => isOnBoard(board, cell) && occupantOf(board, cell) < 0;
  const grown = freeStretch(onward, isEmpty);
  const index = occupantOf(board, first);
  if (index < 0) {
    return { ...board, pieces: [...board.pieces, { cells: [first, ...grown], dir: heading }] };
  }
  const { cells, dir } = board.pieces[index];
  if (onward.length === 0) return withPiece(board, index, { dir: (dir + 1) % 6 });
  if (isAt(cells[cells.length - 1], first))
    return withPiece(board, index, { cells: [...cells, ...grown] });
  if (isAt(cells[0], first))
    return withPiece(board, index, { cells: [...grown.reverse(), ...cells] });
  return board;
}

function aimNeedle(board: Board, cells: Path, { heading }: Brush): Board {
  const index = occupantOf(board, cells[0]);
  if (index < 0) return board;
  const [x, y] = hexCenter(stepBetween(cells[0], cells[cells.length - 1]));
  const dragged = (Math.round(Math.atan2(y, x) / (Math.PI / 3)) + 6) % 6;
  return withPiece(board, index, { dir: x === 0 && y === 0 ? heading : dragged });
}

/** Carries the piece under the first cell to the last place on the stroke where it fits. */
function carry(board: Board, cells: Path): Board {
  const index = occupantOf(board, cells[0]);
  if (index < 0) return board;
  const isFree = (cell: Cell) =>
    isOnBoard(board, cell) && [-1, index].includes(occupantOf(board, cell));
  const moved = cells
    .map((to) => board.pieces[index].cells.map((cell) => shifted(cell, stepBetween(cells[0], to))))
    .findLast((body) => body.every(isFree));
  return moved ? withPiece(board, index, { cells: moved }) : board;
}

/** A dial board after a stroke over `cells`, in the order in which they were crossed. */
export function drawDial(board: Board, cells: Path, brush: Brush): Board {
  switch (brush.tool) {
    case 'piece':
      return drawPiece(board, pathOf('dial', cells), brush);
    case 'needle':
      return aimNeedle(board, cells, brush);
    case 'move':
      return carry(board, cells);
    case 'erase':
      return withoutCells(board, (cell) => cells.some((erased) => isAt(erased, cell)));
    default:
      return board;
  }
}
