import { describePlace } from '../input/input';
import { type Figure, isEstimate, type Measure, meanOf } from '../pack/figures';
import { type Entry, type Findings, FLAWS, type Flaw, flawsOf } from '../report/findings';
import { tallyOf } from '../report/summary';
import { MEANINGS } from '../text/meanings';
import { figure } from '../text/wording';
import type { DesignerLinks } from './designer-links';
import type { Gallery } from './gallery';
import { type Html, html } from './html';
import { labelOf, shown, shownFigure } from './terms';

const GRAVITY = Object.keys(FLAWS) as Flaw[];

/** Too fine for a page that is read at a glance. `--csv` has them. */
const DETAILED: readonly Measure[] = ['tightShare', 'safety', 'tightFloor', 'moves'];

/** Every level with its picture and figures, to sort and filter. */
export function tableOf(findings: Findings, gallery: Gallery, links: DesignerLinks): Html {
  const { entries, curves, study } = findings;
  const [{ measure: headline, jumps }] = curves;
  const varies = (measure: Measure) =>
    new Set(entries.map(({ figures }) => meanOf(figures[measure]))).size > 1;
  // The curve's measure comes first, as a phone shows only the first.
  const measures = findings.measures
    .filter((measure) => measure === headline || !DETAILED.includes(measure))
    .filter((measure) => measure === headline || entries.length < 3 || varies(measure))
    .sort((a, b) => Number(b === headline) - Number(a === headline));
  const ways = new Map(
    jumps.map(({ index, from, to }) => [index, to > from ? '▲ jump' : '▼ jump']),
  );
  const byLabel = new Intl.Collator('en', { numeric: true }).compare;
  const sorted = entries.toSorted((a, b) => byLabel(a.label, b.label));
  const ranks = new Map(sorted.map((entry, rank) => [entry, rank]));

  const rows = entries.map((entry, i) => {
    const seconds = study?.seconds[i];
    return html`<tr id="level-${entry.number}">
      <td data-key="${entry.number}"><span class="number">#${entry.number}</span>${gallery.picture(entry.level, entry.label)}</td>
      <th scope="row" data-key="${ranks.get(entry)}"><bdi>${entry.label}</bdi>${detailsOf(entry, findings.files.size > 1)}<small>${links(entry)}</small></th>
      ${statusOf(entry, ways.get(i))}
      ${measures.map((measure) => cellOf(measure, entry.figures[measure]))}
      ${study && html`<td data-key="${seconds}">${seconds === undefined ? '–' : seconds.toFixed(0)}<small>of ${figure(study.counts[i])}</small></td>`}
    </tr>`;
  });
  const headings = [
    'Level',
    'Status',
    ...measures.map(labelOf),
    ...(study ? ['Median seconds'] : []),
  ];
  const choices = tallyOf(findings).filter(({ count }) => count > 0);
  return html`<section id="levels"><h2>Every level</h2>
    <form method="dialog" class="tools">
      <input id="find" type="search" placeholder="Name or id" aria-label="Find a name or id">
      <select id="only" aria-label="Show only"><option value="">All levels</option>
        ${choices.map(({ flaw, count, words }) => html`<option value="${flaw}">${figure(count)} ${words}</option>`)}
        ${jumps.length > 0 && html`<option value="jump">Jumps</option>`}</select>
      <output></output></form>
    <div class="scroller" tabindex="0" role="region" aria-label="Every level"><table>
      <thead><tr><th aria-sort="ascending"><button type="button">Place</button></th>
        ${headings.map((heading) => html`<th><button type="button">${heading}</button></th>`)}</tr></thead>
      <tbody>${rows}</tbody></table></div>
    <h3>What the columns mean</h3>
    <dl>${measures.map((measure) => html`<dt>${labelOf(measure)}</dt><dd>${MEANINGS[measure]}</dd>`)}
      <dt>≈</dt><dd>an estimate from sample games, where there are too many positions to count, with its 95% interval beneath</dd>
      <dt>–</dt><dd>the level has no such measure, or is too large for it</dd></dl>
    <p class="aside">A move is legal if the arrow can fly, and safe if the level can still be won after it. A step is tight when at most half the legal moves are safe. Means are over the games of a player who makes safe moves at random. They describe the board, and are not yet checked against people.</p>
    </section>`;
}

function detailsOf({ level, place, label }: Entry, withPlace: boolean): Html {
  const size =
    level.rules === 'dial'
      ? `radius ${level.radius}`
      : `${level.terrain[0].length}×${level.terrain.length}`;
  const details = [level.id, size, withPlace && describePlace(place)].filter(
    (text) => text && text !== label,
  );
  return html`${details.map((text) => html`<small><bdi>${text}</bdi></small>`)}`;
}

function statusOf(entry: Entry, jump?: string): Html {
  const flaws = flawsOf(entry);
  const tags = [
    ...flaws.map(
      (flaw) =>
        html`<a class="tag ${flaw}" href="#${flaw}-${entry.number}">${FLAWS[flaw].words}</a>`,
    ),
    ...(jump ? [html`<a class="tag jump" href="#curve">${jump}</a>`] : []),
  ];
  const key = flaws.length > 0 ? GRAVITY.indexOf(flaws[0]) : GRAVITY.length + (jump ? 0 : 1);
  return html`<td data-key="${key}">${tags.length > 0 ? tags : html`<span class="fine">fine</span>`}</td>`;
}

function cellOf(measure: Measure, found?: Figure): Html {
  if (found === undefined) return html`<td>–</td>`;
  const interval =
    isEstimate(found) &&
    html`<small>${shown(measure, found.low)}–${shown(measure, found.high)}</small>`;
  return html`<td data-key="${Number(meanOf(found).toPrecision(9))}">${shownFigure(measure, found)}${interval}</td>`;
}
