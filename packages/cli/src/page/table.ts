import { describePlace } from '../input/input';
import { isEstimate, type Measure, meanOf } from '../pack/figures';
import { OUTCOMES } from '../plays/conclusions';
import type { Ranking } from '../plays/study';
import { targetOf } from '../report/curves';
import {
  type Entry,
  type Findings,
  FLAWS,
  type Flaw,
  flawsOf,
  spareMovesOf,
} from '../report/findings';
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

interface Column {
  readonly heading: string;
  readonly meaning: string;
  readonly cell: (entry: Entry, index: number) => Html;
}

const EMPTY = html`<td>–</td>`;

/** `key` is what the column sorts by. */
function cellOf(key: number, text: string, note?: string | false): Html {
  return html`<td data-key="${Number(key.toPrecision(9))}">${text}${note && html`<small>${note}</small>`}</td>`;
}

/** The curve's measure comes first, as a phone shows only the first. */
function columnsOf({ entries, measures, curves: [curve], study }: Findings): Column[] {
  const hasLimits = entries.some(({ moveLimit }) => moveLimit !== undefined);
  const hasTargets = entries.some((entry) => targetOf(entry, curve.measure) !== undefined);
  const first = new Set<Measure>([curve.measure, ...(hasLimits ? ['minMoves' as const] : [])]);
  const varies = (measure: Measure) =>
    entries.length < 3 || new Set(entries.map(({ figures }) => meanOf(figures[measure]))).size > 1;
  const rest = measures.filter(
    (name) => !first.has(name) && !DETAILED.includes(name) && varies(name),
  );
  const [main, ...forLimits] = [...first].map(measureColumn);
  return [
    main,
    ...(hasTargets ? [targetColumn(curve.measure)] : []),
    ...(study?.rankings.map(outcomeColumn) ?? []),
    ...(hasLimits ? [SPARE_MOVES, ...forLimits] : []),
    ...rest.map(measureColumn),
  ];
}

function measureColumn(measure: Measure): Column {
  const cell = ({ figures: { [measure]: found } }: Entry) => {
    if (found === undefined) return EMPTY;
    const interval =
      isEstimate(found) && `${shown(measure, found.low)}–${shown(measure, found.high)}`;
    return cellOf(meanOf(found), shownFigure(measure, found), interval);
  };
  return { heading: labelOf(measure), meaning: MEANINGS[measure], cell };
}

function targetColumn(measure: Measure): Column {
  const cell = (entry: Entry) => {
    const target = targetOf(entry, measure);
    return target === undefined ? EMPTY : cellOf(target, shown(measure, target));
  };
  return { heading: 'Target', meaning: 'what the plan aims at', cell };
}

function outcomeColumn({ outcome, observed, predictions }: Ranking): Column {
  const { name, meaning, value } = OUTCOMES[outcome];
  const cell = (_: Entry, index: number) => {
    const [seen, predicted] = [observed[index], predictions?.[index]];
    if (seen !== undefined) {
      return cellOf(seen, value(seen), predicted && `predicted ${value(predicted.value)}`);
    }
    if (!predicted) return EMPTY;
    const note = predicted.isExtrapolated ? 'predicted, out of range' : 'predicted';
    return cellOf(predicted.value, `(${value(predicted.value)})`, note);
  };
  return { heading: name[0].toUpperCase() + name.slice(1), meaning, cell };
}

const SPARE_MOVES: Column = {
  heading: 'Spare moves',
  meaning: 'the move limit less the fewest moves that win',
  cell(entry) {
    const { moveLimit, solution } = entry;
    if (moveLimit === undefined || !solution.solvable) return EMPTY;
    const spare = spareMovesOf(entry);
    if (spare !== undefined) return cellOf(spare, figure(spare), `limit ${moveLimit}`);
    // A shorter win than the one that was found may leave more.
    const least = moveLimit - solution.moves.length;
    return least < 0 ? EMPTY : cellOf(least, `at least ${least}`, `limit ${moveLimit}`);
  },
};

/**
 * Every level with its picture and figures, to sort and filter.
 *
 * @param withDecoys the levels whose worst decoys are drawn on the page.
 */
export function tableOf(
  findings: Findings,
  gallery: Gallery,
  links: DesignerLinks,
  withDecoys: ReadonlySet<Entry>,
): Html {
  const { entries, curves } = findings;
  const [{ jumps }] = curves;
  const columns = columnsOf(findings);
  const ways = new Map(
    jumps.map(({ index, from, to }) => [index, to > from ? '▲ jump' : '▼ jump']),
  );
  const byLabel = new Intl.Collator('en', { numeric: true }).compare;
  const sorted = entries.toSorted((a, b) => byLabel(a.label, b.label));
  const ranks = new Map(sorted.map((entry, rank) => [entry, rank]));

  const rows = entries.map((entry, i) => {
    const decoys =
      withDecoys.has(entry) &&
      html`<small><a href="#decoys-${entry.number}">See its worst decoys</a></small>`;
    return html`<tr id="level-${entry.number}">
      <td data-key="${entry.number}"><span class="number">#${entry.number}</span>${gallery.picture(entry.level, entry.label)}</td>
      <th scope="row" data-key="${ranks.get(entry)}"><bdi>${entry.label}</bdi>${detailsOf(entry, findings.files.size > 1)}<small>${links(entry)}</small>${decoys}</th>
      ${statusOf(entry, ways.get(i))}
      ${columns.map(({ cell }) => cell(entry, i))}
    </tr>`;
  });
  const headings = ['Level', 'Status', ...columns.map(({ heading }) => heading)];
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
    <dl>${columns.map(({ heading, meaning }) => html`<dt>${heading}</dt><dd>${meaning}</dd>`)}
      <dt>≈</dt><dd>an estimate from sample games, with its 95% interval beneath</dd>
      <dt>–</dt><dd>the level has no such measure, or is too large for it</dd></dl>
    <p class="aside">A move is legal if the arrow can fly, and safe if the level can still be won after it. A step is tight when at most half the legal moves are safe. Means are over the games of a player who makes safe moves at random.</p>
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
