import {
  type Arrow,
  type Cell,
  type FlightLevel,
  type FlightLevelJson,
  type Mechanic,
  parseLevel,
} from '@arrow-exodus/core';
import { analyze, type IdlePart } from '@arrow-exodus/solver';
import { checkFlag, checkNames } from '../option-checks';
import { readLevel } from './check-options';
import { FLOOR } from './draft/signs';
import { ON_GROUND } from './mechanics/kits';
import { isSame } from './mechanics/workpiece';

/** The idle parts that are not the caller's to keep. */
export function removable(
  parts: readonly IdlePart[],
  kept: readonly Mechanic[],
  pinned: readonly Cell[] = [],
): IdlePart[] {
  const isPinned = (cell: Cell) => pinned.some((pin) => isSame(pin, cell));
  return parts.filter(
    ({ kind, cells }) => !kept.some((mechanic) => mechanic === kind) && !cells.some(isPinned),
  );
}

/**
 * Takes out every part that changes nothing about play, and keeps all else as it is. A level that
 * cannot be won, or is too large to analyze, comes back unchanged.
 *
 * @throws {LevelError} if the level is invalid.
 */
export function removeIdleParts(
  json: FlightLevelJson,
  options: { keepTerrain?: boolean; budget?: number } = {},
): FlightLevel {
  checkNames('options', options, ['keepTerrain', 'budget']);
  checkFlag('keepTerrain', options.keepTerrain);
  // One at a time, since two parts may each be idle only while the other stays.
  for (let level = readLevel(json); ; ) {
    const analysis = analyze(level, { idleParts: true, budget: options.budget });
    const idle = (analysis.solvable && analysis.idleParts) || [];
    const [part] = removable(idle, options.keepTerrain ? ON_GROUND : []);
    if (!part) return level;
    level = without(level, part);
  }
}

export function without(level: FlightLevel, { kind, cells, arrows }: IdlePart): FlightLevel {
  if (arrows.length > 0) {
    const strip = (arrow: Arrow, i: number) =>
      arrows.includes(i) ? { ...arrow, [kind]: undefined } : arrow;
    return parseLevel({ ...level, arrows: level.arrows.map(strip) });
  }
  const stays = (cell: Cell) => !cells.some((each) => isSame(each, cell));
  const terrain = level.terrain.map((row, y) =>
    [...row].map((sign, x) => (kind === 'one-use' || stays([x, y]) ? sign : FLOOR)).join(''),
  );
  const gates = level.gates?.filter(({ at }) => stays(at));
  return parseLevel({ ...level, terrain, oneUse: level.oneUse?.filter(stays), gates });
}
