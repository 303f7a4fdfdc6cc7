import {
  type Cell,
  cellAhead,
  DIRECTIONS,
  type FlightLevelJson,
  type Mechanic,
} from '@arrow-exodus/core';
import type { Effort } from '../../effort';
import type { Job } from '../../job';
import { KITS } from '../mechanics/kits';
import { isSame, type LooseArrow, type Offer, Workpiece } from '../mechanics/workpiece';

const FURTHEST_MOVE = 2;

/** Every small edit that keeps to `mechanics` and touches no pinned cell. */
export function* offersFor(
  json: FlightLevelJson,
  mechanics: readonly Mechanic[],
  pinned: readonly Cell[],
  effort: Effort,
): Job<Offer[]> {
  const level = new Workpiece(json, pinned);
  const lists = [
    ...level.arrows.map((arrow) => () => arrowOffers(level, arrow)),
    () => level.addArrows('an arrow'),
    () => level.layTiles('floor', () => 'floor'),
    ...[...new Set(mechanics)].map((mechanic) => () => KITS[mechanic].additions(level)),
    ...Object.values(KITS).map((kit) => () => kit.removals?.(level) ?? []),
  ];
  const offers: Offer[] = [];
  for (const list of lists) {
    yield effort.progress('edit');
    for (const offer of list()) offers.push(offer);
  }
  return offers;
}

function arrowOffers(level: Workpiece, arrow: LooseArrow): Offer[] {
  const { at, tail = [], it, index } = arrow;
  const facesNeck = (cell: Cell) => tail.length > 0 && isSame(cell, tail[0]);
  const dirs = DIRECTIONS.filter((dir) => dir !== arrow.dir && !facesNeck(cellAhead(at, dir)));
  const isNear = (to: Cell) =>
    to.every((place, axis) => Math.abs(place - at[axis]) <= FURTHEST_MOVE);
  const places = tail.length > 0 ? [] : level.vacant.filter(isNear);
  return [
    ...dirs.map((dir) => level.changeArrow(arrow, 'turn', `Point ${it} ${dir}.`, { dir })),
    ...places.map((to) => level.changeArrow(arrow, 'move', `Move ${it} to ${to}.`, { at: to })),
    level.offer({ kind: 'remove', cells: [at], sentence: `Remove ${it}.` }, () => ({
      arrows: level.level.arrows.toSpliced(index, 1),
    })),
  ];
}
