// A study in sentences, for the terminal and the page alike.
import { counted, figure } from '../text/wording';
import { FEWEST_PAIRS } from './rank-correlation';
import { countOf, type Fit, type Outcome, type Predictor, type Ranking, type Study } from './study';

type Namer = (measure: Predictor) => string;

interface OutcomeWords {
  readonly name: string;
  readonly meaning: string;
  readonly rises: string;
  readonly value: (value: number) => string;
  readonly difference: (value: number) => string;
}

const inSeconds = (value: number) => `${value.toFixed(1)} s`;

export const OUTCOMES: Record<Outcome, OutcomeWords> = {
  failRate: {
    name: 'fail rate',
    meaning: "the share of your players' games that were not won",
    rises: 'the more often players fail',
    value: (rate) => `${(100 * rate).toFixed(1)}%`,
    difference: (rate) => `${(100 * rate).toFixed(1)} points`,
  },
  seconds: {
    name: 'winning time',
    meaning: "the median of your players' times in games that were won",
    rises: 'the longer a win takes',
    value: inSeconds,
    difference: inSeconds,
  },
};

/** Which plays were used, and which were not. */
export function basisOf({ source, numberedBy, byLevel, strays, areTotals }: Study): string {
  const levels = counted(byLevel.filter(({ length }) => length > 0).length, 'level');
  const plays = byLevel.flat();
  const wins = plays.filter(({ seconds }) => seconds !== undefined).length;
  const notWon = plays.reduce((sum, { failRate = 0, games = 1 }) => sum + failRate * games, 0);
  const failures = notWon > 0 ? ` and ${counted(Math.round(notWon), 'game')} not won` : '';
  return [
    source,
    areTotals
      ? `Totals for ${levels}.`
      : `${counted(wins, 'winning time')}${failures} on ${levels}.`,
    numberedBy && `Levels were matched by ${numberedBy}.`,
    strays.length > 0 &&
      `Left out: ${counted(strays.length, areTotals ? 'row' : 'game')} matching no one level here (the first is of "${strays[0].level}").`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** What a ranking shows, one point after another, in the caller's names for the measures. */
export function conclusionsOf(ranking: Ranking, nameOf: Namer): string[] {
  const { outcome, observed, best, rivals } = ranking;
  const { name, rises } = OUTCOMES[outcome];
  const levels = countOf(observed);
  if (levels < FEWEST_PAIRS) {
    return [`Too few to compare: it takes the ${name} of ${FEWEST_PAIRS} levels or more.`];
  }
  if (!best) return [`No measure clearly follows the ${name}, so none is used to predict it.`];
  const way = best.rho > 0 ? 'higher' : 'lower';
  const close = rivals.filter(({ measure }) => measure !== 'place');
  const names = close.map(({ measure }) => nameOf(measure)).join(', ');
  return [
    `Best guide to the ${name}: ${nameOf(best.measure)}. The ${way} it is, ${rises}.`,
    names && `These ${counted(levels, 'level')} cannot tell it apart from: ${names}.`,
    aboutArrows(ranking, best),
    aboutOrder(ranking, best),
    aboutLine(ranking, best, nameOf),
    aboutPredictions(ranking, best, nameOf),
  ].filter(Boolean);
}

const against = (a: Fit, b: Fit) =>
  `${Math.abs(a.rho).toFixed(2)} against ${Math.abs(b.rho).toFixed(2)}`;

function aboutArrows({ fits, rivals }: Ranking, best: Fit): string {
  const arrows = fits.find(({ measure }) => measure === 'arrows');
  if (arrows === best) return 'No measure does better than counting arrows.';
  if (!arrows) return 'These levels all have as many arrows, so counting them tells nothing.';
  return rivals.includes(arrows)
    ? `Its lead over counting arrows (${against(best, arrows)}) may be chance.`
    : `It is clearly ahead of counting arrows (${against(best, arrows)}).`;
}

/** Players learn as they go, and the weaker ones leave, whatever the boards are like. */
function aboutOrder({ rivals }: Ranking, best: Fit): string {
  const place = rivals.find(({ measure }) => measure === 'place');
  if (!place) return '';
  return Math.abs(place.rho) >= Math.abs(best.rho) - 0.005
    ? `The order of the pack does as well or better (${against(place, best)}), so it may be the cause.`
    : `The order of the pack does worse (${against(place, best)}), but that gap may be chance.`;
}

function aboutLine({ outcome, baselines, predictions }: Ranking, best: Fit, nameOf: Namer): string {
  if (!baselines) return '';
  const { name, value, difference } = OUTCOMES[outcome];
  const { intercept, slope, error } = best.line;
  const scaled = Math.abs(outcome === 'failRate' ? 100 * slope : slope);
  const step = `${figure(Number(scaled.toPrecision(3)))}${outcome === 'failRate' ? '%' : ' s'}`;
  const arrows =
    best.measure === 'arrows' ? '' : `${difference(baselines.arrows)} from counting arrows and `;
  return (
    `Fitted line: ${name} = ${value(intercept)} ${slope < 0 ? '−' : '+'} ${step} × ${nameOf(best.measure)}. ` +
    `On a level left out of the fit it is off by ${difference(error)} on average, ` +
    `against ${arrows}${difference(baselines.mean)} from guessing the mean.` +
    (predictions ? '' : ' It is no better than the mean, so nothing is predicted.')
  );
}

function aboutPredictions(
  { outcome, observed, predictions = [] }: Ranking,
  best: Fit,
  nameOf: Namer,
): string {
  const unplayed = predictions.filter((each, i) => each && observed[i] === undefined);
  if (unplayed.length === 0) return '';
  const outside = unplayed.filter((each) => each?.isExtrapolated).length;
  const [from, to] = [best.line.from, best.line.to].map((end) =>
    figure(Number(end.toPrecision(3))),
  );
  const range = `the fitted range (${nameOf(best.measure)} ${from} to ${to})`;
  const caution = `${figure(outside)} of them ${outside === 1 ? 'is' : 'are'} outside ${range}, where the line may not hold.`;
  return `It predicts the ${OUTCOMES[outcome].name} of ${counted(unplayed.length, 'level')} without one. ${outside > 0 ? caution : ''}`.trim();
}
