import { checkLevel, LevelError, MECHANICS, mechanicsOf } from '@arrow-exodus/core';
import { MOTIF_MECHANICS } from './build/motifs';
import { BOTS, CHAPTERS } from './chapters';
import { isTerrainMechanic } from './draft/parts';
import { BANDS, type Band, type Gates } from './gates';
import type { GenerateOptions } from './options';

const LONGEST_OWN_SIDE = 64;

export function refuse(name: string, expected: string, found: unknown): never {
  const shown = typeof found === 'number' ? String(found) : JSON.stringify(found);
  const error = new RangeError(`${name}: expected ${expected}, found ${shown ?? 'nothing'}`);
  throw Object.assign(error, { code: 'bad-option' });
}

export function checkWhole(name: string, value: unknown, least: number, most?: number): void {
  if (value === undefined) return;
  const number = Number.isInteger(value) ? (value as number) : Number.NaN;
  if (number >= least && number <= (most ?? number)) return;
  refuse(name, `a whole number from ${least}${most === undefined ? '' : ` to ${most}`}`, value);
}

function checkList(name: string, list: unknown, known: readonly string[]): void {
  if (list === undefined) return;
  if (!Array.isArray(list)) refuse(name, 'a list', list);
  for (const item of list) if (!known.includes(item)) refuse(name, known.join(', '), item);
}

/** Refuses options that are malformed, or that contradict each other. */
export function checkOptions(options: GenerateOptions): void {
  const { seed = 0, cap, mechanics, motifs, terrain, gates, limits = {} } = options;
  if (typeof seed !== 'string' && !Number.isInteger(seed)) {
    refuse('seed', 'a whole number or text', seed);
  }
  checkWhole('chapter', options.chapter, 1, CHAPTERS.length);
  checkWhole('width', options.width, 5, 32);
  checkWhole('height', options.height, 5, 32);
  checkWhole('arrows', options.arrows, 1, 100);
  checkWhole('exits', options.exits, 1, 3);
  checkWhole('budget', options.budget, 1);
  if (cap !== Number.POSITIVE_INFINITY) checkWhole('cap', cap, 2);
  checkList('mechanics', mechanics, MECHANICS);
  checkList('limits', Object.keys(limits), MECHANICS);
  for (const [name, most] of Object.entries(limits)) checkWhole(`limits.${name}`, most ?? null, 1);
  checkList('motifs', motifs, Object.keys(MOTIF_MECHANICS));
  if (gates !== undefined) checkGateList(gates);

  if (options.sealed === false && options.exits !== undefined) {
    refuse('exits', 'none on a board that is not sealed', options.exits);
  }
  const unlisted = mechanics && impliedMechanics(options).find((each) => !mechanics.includes(each));
  if (unlisted) refuse('mechanics', `${unlisted}, which a motif or gate needs`, mechanics);
  if (terrain !== undefined) checkOwnTerrain(terrain, options);
}

/** The mechanics that the motifs and gates ask for. */
export function impliedMechanics({ motifs = [], gates }: GenerateOptions) {
  return [...motifs.map((kind) => MOTIF_MECHANICS[kind]), ...(gates?.mechanics ?? [])];
}

function checkGateList(gates: Gates): void {
  if (typeof gates !== 'object' || gates === null) refuse('gates', 'an object', gates);
  checkList('gates', Object.keys(gates), [...BANDS, 'vetoBots', 'mechanics', 'noIdleParts']);
  checkList('gates.vetoBots', gates.vetoBots, BOTS);
  checkList('gates.mechanics', gates.mechanics, MECHANICS);
  for (const gate of BANDS) {
    const band = gates[gate];
    const most = gate === 'width' ? Number.POSITIVE_INFINITY : 1;
    if (band === undefined || isBand(band, most)) continue;
    refuse(`gates.${gate}`, `{ min, max } with 0 ≤ min ≤ max${most === 1 ? ' ≤ 1' : ''}`, band);
  }
}

function isBand(band: Band, most: number): boolean {
  if (typeof band !== 'object' || band === null) return false;
  const { min = 0, max = most, ...strays } = band;
  const isNumeric = typeof min === 'number' && typeof max === 'number';
  return isNumeric && Object.keys(strays).length === 0 && min >= 0 && min <= max && max <= most;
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
