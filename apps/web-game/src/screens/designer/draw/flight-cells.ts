import { type Arrow, type Cell, type FlightLevelJson, tileOf } from '@arrow-exodus/core';
import { bodyOf, FLOOR, isAt, occupantOf, placeIn } from '../draft/cells';

export const signAt = ({ terrain }: FlightLevelJson, [x, y]: Cell): string | undefined =>
  terrain[y]?.[x];

export const arrowOn = (sketch: FlightLevelJson, cell: Cell): Arrow | undefined =>
  sketch.arrows[occupantOf(sketch, cell)];

export const gateOn = ({ gates }: FlightLevelJson, cell: Cell) =>
  gates?.find(({ at }) => isAt(at, cell));

/** Floor with no gate on it: where an arrow may start. */
export const isBare = (sketch: FlightLevelJson, cell: Cell) =>
  signAt(sketch, cell) === FLOOR && !gateOn(sketch, cell);

export const mayBeOneUse = (sign: string | undefined) => tileOf(sign)?.usedUp === 'listed';

/** An arrow with some fields changed. One that is set to `undefined` is gone. */
export function changed(arrow: Arrow, change: Partial<Arrow>): Arrow {
  const fields = Object.entries({ ...arrow, ...change });
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined)) as unknown as Arrow;
}

/** What is left of an arrow when its body ends before the first cell that is lost. */
export function cutShort(arrow: Arrow, firstLost: number): Arrow[] {
  if (firstLost < 0) return [arrow];
  if (firstLost === 0) return [];
  return [
    changed(arrow, { tail: firstLost > 1 ? arrow.tail?.slice(0, firstLost - 1) : undefined }),
  ];
}

/** Puts a sign on a cell, in place of whatever was there. A one-use tile that is turned stays so. */
export function withSign(sketch: FlightLevelJson, cell: Cell, sign: string): FlightLevelJson {
  const [x, y] = cell;
  const row = sketch.terrain[y];
  const isTaken = occupantOf(sketch, cell) >= 0;
  return {
    ...sketch,
    terrain: sketch.terrain.with(y, row.slice(0, x) + sign + row.slice(x + 1)),
    arrows: isTaken
      ? sketch.arrows.flatMap((arrow) => cutShort(arrow, placeIn(bodyOf(arrow), cell)))
      : sketch.arrows,
    gates: sketch.gates?.filter(({ at }) => !isAt(at, cell)),
    oneUse: mayBeOneUse(sign) ? sketch.oneUse : sketch.oneUse?.filter((at) => !isAt(at, cell)),
  };
}

/** Changes the arrow that lies on a cell. Without one, `fresh` is put there first, on new floor. */
export function withArrow(
  sketch: FlightLevelJson,
  fresh: Arrow,
  change: Partial<Arrow>,
): FlightLevelJson {
  const index = occupantOf(sketch, fresh.at);
  if (index >= 0) {
    return { ...sketch, arrows: sketch.arrows.with(index, changed(sketch.arrows[index], change)) };
  }
  return {
    ...withSign(sketch, fresh.at, FLOOR),
    arrows: [...sketch.arrows, changed(fresh, change)],
  };
}
