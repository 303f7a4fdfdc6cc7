import type { Bars } from '../section';
import { across, chart, colourOf, shortNumber, up } from './chart-frame';
import { html, type Markup } from './markup';
import { labelOf } from './plot';
import { isPlottable, scaleFor } from './scale';

/** The share of a category's width that its bars take. */
const GROUP = 0.72;
/** About how wide a character of a value is. Values that would overlap are left to the tooltips. */
const CHARACTER = 6;

const labelFor = (value: number) => shortNumber(Number(value.toFixed(2)));

export function barsFigure({ title, unit, categories, series, log }: Bars): Markup {
  const all = series.flatMap(({ values }) => values);
  // Room below the least value keeps its bar visible; room above the greatest holds its label.
  const ends = all.flatMap((value) => (log ? [value / 1.5, value * 1.5] : [0, value * 1.06]));
  const yScale = scaleFor(ends, log);
  const slot = 1 / categories.length;
  const barWidth = (slot * GROUP) / series.length;
  const room = across(barWidth) - across(0);
  const valuesFit = all.every((value) => labelFor(value).length * CHARACTER <= room);

  const marks = series.map(({ name, values }, i) => {
    const bars = values.map((value, category) => {
      if (!isPlottable(value, log)) return false;
      const left = slot * (category + (1 - GROUP) / 2) + i * barWidth;
      const [top, text] = [up(yScale.place(value)), labelFor(value)];
      const outline = `M${across(left)} ${up(0)}V${top}H${across(left + barWidth * 0.94)}V${up(0)}`;
      const middle = across(left + barWidth * 0.47);
      const label = html`<text x="${middle}" y="${top - 4}" text-anchor="middle">${text}</text>`;
      const tip = html`<title>${name}, ${categories[category]}: ${shortNumber(value)}</title>`;
      return html`<path d="${outline}">${tip}</path>${valuesFit && label}`;
    });
    return html`<g class="bars ${colourOf(i)}">${bars}</g>`;
  });
  const xTicks = categories.map((text, category) => ({ place: slot * (category + 0.5), text }));
  return chart({ title, xTicks, yLabel: labelOf({ label: unit, log }), yScale, series }, marks);
}
