import { badOption, refuse } from '../option-checks';
import { BANDS, type Band, type BandName, describeBand, rounded } from '../requirements/bands';
import type { PackOptions } from './options';
import type { Order } from './task';

const LEEWAY = 0.1;
const LEEWAY_OF_A_SHARE = 0.03;
const WHOLE: readonly BandName[] = [
  'arrows',
  'waves',
  'freeAtStart',
  'tightFloor',
  'solutions',
  'grade',
  'minTurns',
];

/** The curve's value at a level. For a measure that counts, the nearest whole number. */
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
    refuse(`curve at level ${number}`, `a ${measure} from ${range}`, aim);
  }
  return WHOLE.includes(measure) ? Math.round(aim) : aim;
}

/** What to ask of the generator for one level. */
export function orderAt(options: PackOptions, number: number): Order {
  const { measure, dense, flight = {}, dial } = options;
  const aim = aimAt(options, number);
  const narrowed = (own: Band | undefined) =>
    bandRound(measure as BandName, aim as number, own, number);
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
  return { dense: { ...settings, ...shape, ...aimed } } as Order;
}

/** The band round an aim, as far as it lies in the maker's own. */
function bandRound(measure: BandName, aim: number, own: Band | undefined, number: number) {
  const { most } = BANDS[measure];
  const leeway = most === 1 ? LEEWAY_OF_A_SHARE : LEEWAY * aim;
  const min = Math.max(aim - leeway, own?.min ?? 0);
  const max = Math.min(aim + leeway, own?.max ?? most);
  if (min <= max) return { min, max };
  const place = `curve at level ${number}: ${measure} is ${rounded(aim)} there`;
  return badOption(`${place}, but was also asked to be ${describeBand(own ?? {})}`);
}
