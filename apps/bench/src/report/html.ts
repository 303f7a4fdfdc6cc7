import { duration } from '../format';
import { type Findings, type Report, targetsOf } from '../run';
import type { Block, Table, Target } from '../section';
import { barsFigure } from './bars';
import { html, type Markup } from './markup';
import { plotFigure } from './plot';
import { STYLE } from './style';

/** One page that needs no other file, no script and no network. */
export function htmlReport({ facts, sections }: Report): string {
  const targets = sections.flatMap(targetsOf);
  const score = `${targets.filter(({ met }) => met).length} of ${targets.length} targets met`;
  return html`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>Arrow Exodus benchmarks</title>
  ${STYLE}
</head>
<body>
  <header>
    <h1>Arrow Exodus benchmarks</h1>
    <dl>${Object.entries(facts).map(([name, value]) => html`<dt>${name}</dt><dd>${value}</dd>`)}</dl>
    <p>A time with ± is the median of repeated runs after a warm-up, and half the distance between
      their quartiles.</p>
    <nav>${sections.map(({ id, title }) => html`<a href="#${id}">${title}</a>`)}</nav>
  </header>
  <main>
    ${targets.length > 0 && html`<h2>${score}</h2>${targetsFigure(targets)}`}
    ${sections.map(sectionMarkup)}
  </main>
</body>
</html>
`.source;
}

function sectionMarkup({ id, title, blocks, milliseconds, error }: Findings): Markup {
  return html`<section id="${id}">
    <h2>${title} <small>ran for ${duration(milliseconds)}</small></h2>
    ${error !== undefined && html`<p class="missed">This section failed: ${error}</p>`}
    ${neighbours(blocks).map(groupMarkup)}
  </section>`;
}

const isChart = ({ kind }: Block) => kind === 'plot' || kind === 'bars';

/** Charts in a row share a grid, and targets in a row share a table. */
function neighbours(blocks: readonly Block[]): Block[][] {
  const groups: Block[][] = [];
  for (const block of blocks) {
    const last = groups.at(-1);
    const isAlike = last && (isChart(block) ? isChart(last[0]) : last[0].kind === block.kind);
    if (isAlike) last.push(block);
    else groups.push([block]);
  }
  return groups;
}

function groupMarkup(group: readonly Block[]): Markup {
  const targets = group.filter((block) => block.kind === 'target');
  if (targets.length > 0) return targetsFigure(targets);
  const figures = group.map(blockMarkup);
  return isChart(group[0]) ? html`<div class="charts">${figures}</div>` : html`${figures}`;
}

function blockMarkup(block: Block): Markup {
  switch (block.kind) {
    case 'text':
      return html`<p>${block.text}</p>`;
    case 'table':
      return tableFigure(block);
    case 'target':
      return targetsFigure([block]);
    case 'bars':
      return barsFigure(block);
    case 'plot':
      return plotFigure(block);
  }
}

function tableFigure({ title, columns, rows }: Table): Markup {
  return html`<figure><figcaption>${title}</figcaption><div class="scroll" tabindex="0"><table>
    <tr>${columns.map((column) => html`<th scope="col">${column}</th>`)}</tr>
    ${rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`)}
  </table></div></figure>`;
}

function targetsFigure(targets: readonly Target[]): Markup {
  const rows = targets.map(
    ({ name, goal, measured, met }) => html`<tr>
      <td class="${met ? 'met' : 'missed'}">${met ? '✓ met' : '✗ missed'}</td>
      <td>${name}</td><td>${goal}</td><td>${measured}</td>
    </tr>`,
  );
  return html`<figure><div class="scroll" tabindex="0"><table class="targets">
    <tr><th>Result</th><th>Work</th><th>Target</th><th>Measured</th></tr>${rows}
  </table></div></figure>`;
}
