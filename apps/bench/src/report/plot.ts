import type { Axis, Plot } from '../section';
import { across, chart, colourOf, shortNumber, up } from './chart-frame';
import { html, type Markup } from './markup';
import { isPlottable, scaleFor } from './scale';

export function plotFigure({ title, x, y, series }: Plot): Markup {
  const shown = series.map(({ points }) =>
    points.filter((point) => isPlottable(point[0], x.log) && isPlottable(point[1], y.log)),
  );
  const [xScale, yScale] = [x, y].map((axis, i) => {
    const values = shown.flat().map((point) => point[i]);
    return scaleFor(values, axis.log);
  });
  const marks = series.map(({ name, style = 'line' }, i) => {
    const places = shown[i].map(([px, py]) => [across(xScale.place(px)), up(yScale.place(py))]);
    const dots = places.map(([cx, cy], n) => {
      const tip = html`<title>${name}: ${shown[i][n].map(shortNumber).join(', ')}</title>`;
      return html`<circle cx="${cx}" cy="${cy}" r="3">${tip}</circle>`;
    });
    const line = style !== 'dots' && html`<polyline points="${places.join(' ')}"/>`;
    return html`<g class="${colourOf(i)} ${style}">${line}${style !== 'dashed' && dots}</g>`;
  });
  const xTicks = xScale.ticks.map((at) => ({ place: xScale.place(at), text: shortNumber(at) }));
  return chart({ title, xLabel: labelOf(x), xTicks, yLabel: labelOf(y), yScale, series }, marks);
}

export function labelOf({ label, log }: Axis): string {
  return log ? `${label} (log scale)` : label;
}
