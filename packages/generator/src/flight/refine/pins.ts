import type { Cell, FlightLevelJson } from '@arrow-exodus/core';
import { levelOf } from '../draft/convert';
import type { Plan } from '../draft/schedule';
import { isSame } from '../mechanics/workpiece';

/** What lies on some cells, as text. Labels are the generator's to choose, so places stand for them. */
function contentsOf(level: FlightLevelJson, cells: readonly Cell[]): string {
  const { terrain, arrows, oneUse = [], gates = [] } = level;
  const places = (parts: readonly { at: Cell }[]) => parts.map(({ at }) => `${at}`).sort();
  const contents = cells.map((cell) => {
    const isHere = (other: Cell) => isSame(cell, other);
    const arrow = arrows.find(({ at, tail = [] }) => isHere(at) || tail.some(isHere));
    return [
      terrain[cell[1]]?.[cell[0]],
      oneUse.some(isHere),
      gates.filter(({ at }) => isHere(at)).map(({ shuts }) => Boolean(shuts)),
      arrow && [
        [arrow.at, arrow.dir, arrow.tail ?? []],
        [arrow.spin, arrow.slide, arrow.steps, arrow.lock].map((field) => Number(field ?? 0)),
        places(arrows.filter(({ twin }) => twin !== undefined && twin === arrow.twin)),
        places(gates.filter(({ key }) => key === arrow.key)),
      ],
    ];
  });
  return JSON.stringify(contents);
}

/**
 * A test of whether a plan leaves the pinned cells as a level has them. It reads the level that the
 * plan would become, since a new order of moves alone can turn a spinner or change a lock.
 */
export function pinTest(level: FlightLevelJson, pinned: readonly Cell[]): (plan: Plan) => boolean {
  const contents = contentsOf(level, pinned);
  return (plan) => pinned.length === 0 || contentsOf(levelOf(plan), pinned) === contents;
}
