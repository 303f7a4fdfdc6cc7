import {
  checkLevel,
  type FlightLevel,
  type FlightLevelJson,
  LevelError,
  MECHANICS,
  parseLevel,
  VARIANTS,
} from '@arrow-exodus/core';
import {
  badOption,
  checkFlag,
  checkList,
  checkNames,
  checkSeed,
  checkWhole,
  JOB_OPTIONS,
  refuse,
} from '../option-checks';
import { flightRequirements } from '../requirements/requirements';
import { CHAPTERS } from './chapters';
import { HIGHEST_GRADE } from './grades';
import { clashIn, KITS } from './mechanics/kits';
import { fitsLimits, MOTIF_MECHANICS } from './motif-kinds';
import { type GenerateOptions, MOST_ARROWS } from './options';
import { impliedMechanics, namedMechanics, presentIn } from './wishes';

const LONGEST_OWN_SIDE = 64;

const OPTIONS = [
  'chapter',
  'grade',
  'width',
  'height',
  'arrows',
  'mechanics',
  'limits',
  'sealed',
  'exits',
  'cap',
  'motifs',
  'terrain',
  'keepTerrain',
  'variant',
  'gates',
  'refine',
  'polish',
  'budget',
];

/** Refuses options that are malformed, or that contradict each other. */
export function checkOptions(options: GenerateOptions): void {
  checkNames('options', options, [...JOB_OPTIONS, ...OPTIONS]);
  const { cap, mechanics, motifs, terrain, gates, limits = {}, variant = {} } = options;
  checkSeed(options.seed);
  for (const name of ['sealed', 'keepTerrain', 'refine', 'polish'] as const)
    checkFlag(name, options[name]);
  checkWhole('chapter', options.chapter, 1, CHAPTERS.length);
  checkWhole('grade', options.grade, 1, HIGHEST_GRADE);
  checkWhole('width', options.width, 5, 32);
  checkWhole('height', options.height, 5, 32);
  checkWhole('arrows', options.arrows, 1, MOST_ARROWS);
  checkWhole('exits', options.exits, 1, 3);
  checkWhole('budget', options.budget, 1);
  if (cap !== Number.POSITIVE_INFINITY) checkWhole('cap', cap, 2);
  checkList('mechanics', mechanics, MECHANICS);
  checkNames('limits', limits, MECHANICS);
  for (const [name, most] of Object.entries(limits)) checkWhole(`limits.${name}`, most ?? null, 1);
  checkList('motifs', motifs, Object.keys(MOTIF_MECHANICS));
  checkNames('variant', variant, VARIANTS);
  for (const name of VARIANTS) checkFlag(`variant.${name}`, variant[name]);
  if (gates !== undefined) flightRequirements(gates, 'gates');

  if (options.sealed === false && options.exits !== undefined) {
    refuse('exits', 'none on a board that is not sealed', options.exits);
  }
  if (motifs && !fitsLimits(motifs, limits)) refuse('limits', 'room for the motifs', limits);
  const unlisted = mechanics && impliedMechanics(options).find((each) => !mechanics.includes(each));
  if (unlisted) refuse('mechanics', `${unlisted}, which a motif or gate needs`, mechanics);
  const clash = clashIn(namedMechanics(options));
  if (clash) badOption(`mechanics: no level can have both ${clash.join(' and ')}`);
  if (terrain !== undefined) checkOwnTerrain(terrain, options);
  else if (options.keepTerrain) refuse('terrain', 'some terrain to keep', terrain);
}

/** @throws {LevelError} if the level is invalid. */
export function readLevel(json: FlightLevelJson): FlightLevel {
  const level = parseLevel(json);
  if (!('terrain' in level)) refuse('level', 'a flight level', 'dial');
  return level;
}

/** @throws {LevelError} if the terrain is invalid. */
export function checkTerrain(terrain: readonly string[]): void {
  const problems = checkLevel({ terrain, arrows: [] }).filter(({ code }) => code !== 'no-arrows');
  if (problems.length > 0) throw new LevelError(problems);
  const side = Math.max(terrain.length, terrain[0].length);
  if (side > LONGEST_OWN_SIDE) refuse('terrain', `at most ${LONGEST_OWN_SIDE} cells a side`, side);
}

function checkOwnTerrain(terrain: readonly string[], options: GenerateOptions): void {
  checkTerrain(terrain);
  for (const name of ['width', 'height', 'sealed', 'exits'] as const) {
    if (options[name] !== undefined) refuse(name, 'nothing when terrain is given', options[name]);
  }
  const present = presentIn(terrain);
  const absent = namedMechanics(options).find(
    (mechanic) => KITS[mechanic].isOnGround && !present.includes(mechanic),
  );
  if (absent && options.keepTerrain) {
    refuse('mechanics', 'arrow kinds, or tiles that the kept terrain has', absent);
  }
}
