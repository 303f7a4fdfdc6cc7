// A part, such as a tile or a lock, is idle if the level plays the same without it.

import {
  type Arrow,
  type Cell,
  type FlightLevel,
  type FlightLevelJson,
  type Mechanic,
  parseLevel,
} from '@arrow-exodus/core';
import { aBoolean, checkOptions, numberFrom, withFloorAt } from '@arrow-exodus/core/internal';
import { analyze, type IdlePart } from '@arrow-exodus/solver';
import { LEVEL_CHECKS, type LevelOptions } from '../options';
import { isSameCell } from './draft/grid';
import { TERRAIN_MECHANICS } from './mechanics/table';
import { readFlightLevel } from './options';

/** The idle parts that are not the caller's to keep. */
export function removableParts(
  parts: readonly IdlePart[],
  kept: readonly Mechanic[],
  pinned: readonly Cell[] = [],
): IdlePart[] {
  const isPinned = (cell: Cell) => pinned.some((pin) => isSameCell(pin, cell));
  return parts.filter(
    ({ kind, cells }) => !kept.some((mechanic) => mechanic === kind) && !cells.some(isPinned),
  );
}

/** Settings for `removeIdleParts`. */
export interface IdlePartOptions extends LevelOptions {
  /** Changes arrows only. */
  readonly keepTerrain?: boolean;
  /** The most positions that the solver may visit in each analysis. */
  readonly budget?: number;
}

/**
 * Takes out every part that changes nothing about play, and keeps all else as it is. A level that
 * cannot be won, or is too large to analyze, comes back unchanged.
 *
 * @throws {LevelError} if the level is invalid.
 */
export function removeIdleParts(json: FlightLevelJson, options: IdlePartOptions = {}): FlightLevel {
  checkOptions(options, { ...LEVEL_CHECKS, keepTerrain: aBoolean, budget: numberFrom(0) });
  // One at a time, since two parts may each be idle only while the other stays.
  for (let level = readFlightLevel(json, options); ; ) {
    const analysis = analyze(level, { idleParts: true, budget: options.budget });
    const idle = (analysis.solvable && analysis.idleParts) || [];
    const [part] = removableParts(idle, options.keepTerrain ? TERRAIN_MECHANICS : []);
    if (!part) return level;
    level = withoutPart(level, part);
  }
}

/** The level with one tile, gate or field of an arrow taken out. */
export function withoutPart(level: FlightLevel, { kind, cells, arrows }: IdlePart): FlightLevel {
  if (arrows.length > 0) {
    const strip = (arrow: Arrow, i: number) =>
      arrows.includes(i) ? { ...arrow, [kind]: undefined } : arrow;
    return parseLevel({ ...level, arrows: level.arrows.map(strip) });
  }
  const stays = (cell: Cell) => !cells.some((each) => isSameCell(each, cell));
  const terrain = kind === 'one-use' ? level.terrain : withFloorAt(level.terrain, cells);
  const gates = level.gates?.filter(({ at }) => stays(at));
  return parseLevel({ ...level, terrain, oneUse: level.oneUse?.filter(stays), gates });
}
