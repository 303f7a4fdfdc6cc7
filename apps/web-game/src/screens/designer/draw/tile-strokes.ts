import { type Cell, DIRECTIONS, type FlightLevelJson, type TileKind } from '@arrow-exodus/core';
import { FLOOR, includesCell, signsOf } from '../draft/cells';
import { directionTo } from './arrow-strokes';
import type { Brush } from './brush';
import { mayBeOneUse, signAt, withSign } from './flight-cells';

type Path = readonly Cell[];

/** The tile of a kind that a brush lays at its present heading. */
export function signOf(kind: TileKind, heading: number): string {
  const signs = signsOf(kind);
  return signs[heading % signs.length];
}

/** Paints one kind of tile. Where it comes in several headings, a tap on one gives the next. */
export function drawTiles(sketch: FlightLevelJson, cells: Path, kind: TileKind, brush: Brush) {
  const old = cells.length === 1 ? signsOf(kind).indexOf(signAt(sketch, cells[0]) as string) : -1;
  const sign = signOf(kind, old < 0 ? brush.heading : old + 1);
  return cells.reduce((drawn, cell) => withSign(drawn, cell, sign), sketch);
}

export function drawDeflectors(sketch: FlightLevelJson, path: Path, brush: Brush): FlightLevelJson {
  if (path.length === 1) return drawTiles(sketch, path, 'deflector', brush);
  return path.slice(0, -1).reduce((drawn, cell, i) => {
    const heading = DIRECTIONS.indexOf(directionTo(cell, path[i + 1]));
    return withSign(drawn, cell, signOf('deflector', heading));
  }, sketch);
}

/** Lays the portal that waits for its partner, or else a new one; none once every pair is down. */
export function drawPortal(sketch: FlightLevelJson, cell: Cell): FlightLevelJson {
  const portals = signsOf('portal');
  const signs = sketch.terrain.join('');
  const placed = (count: number) => portals.find((sign) => signs.split(sign).length - 1 === count);
  const next = placed(1) ?? placed(0);
  const isPortal = portals.includes(signAt(sketch, cell) as string);
  return next && !isPortal ? withSign(sketch, cell, next) : sketch;
}

/**
 * Makes one-use every mirror and deflector on the stroke, or makes them last again if the first is
 * one-use already. A tap on any other cell lays a one-use deflector.
 */
export function drawOneUse(sketch: FlightLevelJson, path: Path, brush: Brush): FlightLevelJson {
  const { oneUse = [] } = sketch;
  const tiles = path.filter((cell) => mayBeOneUse(signAt(sketch, cell)));
  if (path.length === 1 && tiles.length === 0) {
    return { ...drawDeflectors(sketch, path, brush), oneUse: [...oneUse, ...path] };
  }
  if (tiles.length > 0 && includesCell(oneUse, tiles[0])) {
    return { ...sketch, oneUse: oneUse.filter((cell) => !includesCell(tiles, cell)) };
  }
  return { ...sketch, oneUse: [...oneUse, ...tiles.filter((cell) => !includesCell(oneUse, cell))] };
}

export function drawGates(sketch: FlightLevelJson, cells: Path, { tool, key }: Brush) {
  return cells.reduce((drawn, at): FlightLevelJson => {
    const cleared = withSign(drawn, at, FLOOR);
    const gate = { at, key, ...(tool === 'shutter' && { shuts: true }) };
    return { ...cleared, gates: [...(cleared.gates ?? []), gate] };
  }, sketch);
}
