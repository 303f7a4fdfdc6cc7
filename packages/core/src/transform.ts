import { checkLists } from './arguments';
import type { DialLevelJson } from './dial/level';
import { DIRECTIONS, type Direction, type FlightLevelJson } from './flight/level';
import { readDirection } from './flight/read-arrow';
import { tileOf } from './flight/tiles';
import type { Cell } from './level';
import type { LevelJson } from './parse';

// These take drafts too: the terrain must be a rectangle, and nothing else need be valid.
// Subtracting from 0 keeps -0, which JSON cannot hold, out of the cells.

/** Where a cell of a level is after `rotateLevel`. */
export function rotateCell(level: LevelJson, [x, y]: Cell): Cell {
  return level.rules === 'dial' ? [0 - y, x + y] : [level.terrain.length - 1 - y, x];
}

/** Where a cell of a level is after `flipLevel`. */
export function flipCell(level: LevelJson, [x, y]: Cell): Cell {
  return level.rules === 'dial' ? [0 - x - y, y] : [level.terrain[0].length - 1 - x, y];
}

/** The same puzzle, turned clockwise by a quarter or, on a dial board, a sixth. */
export function rotateLevel<L extends LevelJson>(level: L): Unchecked<L>;
export function rotateLevel(level: LevelJson): LevelJson {
  checkLists(level);
  const place = (cell: Cell) => rotateCell(level, cell);
  if (level.rules === 'dial') return movePieces(level, place, (heading) => heading + 1);
  const rows = [...level.terrain].reverse();
  const terrain = Array.from(rows[0], (_, x) =>
    rows.map((row) => tileOf(row[x])?.rotated ?? row[x]).join(''),
  );
  return moveArrows({ ...level, terrain }, place, (heading) => heading + 1);
}

/**
 * The mirror image, from left to right. It is the same puzzle unless it has a spinner, which still
 * turns clockwise.
 */
export function flipLevel<L extends LevelJson>(level: L): Unchecked<L>;
export function flipLevel(level: LevelJson): LevelJson {
  checkLists(level);
  const place = (cell: Cell) => flipCell(level, cell);
  if (level.rules === 'dial') return movePieces(level, place, (heading) => 9 - heading);
  const terrain = level.terrain.map((row) =>
    Array.from(row, (sign) => tileOf(sign)?.flipped ?? sign)
      .reverse()
      .join(''),
  );
  return moveArrows({ ...level, terrain }, place, (heading) => 4 - heading);
}

type Unchecked<L> = L extends DialLevelJson ? DialLevelJson : FlightLevelJson;
type Place = (cell: Cell) => Cell;
type Turn = (heading: number) => number;

function movePieces(level: DialLevelJson, place: Place, turn: Turn): DialLevelJson {
  const pieces = level.pieces.map((piece) => ({
    ...piece,
    cells: piece.cells.map(place),
    dir: turn(piece.dir) % 6,
  }));
  return { ...level, pieces };
}

function moveArrows(level: FlightLevelJson, place: Place, turn: Turn): FlightLevelJson {
  const { arrows, oneUse, gates } = level;
  return {
    ...level,
    arrows: arrows.map((arrow) => ({
      ...arrow,
      at: place(arrow.at),
      dir: DIRECTIONS[turn(DIRECTIONS.indexOf(readDirection(arrow.dir) as Direction)) & 3],
      ...(arrow.tail && { tail: arrow.tail.map(place) }),
    })),
    ...(oneUse && { oneUse: oneUse.map(place) }),
    ...(gates && { gates: gates.map((gate) => ({ ...gate, at: place(gate.at) })) }),
  };
}
