// A pack's curve gives each place a target. The level there is asked for a narrow band round it.

import { OptionError } from '@arrow-exodus/core/internal';
import { decoysBand } from '../dense/decoys-band';
import { BANDS, type Band, type BandName, describeBand, rounded } from '../requirements/bands';
import type { PackOptions } from './options';
import type { LevelRequest } from './task';

const LEEWAY = 0.1;
const LEEWAY_OF_A_SHARE = 0.03;
/** The measures that count something. */
const WHOLE: readonly BandName[] = [
  'arrows',
  'waves',
  'freeAtStart',
  'tightFloor',
  'solutions',
  'grade',
  'minMoves',
  'minTurns',
];

/** The curve's value at a level. */
export function aimAt({ measure, curve, count }: PackOptions, number: number): number | undefined {
  if (!measure || !curve) return undefined;
  const progress = count === 1 ? 0 : (number - 1) / (count - 1);
  const aim =
    typeof curve === 'function'
      ? curve(progress, number)
      : curve[0] * (1 - progress) + curve[1] * progress;
  const { most } = BANDS[measure];
  if (!(Number.isFinite(aim) && aim >= 0 && aim <= most)) {
    const range = Number.isFinite(most) ? `0 to ${most}` : '0';
    const cause = `at level ${number}, expected a ${measure} from ${range}, found ${aim}`;
    throw new OptionError('curve', cause);
  }
  return roundedAim(measure, aim);
}

/** For a measure that counts, the nearest whole number. */
export function roundedAim(measure: BandName, aim: number): number {
  return WHOLE.includes(measure) ? Math.round(aim) : aim;
}

/** What to ask of the generator for one level. */
export function requestAt(options: PackOptions, number: number): LevelRequest {
  const { measure, dense, flight = {}, dial } = options;
  const aim = aimAt(options, number);
  const narrowed = (own: Band | undefined) =>
    bandWithin(measure as BandName, aim as number, own, number);
  if (dial) {
    if (aim === undefined) return { dial };
    const { min, max } = narrowed({ min: dial.minTurns, max: dial.maxTurns });
    return { dial: { ...dial, minTurns: Math.ceil(min), maxTurns: Math.floor(max) } };
  }
  const { gates } = dense ?? flight;
  const aimed = measure && { gates: { ...gates, [measure]: narrowed(gates?.[measure]) } };
  if (!dense) return { flight: { ...flight, ...aimed } };
  const { masks, ...settings } = dense;
  const shape = masks && { mask: masks[(number - 1) % masks.length] };
  return { dense: { ...settings, ...shape, ...aimed } } as LevelRequest;
}

/** The band that a level must lie in to count as meeting its aim. */
export function bandRound(measure: BandName, aim: number): Required<Band> {
  if (measure === 'decoys') return decoysBand(aim);
  const { most } = BANDS[measure];
  const leeway = most === 1 ? LEEWAY_OF_A_SHARE : LEEWAY * aim;
  return { min: Math.max(0, aim - leeway), max: Math.min(most, aim + leeway) };
}

/** The band round an aim, as far as it lies in the maker's own. */
function bandWithin(measure: BandName, aim: number, own: Band | undefined, number: number) {
  const wanted = bandRound(measure, aim);
  const min = Math.max(wanted.min, own?.min ?? 0);
  const max = Math.min(wanted.max, own?.max ?? Infinity);
  if (min <= max) return { min, max };
  const place = `at level ${number}, ${measure} is ${rounded(aim)}`;
  throw new OptionError('curve', `${place}, but was also asked to be ${describeBand(own ?? {})}`);
}
