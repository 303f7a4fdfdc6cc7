import {
  badOption,
  checkFlag,
  checkNames,
  checkSeed,
  checkWhole,
  JOB_OPTIONS,
  refuse,
} from '../option-checks';
import { BAND_NAMES, BANDS } from '../requirements/bands';
import type { PackOptions } from './options';

const KINDS = ['dense', 'flight', 'dial'] as const;
const OWN = ['count', 'measure', 'curve', 'attempts', 'plain', 'shard', 'pool'];

/** The options for each level are left to its generator. */
export function checkOptions(options: PackOptions): void {
  checkNames('options', options, [...JOB_OPTIONS, ...KINDS, ...OWN]);
  const { count, attempts, shard, pool } = options;
  checkSeed(options.seed);
  checkWhole('count', count ?? null, 1);
  checkWhole('attempts', attempts, 1);
  checkFlag('plain', options.plain);
  if (shard) {
    checkWhole('shard.parts', shard.parts ?? null, 1);
    checkWhole('shard.part', shard.part ?? null, 1, shard.parts);
  }
  if (pool) checkWhole('pool.size', pool.size ?? null, 1);
  checkKind(options);
  checkCurve(options);
}

function checkKind(options: PackOptions): void {
  const kinds = KINDS.filter((kind) => options[kind] !== undefined);
  if (kinds.length !== 1) refuse('options', `one of ${KINDS.join(', ')}`, kinds);
  const each = options[kinds[0]] as object;
  if (typeof each !== 'object' || each === null) refuse(kinds[0], 'an object', each);
  const misplaced = JOB_OPTIONS.find((name) => name in each);
  if (misplaced) badOption(`${kinds[0]}.${misplaced}: give it to the pack`);
  if ('mask' in each) badOption(`${kinds[0]}.mask: a pack takes a list, as masks`);

  const masks = options.dense?.masks;
  const isList = Array.isArray(masks) && masks.length > 0 && typeof masks[0] !== 'string';
  if (masks !== undefined && !isList) badOption('dense.masks: expected a list of masks');
}

function checkCurve({ measure, curve, dial }: PackOptions): void {
  if (measure === undefined && curve === undefined) return;
  const known = dial ? ['minTurns'] : BAND_NAMES.filter((name) => BANDS[name].rules === 'flight');
  if (!known.includes(measure as string)) refuse('measure', known.join(', '), measure);
  const isRamp = Array.isArray(curve) && curve.length === 2 && curve.every(Number.isFinite);
  if (!isRamp && typeof curve !== 'function') refuse('curve', '[from, to] or a function', curve);
}
