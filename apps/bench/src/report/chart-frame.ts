import { html, type Markup } from './markup';
import type { Scale } from './scale';

const WIDTH = 520;
const HEIGHT = 300;
const LEFT = 58;
const RIGHT = WIDTH - 18;
const TOP = 12;
const BOTTOM = HEIGHT - 46;
const COLOURS = 8;

const short = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });
const tenths = (value: number) => Math.round(value * 10) / 10;

/** The picture's x for a place from 0 to 1 along the horizontal axis. */
export const across = (place: number) => tenths(LEFT + place * (RIGHT - LEFT));

/** The picture's y for a place from 0 to 1 up the vertical axis. */
export const up = (place: number) => tenths(BOTTOM - place * (BOTTOM - TOP));

export const shortNumber = (value: number) => short.format(value);

/** The CSS class that gives the nth series its colour. */
export const colourOf = (series: number) => `series-${series % COLOURS}`;

/** What every chart has around its marks. */
export interface Frame {
  readonly title: string;
  readonly xLabel?: string;
  readonly xTicks: readonly { readonly place: number; readonly text: string }[];
  readonly yLabel: string;
  readonly yScale: Scale;
  readonly series: readonly { readonly name: string; readonly style?: string }[];
}

export function chart({ title, xLabel, xTicks, yLabel, yScale, series }: Frame, marks: Markup[]) {
  const rules = yScale.ticks.map((tick) => {
    const y = up(yScale.place(tick));
    return html`<path class="rule" d="M${LEFT} ${y}H${RIGHT}"/>
      <text x="${LEFT - 8}" y="${y + 4}" text-anchor="end">${shortNumber(tick)}</text>`;
  });
  const ticks = xTicks.map(
    ({ place, text }) => html`<path class="axis" d="M${across(place)} ${BOTTOM}v4"/>
      <text x="${across(place)}" y="${BOTTOM + 18}" text-anchor="middle">${text}</text>`,
  );
  const keys = series.map(
    ({ name, style }, i) => html`<li><i class="${colourOf(i)} ${style}"></i>${name}</li>`,
  );
  return html`<figure>
    <figcaption>${title}</figcaption>
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${title}">
      ${rules}${ticks}<path class="axis" d="M${LEFT} ${BOTTOM}H${RIGHT}"/>
      <text x="${across(0.5)}" y="${HEIGHT - 8}" text-anchor="middle">${xLabel}</text>
      <text transform="translate(13 ${up(0.5)}) rotate(-90)" text-anchor="middle">${yLabel}</text>
      ${marks}
    </svg>
    ${series.length > 1 && html`<ul class="legend">${keys}</ul>`}
  </figure>`;
}
