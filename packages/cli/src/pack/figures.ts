import type { Interval } from '@arrow-exodus/solver';

/** The measures by which a pack is tabled, sorted and exported, in the order of their columns. */
export const MEASURES = [
  'arrows',
  'decoys',
  'searchEffort',
  'freshShare',
  'randomWin',
  'width',
  'waves',
  'freeAtStart',
  'tightShare',
  'safety',
  'tightFloor',
  'grade',
  'minTurns',
  'lockedShare',
  'blindStates',
  'minMoves',
  'moves',
] as const;

export type Measure = (typeof MEASURES)[number];

/** Exact, or an estimate. */
export type Figure = number | Interval;

/** A measure is absent where the level has none, or it did not fit the budget. */
export type Figures = { readonly [Name in Measure]?: Figure };

export const isEstimate = (figure?: Figure): figure is Interval => typeof figure === 'object';

export function meanOf(figure: Figure): number;
export function meanOf(figure?: Figure): number | undefined;
export function meanOf(figure?: Figure) {
  return isEstimate(figure) ? figure.mean : figure;
}

/** The measures among a result's fields. */
export function figuresIn(result: object): Figures {
  const known = result as Figures;
  return Object.fromEntries(
    MEASURES.flatMap((name) => (known[name] === undefined ? [] : [[name, known[name]]])),
  );
}

/** For JSON, where an estimate never stands under an exact measure's name. */
export function splitFigures(figures: Figures): { measures: Figures; estimate?: Figures } {
  const entries = Object.entries(figures);
  const estimates = entries.filter(([, figure]) => isEstimate(figure));
  return {
    measures: Object.fromEntries(entries.filter(([, figure]) => !isEstimate(figure))),
    ...(estimates.length > 0 && { estimate: Object.fromEntries(estimates) }),
  };
}
