import type { Cell, FlightLevelJson } from '@arrow-exodus/core';
import { drawArrows, drawBadges, drawLong, drawTwins } from './arrow-strokes';
import type { Brush } from './brush';
import { pathOf } from './path';
import { drawDeflectors, drawGates, drawOneUse, drawPortal, drawTiles } from './tile-strokes';

type Path = readonly Cell[];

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
    case 'erase':
      return drawTiles(sketch, cells, 'floor', brush);
    default:
      return sketch;
  }
}
