import { isEstimate, meanOf } from '../pack/figures';
import { median } from '../pack/median';
import { type Curve, isOnTarget, targetOf } from '../report/curves';
import type { Entry } from '../report/findings';
import { MEANINGS } from '../text/meanings';
import { counted, figure } from '../text/wording';
import { type Html, html } from './html';
import { type Axis, axisTo, plot } from './plot';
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
    <p>${about(first)}. A jump is a level far out of line with those just before it${entries[0].planned && ', unless the plan asked for that'}.</p>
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
  const misses = entries
    .filter((entry) => isOnTarget(entry, measure) === false)
    .map(
      (entry) =>
        html`<li>${linkTo(entry)} is ${shownFigure(measure, entry.figures[measure] ?? 0)}, and its target is ${shown(measure, targetOf(entry, measure) ?? 0)}</li>`,
    );
  const list = (some: readonly Html[]) => html`<ul class="jumps">${some}</ul>`;
  return html`${chartOf(entries, curve)}
    ${lacking > 0 && html`<p class="aside">${counted(lacking, 'level')} without this measure: not drawn.</p>`}
    <h3>${jumps.length > 0 ? counted(jumps.length, 'jump') : 'No jumps'}</h3>
    ${jumps.length > 0 && folded(items, list)}
    ${misses.length > 0 && html`<h3>${counted(misses.length, 'level')} off target</h3>${folded(misses, list)}`}`;
}

/** Each level's median with its neighbours, over about a tenth of the pack. */
function trendOf(values: readonly number[]): number[] | undefined {
  if (values.length < FEWEST_FOR_TREND) return undefined;
  const reach = Math.min(50, Math.max(2, Math.round(values.length / 20)));
  return values.map((_, i) => median(values.slice(Math.max(0, i - reach), i + reach + 1)));
}

/** The levels side by side, with round numbers under some. */
function levelAxis(entries: readonly Entry[]): Axis {
  const { ticks } = axisTo(entries.length, 1);
  const places = new Set(ticks.map(({ value }) => Math.max(0, value - 1)));
  return {
    at: (index) => (index + 0.5) / entries.length,
    ticks: [...places].flatMap((value) =>
      entries[value] ? { value, text: figure(entries[value].number) } : [],
    ),
  };
}

function chartOf(entries: readonly Entry[], { measure, jumps }: Curve): Html {
  const ways = new Map(jumps.map(({ index, from, to }) => [index, to > from ? 'up' : 'down']));
  const dots = entries.flatMap((entry, x) => {
    const [found, target] = [entry.figures[measure], targetOf(entry, measure)];
    if (found === undefined) return [];
    const aim = target === undefined ? '' : `, target ${shown(measure, target)}`;
    const words = `${shownFigure(measure, found)}${aim}`;
    return { entry, x, y: meanOf(found), words, kind: ways.get(x) };
  });
  const aims = entries.flatMap((entry, x) => {
    const y = targetOf(entry, measure);
    return y === undefined ? [] : { x, y };
  });
  const hasPlan = aims.length > 0;
  const trend = hasPlan ? undefined : trendOf(dots.map(({ y }) => y));
  // A dash at each target, since a line through the bosses would hide the levels between them.
  const reach = Math.max(0.5, entries.length / 300);
  const lines = hasPlan
    ? aims.map(({ x, y }) => ({
        kind: 'target',
        points: [
          { x: x - reach, y },
          { x: x + reach, y },
        ],
      }))
    : [
        { kind: 'course', points: dots },
        { kind: 'trend', points: trend?.map((y, i) => ({ x: dots[i].x, y })) ?? [] },
      ];
  const most = [...dots, ...aims].reduce((top, { y }) => Math.max(top, y), 0);
  const course =
    trend &&
    ` The dark line is the trend, from about ${shown(measure, trend[0])} to ${shown(measure, trend[trend.length - 1])}.`;
  const estimated = dots.filter(({ entry }) => isEstimate(entry.figures[measure])).length;
  return html`${plot({ x: levelAxis(entries), y: axisTo(most, isWhole(measure) ? 1 : 0), lines, dots })}
    <p class="aside axis">Levels, in the pack's order.${course}${hasPlan && " Blue dots are measured, and orange dashes are the plan's targets."}${estimated > 0 && ` Values that are estimates: ${estimated === dots.length ? 'all' : figure(estimated)}.`}</p>`;
}
