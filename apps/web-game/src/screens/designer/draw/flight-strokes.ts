import type { Cell, FlightLevelJson } from '@arrow-exodus/core';
import { bodyOf, FLOOR, isAt, occupantOf, shifted, stepBetween } from '../draft/cells';
import { drawArrows, drawBadges, drawLong, drawTwins } from './arrow-strokes';
import type { Brush } from './brush';
import { arrowOn, changed, isBare, signAt, withSign } from './flight-cells';
import { pathOf } from './path';
import { drawDeflectors, drawGates, drawOneUse, drawPortal, drawTiles } from './tile-strokes';

type Path = readonly Cell[];

/** Takes a cell's tile to another, with the gate on it or its mark as one-use. */
function carryGround(sketch: FlightLevelJson, from: Cell, to: Cell): FlightLevelJson {
  const place = (cell: Cell) => (isAt(cell, from) ? to : cell);
  return {
    ...withSign(withSign(sketch, from, FLOOR), to, signAt(sketch, from) as string),
    oneUse: sketch.oneUse?.map(place),
    gates: sketch.gates?.map((gate) => ({ ...gate, at: place(gate.at) })),
  };
}

/** Carries what is under the first cell to the last place on the stroke where it fits. */
function carry(sketch: FlightLevelJson, cells: Path): FlightLevelJson {
  const [from] = cells;
  const index = occupantOf(sketch, from);
  const arrow = arrowOn(sketch, from);
  const isFree = (cell: Cell) =>
    isBare(sketch, cell) && [-1, index].includes(occupantOf(sketch, cell));
  if (!arrow) {
    const to = cells.findLast((cell) => isAt(cell, from) || isFree(cell)) as Cell;
    return carryGround(sketch, from, to);
  }
  const moved = cells
    .map((to) => bodyOf(arrow).map((cell) => shifted(cell, stepBetween(from, to))))
    .findLast((body) => body.every(isFree));
  if (!moved) return sketch;
  const [at, ...tail] = moved;
  const carried = changed(arrow, { at, tail: arrow.tail && tail });
  return { ...sketch, arrows: sketch.arrows.with(index, carried) };
}

/** A flight sketch after a stroke over `cells`, in the order in which they were crossed. */
export function drawFlight(sketch: FlightLevelJson, cells: Path, brush: Brush): FlightLevelJson {
  const path = () => pathOf('flight', cells);
  switch (brush.tool) {
    case 'arrow':
    case 'spinner':
    case 'stepper':
    case 'slider':
      return drawArrows(sketch, path(), brush);
    case 'long':
      return drawLong(sketch, path(), brush);
    case 'twin':
      return drawTwins(sketch, path(), brush);
    case 'lock':
    case 'key':
      return drawBadges(sketch, cells, brush, brush.tool);
    case 'stone':
    case 'wall':
    case 'pit':
    case 'mirror':
      return drawTiles(sketch, cells, brush.tool, brush);
    case 'deflector':
      return drawDeflectors(sketch, path(), brush);
    case 'portal':
      return drawPortal(drawPortal(sketch, cells[0]), cells[cells.length - 1]);
    case 'oneUse':
      return drawOneUse(sketch, path(), brush);
    case 'gate':
    case 'shutter':
      return drawGates(sketch, cells, brush);
    case 'move':
      return carry(sketch, cells);
    case 'erase':
      return drawTiles(sketch, cells, 'floor', brush);
    default:
      return sketch;
  }
}
