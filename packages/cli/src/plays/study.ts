// Which measure follows what players did, and what it predicts for levels that nobody has played.
import { type Figures, MEASURES, type Measure, meanOf } from '../pack/figures';
import { median } from '../pack/median';
import { fitLine, type Line, type Point } from './line';
import type { Matched } from './match';
import type { Play, Plays } from './play';
import { type Correlation, FEWEST_PAIRS, leadOf, rankCorrelation } from './rank-correlation';

export type Outcome = 'failRate' | 'seconds';

/** `place` is a level's place in the pack. */
export type Predictor = Measure | 'place';

/** One number for each level of the pack, where it has one. */
type Series = readonly (number | undefined)[];

/** How well one measure follows an outcome. */
export interface Fit extends Correlation {
  readonly measure: Predictor;
  readonly line: Line;
}

export interface Prediction {
  readonly value: number;
  /** True if the level's measure is outside the range that the line was fitted on. */
  readonly isExtrapolated: boolean;
}

/** The measures, ranked against one outcome. */
export interface Ranking {
  readonly outcome: Outcome;
  readonly observed: Series;
  /** The strongest first. */
  readonly fits: readonly Fit[];
  /** Absent if no measure clearly follows the outcome. */
  readonly best?: Fit;
  /** Those that the data cannot show to be weaker than the best. */
  readonly rivals: readonly Fit[];
  /** The leave-one-out errors of two simpler guesses, on the same levels as the best measure's. */
  readonly baselines?: { readonly arrows: number; readonly mean: number };
  /** Absent unless the best measure's line does better than the mean. */
  readonly predictions?: readonly (Prediction | undefined)[];
}

/** What some plays say of a pack. */
export interface Study extends Matched, Omit<Plays, 'plays'> {
  /** One for each outcome that the plays have. */
  readonly rankings: readonly Ranking[];
}

export function studyOf(figures: readonly Figures[], matched: Matched, plays: Plays): Study {
  const predictors = predictorsOf(figures);
  const outcomes = { failRate: failRateOf, seconds: secondsOf };
  const rankings = Object.entries(outcomes).flatMap(([outcome, observe]) => {
    const observed = matched.byLevel.map(observe);
    const isEmpty = observed.every((value) => value === undefined);
    return isEmpty ? [] : rankingOf(outcome as Outcome, observed, predictors);
  });
  return { ...matched, areTotals: plays.areTotals, source: plays.source, rankings };
}

function failRateOf(plays: readonly Play[]): number | undefined {
  let [failed, all] = [0, 0];
  for (const { failRate, games = 1 } of plays) {
    if (failRate === undefined) continue;
    failed += failRate * games;
    all += games;
  }
  return all > 0 ? rounded(failed / all) : undefined;
}

function secondsOf(plays: readonly Play[]): number | undefined {
  const times = plays.flatMap(({ seconds }) => seconds ?? []);
  return times.length > 0 ? rounded(median(times)) : undefined;
}

/** Rounding error must not break a tie. */
const rounded = (value: number) => Number(value.toPrecision(12));

function predictorsOf(figures: readonly Figures[]): Map<Predictor, Series> {
  // The length of whichever line was found says nothing more of a level than the fewest moves do.
  const sameAsArrows = figures.every(({ minMoves, arrows }) => (minMoves ?? arrows) === arrows);
  const measures = MEASURES.filter(
    (name) => name !== 'moves' && !(name === 'minMoves' && sameAsArrows),
  );
  const seriesOf = (name: Measure) =>
    figures.map((each) => (each[name] === undefined ? undefined : rounded(meanOf(each[name]))));
  return new Map<Predictor, Series>([
    ...measures.map((name) => [name, seriesOf(name)] as const),
    ['place', figures.map((_, i) => i)],
  ]);
}

/** The levels that have a value in every series. */
function pointsOf(xs: Series, ys: Series, ...others: Series[]): Point[] {
  return xs.flatMap((x, i) => {
    const y = ys[i];
    const isWhole =
      x !== undefined && y !== undefined && others.every((each) => each[i] !== undefined);
    return isWhole ? [[x, y] as const] : [];
  });
}

export const isClear = ({ low, high }: Correlation) => low > 0 || high < 0;

export const countOf = (series: Series) => series.filter((value) => value !== undefined).length;

function rankingOf(
  outcome: Outcome,
  observed: Series,
  predictors: Map<Predictor, Series>,
): Ranking {
  const fits = [...predictors].flatMap(([measure, series]) => {
    const points = pointsOf(series, observed);
    const correlation = rankCorrelation(points);
    return correlation ? [{ measure, ...correlation, line: fitLine(points) }] : [];
  });
  fits.sort((a, b) => Math.abs(b.rho) - Math.abs(a.rho));
  // A measure that few of the levels have, such as par in a mixed pack, cannot speak for them all.
  const least = Math.max(FEWEST_PAIRS, countOf(observed) / 2);
  const contenders = fits.filter((fit) => isClear(fit) && fit.count >= least);
  const best = contenders.find(({ measure }) => measure !== 'place');
  if (!best) return { outcome, observed, fits, rivals: [] };

  const seriesOf = (measure: Predictor) => predictors.get(measure) as Series;
  const series = seriesOf(best.measure);
  const rivals = fits.filter(
    (fit) =>
      fit !== best && fit.count >= least && !isAhead(series, seriesOf(fit.measure), observed),
  );
  const baselines = {
    arrows: fitLine(pointsOf(seriesOf('arrows'), observed, series)).error,
    mean: fitLine(pointsOf(series, observed).map(([, y]) => [0, y])).error,
  };
  const predictions =
    best.line.error < baselines.mean
      ? series.map((x) => (x === undefined ? undefined : predict(best.line, x, outcome)))
      : undefined;
  return { outcome, observed, fits, best, rivals, baselines, predictions };
}

/** Whether the first series follows the outcome more closely than the second, beyond chance. */
function isAhead(first: Series, second: Series, observed: Series): boolean {
  const a = rankCorrelation(pointsOf(first, observed, second));
  const b = rankCorrelation(pointsOf(second, observed, first));
  const between = rankCorrelation(pointsOf(first, second, observed));
  return a !== undefined && b !== undefined && leadOf(a, b, between?.rho ?? 0).low > 1e-9;
}

export function predict(
  { intercept, slope, from, to }: Line,
  x: number,
  outcome: Outcome,
): Prediction {
  const most = outcome === 'failRate' ? 1 : Infinity;
  const value = rounded(Math.min(most, Math.max(0, intercept + slope * x)));
  return { value, isExtrapolated: x < from || x > to };
}
