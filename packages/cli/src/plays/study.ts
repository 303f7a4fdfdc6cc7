import { MEASURES, type Measure, meanOf } from '../pack/figures';
import { median } from '../pack/median';
import type { Survey } from '../pack/survey';
import { counted } from '../text/wording';
import type { Matched } from './match';
import { type Correlation, FEWEST_PAIRS, rankCorrelation } from './rank-correlation';

/** How well one measure follows the times. `place` is a level's place in the pack. */
export interface Fit extends Correlation {
  readonly measure: Measure | 'place';
}

type Namer = (measure: Fit['measure']) => string;

/** What some solving times say of a pack's measures. */
export interface Study {
  /** For each level, the median of its times. */
  readonly seconds: readonly (number | undefined)[];
  readonly counts: readonly number[];
  /** The strongest first. */
  readonly fits: readonly Fit[];
  /** Which plays were used. */
  readonly basis: string;
  /** What they show, in the caller's names for the measures. */
  conclude(nameOf: Namer): string;
}

export function studyOf(
  surveys: readonly Survey[],
  { times, strays }: Matched,
  unfinished: number,
): Study {
  const seconds = times.map((each) => (each.length > 0 ? median(each) : undefined));
  const fits = [...MEASURES, 'place' as const].flatMap((measure) => {
    const pairs = surveys.flatMap(({ figures }, i) => {
      const [value, time] = [measure === 'place' ? i : meanOf(figures[measure]), seconds[i]];
      // Rounding error must not break a tie.
      return value === undefined || time === undefined
        ? []
        : [[Number(value.toPrecision(12)), time] as const];
    });
    const correlation = rankCorrelation(pairs);
    return correlation ? [{ measure, ...correlation }] : [];
  });
  fits.sort((a, b) => Math.abs(b.rho) - Math.abs(a.rho));

  const counts = times.map(({ length }) => length);
  const timed = counts.filter(Boolean).length;
  const leftOut = [
    unfinished > 0 && `${counted(unfinished, 'game')} not won`,
    strays.length > 0 &&
      `${counted(strays.length, 'game')} matching no one level here (the first is of "${strays[0].level}")`,
  ].filter(Boolean);
  const used = `${counted(
    counts.reduce((a, b) => a + b, 0),
    'winning time',
  )} on ${counted(timed, 'level')}.`;
  const basis = leftOut.length > 0 ? `${used} Left out: ${leftOut.join('; ')}.` : used;
  return { seconds, counts, fits, basis, conclude: (nameOf) => conclusionOf(fits, timed, nameOf) };
}

/** The least and the most that a fit's strength may be, whichever way it runs. */
const weakest = ({ low, high }: Fit) => Math.max(0, low, -high);
const strongest = ({ low, high }: Fit) => Math.max(-low, high);

function conclusionOf(fits: readonly Fit[], timed: number, nameOf: Namer): string {
  if (timed < FEWEST_PAIRS)
    return `Too few to compare: it takes times on ${FEWEST_PAIRS} levels or more.`;
  const measures = fits.filter(({ measure }) => measure !== 'place');
  const best = measures.find((fit) => weakest(fit) > 0);
  if (!best) return 'No measure clearly follows these times.';
  const isRival = (fit: Fit) => fit !== best && weakest(fit) > 0 && strongest(fit) >= weakest(best);
  const rivals = measures.filter(isRival);
  const way = best.rho > 0 ? 'higher' : 'lower';
  const lead = `Best guide to the times: ${nameOf(best.measure)}. The ${way} it is, the longer a level takes.`;
  const names = rivals.map(({ measure }) => nameOf(measure)).join(', ');
  const place = fits.find(({ measure }) => measure === 'place');
  return [
    lead,
    names && `Too close to tell from it: ${names}.`,
    place &&
      isRival(place) &&
      'The order of the pack does about as well or better, so it may be the cause.',
  ]
    .filter(Boolean)
    .join(' ');
}
