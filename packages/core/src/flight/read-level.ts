import { type Fields, readInfo } from '../fields';
import { LIMITS, type Writable } from '../level';
import { quote, type Report } from '../problem';
import { checkSpelling } from '../spelling';
import { layOut } from './layout';
import { type Arrow, DIRECTIONS, type FlightLevelJson } from './level';
import { readArrow } from './read-arrow';
import { readTerrain } from './read-terrain';
import { RouteWalker } from './route-walker';

const FIELDS = ['format', 'rules', 'name', 'terrain', 'arrows'];

/** The level in its standard form. It is whole only if nothing was reported. */
export function readFlightLevel(json: Fields, report: Report): FlightLevelJson {
  checkSpelling(json, FIELDS, '', report);
  const level = { format: 1, rules: 'flight' } as Writable<FlightLevelJson>;
  readInfo(json, level, report);
  const terrain = readTerrain(json.terrain, report);
  const arrows = readArrows(json.arrows, report);
  if (terrain) {
    for (const i of layOut(terrain, arrows, report).steppers) {
      const stepper = arrows[i] as Arrow;
      if (!isEndless(terrain, stepper)) continue;
      const cause = "this stepper's route never ends, so play might never end";
      report('endless-stepper', `arrows[${i}]`, cause, stepper.at);
    }
  }
  level.terrain = terrain ?? [];
  level.arrows = Object.freeze(arrows as Arrow[]);
  return level;
}

function readArrows(json: unknown, report: Report): (Arrow | undefined)[] {
  const arrows: (Arrow | undefined)[] = [];
  if (!Array.isArray(json)) {
    report('bad-type', 'arrows', `expected a list of arrows, found ${quote(json)}`);
  } else if (json.length === 0) {
    report('no-arrows', 'arrows', 'a level needs at least one arrow');
  } else if (json.length > LIMITS.arrows) {
    report('too-large', 'arrows', `a level has at most ${LIMITS.arrows} arrows`);
  } else {
    for (let i = 0; i < json.length; i++) arrows.push(readArrow(json[i], `arrows[${i}]`, report));
  }
  return arrows;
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
