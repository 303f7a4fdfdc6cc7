import { type Fields, listOf } from '../fields';
import { type OwnFields, readHeader } from '../known-fields';
import type { Writable } from '../level';
import type { Report } from '../problem';
import { formatOf } from './format';
import { layOut } from './layout';
import { type Arrow, DIRECTIONS, type FlightLevelJson } from './level';
import { readArrow } from './read-arrow';
import { readGates, readOneUse, readVariant } from './read-format-2';
import { readTerrain } from './read-terrain';
import { RouteWalker } from './route-walker';

/** The level in its standard form. It is whole only if nothing was reported. */
export function readFlightLevel(json: Fields, own: OwnFields, report: Report): FlightLevelJson {
  const level = readHeader(json, 'flight', own, report) as Writable<FlightLevelJson>;
  const terrain = readTerrain(json.terrain, report);
  const arrows = listOf('arrow', json.arrows, report).map((arrow, i) =>
    readArrow(arrow, `arrows[${i}]`, own, report),
  );
  level.terrain = terrain ?? [];
  level.arrows = Object.freeze(arrows as Arrow[]);
  if (!terrain) return level;

  const layout = layOut({ terrain, arrows }, report);
  for (const i of layout.mobileArrows) {
    const mobile = arrows[i] as Arrow;
    if (!isEndless(terrain, mobile)) continue;
    const kind = mobile.steps ? 'stepper' : 'slider';
    const cause = `this ${kind}'s route never ends, so play might never end`;
    report(`endless-${kind}`, `arrows[${i}]`, cause, mobile.at);
  }
  if (own.format === 1) return level;

  const oneUse = readOneUse(json.oneUse, level, layout, report);
  const gates = readGates(json.gates, terrain, layout, own, report);
  const variant = readVariant(json.variant, own, report);
  Object.assign(level, oneUse && { oneUse }, gates && { gates }, variant && { variant });
  level.format = formatOf(level);
  return level;
}

function isEndless(terrain: readonly string[], { at, dir }: Arrow): boolean {
  const walker = new RouteWalker(terrain);
  walker.start(at[0], at[1], DIRECTIONS.indexOf(dir));
  for (;;) {
    const step = walker.next();
    if (step === 'endless') return true;
    if (step === 'edge' || step === 'pit' || step === 'stone') return false;
  }
}
