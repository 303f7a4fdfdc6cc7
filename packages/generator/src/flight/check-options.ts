import {
  checkLevel,
  type FlightLevel,
  type FlightLevelJson,
  LevelError,
  MECHANICS,
  mechanicsOf,
  parseLevel,
} from '@arrow-exodus/core';
import { checkGateList } from '../gates/gates';
import {
  checkFlag,
  checkList,
  checkNames,
  checkSeed,
  checkWhole,
  JOB_OPTIONS,
  refuse,
} from '../option-checks';
import { fitsLimits, MOTIF_MECHANICS } from './build/motifs';
import { CHAPTERS } from './chapters';
import { isTerrainMechanic } from './draft/parts';
import type { GenerateOptions } from './options';

const LONGEST_OWN_SIDE = 64;

const OPTIONS = [
  'chapter',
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
  'gates',
  'refine',
  'polish',
  'budget',
];

/** Refuses options that are malformed, or that contradict each other. */
export function checkOptions(options: GenerateOptions): void {
  checkNames('options', options, [...JOB_OPTIONS, ...OPTIONS]);
  const { cap, mechanics, motifs, terrain, gates, limits = {} } = options;
  checkSeed(options.seed);
  for (const name of ['sealed', 'refine', 'polish'] as const) checkFlag(name, options[name]);
  checkWhole('chapter', options.chapter, 1, CHAPTERS.length);
  checkWhole('width', options.width, 5, 32);
  checkWhole('height', options.height, 5, 32);
  checkWhole('arrows', options.arrows, 1, 100);
  checkWhole('exits', options.exits, 1, 3);
  checkWhole('budget', options.budget, 1);
  if (cap !== Number.POSITIVE_INFINITY) checkWhole('cap', cap, 2);
  checkList('mechanics', mechanics, MECHANICS);
  checkNames('limits', limits, MECHANICS);
  for (const [name, most] of Object.entries(limits)) checkWhole(`limits.${name}`, most ?? null, 1);
  checkList('motifs', motifs, Object.keys(MOTIF_MECHANICS));
  if (gates !== undefined) checkGateList(gates, 'flight');

  if (options.sealed === false && options.exits !== undefined) {
    refuse('exits', 'none on a board that is not sealed', options.exits);
  }
  if (motifs && !fitsLimits(motifs, limits)) refuse('limits', 'room for the motifs', limits);
  const unlisted = mechanics && impliedMechanics(options).find((each) => !mechanics.includes(each));
  if (unlisted) refuse('mechanics', `${unlisted}, which a motif or gate needs`, mechanics);
  if (terrain !== undefined) checkOwnTerrain(terrain, options);
}

/** The mechanics that the motifs and gates ask for. */
export function impliedMechanics({ motifs = [], gates }: GenerateOptions) {
  return [...motifs.map((kind) => MOTIF_MECHANICS[kind]), ...(gates?.mechanics ?? [])];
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
  const present = mechanicsOf({ terrain, arrows: [] });
  const absent = [...(options.mechanics ?? []), ...impliedMechanics(options)].find(
    (mechanic) => isTerrainMechanic(mechanic) && !present.includes(mechanic),
  );
  if (absent) refuse('mechanics', 'arrow kinds, or tiles that the terrain has', absent);
}
