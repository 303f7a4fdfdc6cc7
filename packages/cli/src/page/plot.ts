// Dots and lines over two axes. Places are percentages, so that a chart fills any width while its
// text and dots keep their size.
import type { Entry } from '../report/findings';
import { figure } from '../text/wording';
import { type Html, html } from './html';

export interface Axis {
  /** How far along the axis a value is, from 0 to 1. */
  readonly at: (value: number) => number;
  readonly ticks: readonly { readonly value: number; readonly text: string }[];
}

interface Spot {
  readonly x: number;
  readonly y: number;
}

/** A level, with a link to its row. */
interface Dot extends Spot {
  readonly entry: Entry;
  readonly words: string;
  /** Its class. A jump is `up` or `down`, and is drawn as a triangle. */
  readonly kind?: string;
}

interface Plot {
  readonly x: Axis;
  readonly y: Axis;
  readonly dots: readonly Dot[];
  /** `kind` is a line's class. */
  readonly lines: readonly { readonly kind: string; readonly points: readonly Spot[] }[];
}

const TRIANGLES: Record<string, string> = { up: '▲', down: '▼' };

/** From 0 to a round number of at least `most`, with ticks at least `leastStep` apart. */
export function axisTo(most: number, leastStep = 0, textOf = figure): Axis {
  const top = most || 1;
  const unit = 10 ** Math.floor(Math.log10(top / 6));
  const step = Math.max(leastStep, unit * ([1, 2, 5].find((n) => n * unit * 6 >= top) ?? 10));
  const steps = Math.ceil(top / step - 1e-9);
  return {
    at: (value) => value / (steps * step),
    ticks: Array.from({ length: steps + 1 }, (_, i) => ({
      value: i * step,
      text: textOf(i * step),
    })),
  };
}

export function plot({ x, y, dots, lines }: Plot): Html {
  const across = (value: number) => (100 * x.at(value)).toFixed(2);
  const down = (value: number) => (100 - 100 * y.at(value)).toFixed(2);
  const radius = dots.length > 300 ? 2 : dots.length > 60 ? 2.5 : 4;
  const linkOf = ({ entry, words, kind = '', ...spot }: Dot) => {
    const [cx, cy] = [`${across(spot.x)}%`, `${down(spot.y)}%`];
    const sign = TRIANGLES[kind]
      ? html`<text class="${kind}" x="${cx}" y="${cy}">${TRIANGLES[kind]}</text>`
      : html`<circle${kind && html` class="${kind}"`} cx="${cx}" cy="${cy}" r="${radius}"/>`;
    return html`<a href="#level-${entry.number}" tabindex="-1"><title>${entry.number}. ${entry.label}: ${words}</title>${sign}</a>`;
  };
  const paths = [...new Set(lines.map(({ kind }) => kind))].map((kind) => {
    const strokes = lines
      .filter((line) => line.kind === kind)
      .flatMap(({ points }) =>
        points.map((spot, i) => `${i ? 'L' : 'M'}${across(spot.x)},${down(spot.y)}`),
      );
    return html`<path class="${kind}" d="${strokes}"/>`;
  });
  const isJump = ({ kind = '' }: Dot) => kind in TRIANGLES;
  return html`<div class="chart"><svg aria-hidden="true">
    ${y.ticks.map(({ value, text }) => html`<line x2="100%" y1="${down(value)}%" y2="${down(value)}%"/><text class="y" x="-8" y="${down(value)}%">${text}</text>`)}
    ${x.ticks.map(({ value, text }) => html`<text class="x" x="${across(value)}%" y="100%" dy="20">${text}</text>`)}
    ${dots.filter((dot) => !isJump(dot)).map(linkOf)}
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">${paths}</svg>
    ${dots.filter(isJump).map(linkOf)}
    </svg></div>`;
}
