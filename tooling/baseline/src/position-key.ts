import { type FlightLevel, type FlightState, tileOf } from '@arrow-exodus/core';

/** Makes the function that gives two states the same text exactly when they are one position. */
export function positionKeyOf(level: FlightLevel): (state: FlightState) => string {
  const walls = level.terrain.flatMap((row, y) =>
    [...row].flatMap((sign, x) => (tileOf(sign)?.usedUp === 'always' ? [{ x, y }] : [])),
  );
  for (const [x, y] of level.oneUse ?? []) walls.push({ x, y });
  const hasSpinner = level.arrows.some((arrow) => arrow.spin);
  return (state) => {
    const arrows = state.arrows.map((pose, i) => {
      if (!pose) return '0';
      return level.arrows[i].steps || level.arrows[i].slide ? `(${pose.at} ${pose.dir})` : '1';
    });
    const standing = walls.map(({ x, y }) => state.terrain[y][x]);
    return `${arrows.join('')}${standing.join('')}${hasSpinner ? state.moves % 4 : ''}`;
  };
}
