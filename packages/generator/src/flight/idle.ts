import { type Arrow, type FlightLevel, type FlightLevelJson, parseLevel } from '@arrow-exodus/core';
import { analyze, type IdlePart } from '@arrow-exodus/solver';
import { readLevel } from './check-options';

/** Whether a part is a tile or a wall, as opposed to something that an arrow has. */
export function isTerrain(part: IdlePart): boolean {
  return part.arrows.length === 0;
}

/**
 * Takes out every part that changes nothing about play, and keeps all else as it is. A level that
 * cannot be won, or is too large to analyze, comes back unchanged.
 *
 * @throws {LevelError} if the level is invalid.
 */
export function removeIdleParts(
  json: FlightLevelJson,
  { keepTerrain = false, budget }: { keepTerrain?: boolean; budget?: number } = {},
): FlightLevel {
  // One at a time, since two parts may each be idle only while the other stays.
  for (let level = readLevel(json); ; ) {
    const analysis = analyze(level, { idleParts: true, budget });
    const idle = analysis.solvable ? analysis.idleParts : undefined;
    const part = idle?.find((each) => !(keepTerrain && isTerrain(each)));
    if (!part) return level;
    level = parseLevel(without(level, part));
  }
}

function without(level: FlightLevel, part: IdlePart): FlightLevelJson {
  if (isTerrain(part)) {
    const isPart = (x: number, y: number) => part.cells.some((at) => at[0] === x && at[1] === y);
    const terrain = level.terrain.map((row, y) =>
      [...row].map((sign, x) => (isPart(x, y) ? '.' : sign)).join(''),
    );
    return { ...level, terrain };
  }
  const strip = (arrow: Arrow): Arrow => ({ ...arrow, [part.kind]: undefined });
  const arrows = level.arrows.map((arrow, i) => (part.arrows.includes(i) ? strip(arrow) : arrow));
  return { ...level, arrows };
}
