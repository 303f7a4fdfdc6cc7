import { MEASURES } from '@arrow-exodus/solver/words';
import { type Figure, isEstimate, type Measure, meanOf } from '../pack/figures';
import { isShare } from '../report/curves';
import type { Entry } from '../report/findings';
import { figure } from '../text/wording';
import { type Html, html } from './html';

/** A measure's name as words: `Search effort`. */
export function labelOf(measure: Measure): string {
  return measure === 'moves' ? 'Moves in one winning line' : MEASURES[measure].en.name;
}

const WHOLE: readonly Measure[] = [
  'arrows',
  'moves',
  'minMoves',
  'waves',
  'freeAtStart',
  'tightFloor',
  'grade',
  'minTurns',
  'blindStates',
];

export const isWhole = (measure: Measure) => WHOLE.includes(measure);

/** To as many digits as tell levels apart. A share is never rounded to "none" or "all". */
export function shown(measure: Measure, value: number): string {
  if (!isShare(measure)) return isWhole(measure) ? figure(value) : value.toFixed(1);
  if (value > 1e-12 && value < 0.005) return '<0.01';
  return value >= 0.995 && value < 1 - 1e-9 ? '>0.99' : value.toFixed(2);
}

export function shownFigure(measure: Measure, found: Figure): string {
  return `${isEstimate(found) ? '≈' : ''}${shown(measure, meanOf(found))}`;
}

export function nameOf({ number, label }: Entry): Html {
  return html`<span class="number">#${number}</span> <bdi>${label}</bdi>`;
}

export function linkTo(entry: Entry, anchor = 'level'): Html {
  return html`<a href="#${anchor}-${entry.number}">${nameOf(entry)}</a>`;
}

const SHOWN_AT_FIRST = 6;

/** A long list shows its start, so that the next section is never far away. */
export function folded(
  items: readonly Html[],
  wrap: (items: readonly Html[]) => Html,
  first = SHOWN_AT_FIRST,
): Html {
  if (items.length <= first + 1) return wrap(items);
  const rest = items.slice(first);
  return html`${wrap(items.slice(0, first))}
    <details><summary>Show the other ${figure(rest.length)}</summary>${wrap(rest)}</details>`;
}
