import { isEstimate, meanOf } from '../pack/figures';
import { median } from '../pack/median';
import type { Curve } from '../report/curves';
import type { Entry } from '../report/findings';
import { MEANINGS } from '../text/meanings';
import { counted, figure } from '../text/wording';
import { type Html, html } from './html';
import { folded, isWhole, labelOf, linkTo, shown, shownFigure } from './terms';

/** A shorter pack is taken in at a glance, with no line for its trend. */
const FEWEST_FOR_TREND = 20;

/** The difficulty curve, and folded beneath it those of other measures. */
export function curvesSection(
  entries: readonly Entry[],
  [first, ...others]: readonly Curve[],
): Html {
  const about = ({ measure }: Curve) => html`<b>${labelOf(measure)}</b>: ${MEANINGS[measure]}`;
  return html`<section id="curve"><h2>Difficulty curve</h2>
    <p>${about(first)}. A jump is a level far out of line with those just before it.</p>
    ${curveOf(entries, first)}
    ${others.map(
      (
        curve,
      ) => html`<details><summary>${labelOf(curve.measure)}, with ${counted(curve.jumps.length, 'jump')}</summary>
        <p>${about(curve)}.</p>${curveOf(entries, curve)}</details>`,
    )}</section>`;
}

function curveOf(entries: readonly Entry[], curve: Curve): Html {
  const { measure, jumps } = curve;
  const lacking = entries.filter(({ figures }) => figures[measure] === undefined).length;
  if (lacking === entries.length) return html`<p>No level here has this measure.</p>`;
  const items = jumps.map(({ index, from, to }) => {
    const way = to > from ? html`<span class="up">▲</span>` : html`<span class="down">▼</span>`;
    const found = shownFigure(measure, entries[index].figures[measure] ?? to);
    return html`<li>${way} ${linkTo(entries[index])} is ${found}, after levels of about ${shown(measure, from)}</li>`;
  });
  return html`${chartOf(entries, curve)}
    ${lacking > 0 && html`<p class="aside">${counted(lacking, 'level')} without this measure: not drawn.</p>`}
    <h3>${jumps.length > 0 ? counted(jumps.length, 'jump') : 'No jumps'}</h3>
    ${jumps.length > 0 && folded(items, (some) => html`<ul class="jumps">${some}</ul>`)}`;
}

/** Each level's median with its neighbours, over about a tenth of the pack. */
function trendOf(values: readonly number[]): number[] | undefined {
  if (values.length < FEWEST_FOR_TREND) return undefined;
  const reach = Math.min(50, Math.max(2, Math.round(values.length / 20)));
  return values.map((_, i) => median(values.slice(Math.max(0, i - reach), i + reach + 1)));
}

/** Round numbers from 0 to at least `most`. */
function ticksTo(most: number, least: number): number[] {
  const unit = 10 ** Math.floor(Math.log10(most / 6));
  const step = Math.max(least, unit * ([1, 2, 5].find((n) => n * unit * 6 >= most) ?? 10));
  return Array.from({ length: Math.ceil(most / step - 1e-9) + 1 }, (_, i) => i * step);
}

/** Places are percentages, so the chart fills any width and its text and dots keep their size. */
function chartOf(entries: readonly Entry[], { measure, jumps }: Curve): Html {
  const points = entries.flatMap((entry) => {
    const found = entry.figures[measure];
    return found === undefined ? [] : [{ entry, found, value: meanOf(found) }];
  });
  const most = points.reduce((top, { value }) => Math.max(top, value), 0);
  const ticks = ticksTo(most || 1, isWhole(measure) ? 1 : 0);
  const x = (number: number) => ((100 * (number - 0.5)) / entries.length).toFixed(2);
  const y = (value: number) => (100 - (100 * value) / ticks[ticks.length - 1]).toFixed(2);
  const ways = new Map(jumps.map(({ index, from, to }) => [index + 1, to > from ? 'up' : 'down']));
  const radius = entries.length > 300 ? 1.5 : entries.length > 60 ? 2.5 : 4;

  const dots = points.map(({ entry, found, value }) => {
    const way = ways.get(entry.number);
    const [cx, cy] = [`${x(entry.number)}%`, `${y(value)}%`];
    const dot = way
      ? html`<text class="${way}" x="${cx}" y="${cy}">${way === 'up' ? '▲' : '▼'}</text>`
      : html`<circle cx="${cx}" cy="${cy}" r="${radius}"/>`;
    const words = `${entry.number}. ${entry.label}: ${shownFigure(measure, found)}`;
    return {
      way,
      link: html`<a href="#level-${entry.number}" tabindex="-1"><title>${words}</title>${dot}</a>`,
    };
  });
  const places = ticksTo(entries.length, 1)
    .map((n) => n || 1)
    .filter((n) => n <= entries.length);
  const line = (values: readonly number[]) =>
    points.map(({ entry }, i) => `${x(entry.number)},${y(values[i])} `);
  const values = points.map(({ value }) => value);
  const trend = trendOf(values);
  const course =
    trend &&
    ` The dark line is the trend, from about ${shown(measure, trend[0])} to ${shown(measure, trend[trend.length - 1])}.`;
  const estimated = points.filter(({ found }) => isEstimate(found)).length;
  return html`<div class="chart"><svg aria-hidden="true">
    ${ticks.map((tick) => html`<line x2="100%" y1="${y(tick)}%" y2="${y(tick)}%"/><text class="y" x="-8" y="${y(tick)}%">${figure(tick)}</text>`)}
    ${[...new Set(places)].map((n) => html`<text class="x" x="${x(n)}%" y="100%" dy="20">${figure(n)}</text>`)}
    <svg viewBox="0 0 100 100" preserveAspectRatio="none"><polyline points="${line(values)}"/>${trend && html`<polyline class="trend" points="${line(trend)}"/>`}</svg>
    ${[...dots.filter(({ way }) => !way), ...dots.filter(({ way }) => way)].map(({ link }) => link)}
    </svg></div>
    <p class="aside axis">Levels, in the pack's order.${course}${estimated > 0 && ` Values that are estimates: ${estimated === points.length ? 'all' : figure(estimated)}.`}</p>`;
}
