import { meanOf } from '../pack/figures';
import { basisOf, conclusionsOf, OUTCOMES } from '../plays/conclusions';
import { isClear, type Predictor, predict, type Ranking, type Study } from '../plays/study';
import type { Entry } from '../report/findings';
import { figure } from '../text/wording';
import { type Html, html } from './html';
import { axisTo, plot } from './plot';
import { isWhole, labelOf, shown } from './terms';

const nameOf = (measure: Predictor) =>
  measure === 'place' ? 'Place in the pack' : labelOf(measure);

/** Which measure follows the maker's own players, and what it predicts. */
export function playersSection(entries: readonly Entry[], study: Study): Html {
  const parts = study.rankings.map((ranking) => {
    const [lead, ...others] = conclusionsOf(ranking, (measure) => nameOf(measure).toLowerCase());
    return html`<h3>${lead}</h3>${others.map((words) => html`<p>${words}</p>`)}
      ${scatterOf(entries, ranking)}${ranking.fits.length > 0 && fitsOf(ranking)}`;
  });
  return html`<section id="players"><h2>Your players' results</h2><p>${basisOf(study)}</p>${parts}
    ${
      study.rankings.some(({ fits }) => fits.length > 0) &&
      html`<p class="aside">At a rank correlation of 1, a measure puts the levels in the same order as your players do, and at 0 it tells nothing. Its 95% interval is beneath it. The error is how far a straight line through all the other levels misses each level, on average. The best of many measures is partly lucky, so expect a slightly larger error on new levels.</p>`
    }</section>`;
}

function fitsOf({ outcome, fits }: Ranking): Html {
  const at = (rho: number) => `${(50 + 50 * rho).toFixed(1)}%`;
  const rows = fits.map((fit) => {
    const { measure, rho, low, high, count, line } = fit;
    return html`<tr${measure === 'arrows' && html` class="baseline"`}><th scope="row">${nameOf(measure)}<small>${figure(count)} levels</small></th>
      <td>${OUTCOMES[outcome].difference(line.error)}</td>
      <td>${rho.toFixed(2)}<small>${low.toFixed(2)} to ${high.toFixed(2)}</small></td>
      <td><svg class="${isClear(fit) ? 'clear' : 'unclear'}" aria-hidden="true"><line class="zero" x1="50%" x2="50%" y2="100%"/>
        <line x1="${at(low)}" x2="${at(high)}" y1="50%" y2="50%"/><circle cx="${at(rho)}" cy="50%" r="5"/></svg></td></tr>`;
  });
  return html`<table class="fits"><thead><tr><th>Measure</th><th>Error</th><th>Rank correlation</th><th><div><span>−1</span><span>0</span><span>1</span></div></th></tr></thead><tbody>${rows}</tbody></table>`;
}

/** The outcome against the best measure, with the fitted line and the levels that it predicts. */
function scatterOf(entries: readonly Entry[], ranking: Ranking): Html | false {
  const { outcome, observed, best, predictions } = ranking;
  if (!best || best.measure === 'place') return false;
  const { measure, line } = best;
  const { name, value } = OUTCOMES[outcome];
  const dots = entries.flatMap((entry, i) => {
    const [x, y] = [meanOf(entry.figures[measure]), observed[i] ?? predictions?.[i]?.value];
    if (x === undefined || y === undefined) return [];
    const kind = observed[i] === undefined ? 'predicted' : '';
    return { entry, x, y, kind, words: `${shown(measure, x)}, ${value(y)} ${kind}` };
  });
  const onLine = (x: number) => ({ x, y: predict(line, x, outcome).value });
  // Many points, because a prediction stops at 0 and at 100%.
  const fitted = Array.from({ length: 41 }, (_, i) =>
    onLine(line.from + ((line.to - line.from) * i) / 40),
  );
  const most = (side: 'x' | 'y') =>
    [...dots, ...fitted].reduce((top, dot) => Math.max(top, dot[side]), 0);
  const textOf = outcome === 'failRate' ? (rate: number) => `${figure(100 * rate)}%` : figure;
  const axes = { x: axisTo(most('x'), isWhole(measure) ? 1 : 0), y: axisTo(most('y'), 0, textOf) };
  return html`${plot({ ...axes, dots, lines: [{ kind: 'trend', points: fitted }] })}
    <p class="aside axis">${labelOf(measure)} across, and ${name}${outcome === 'seconds' && ' in seconds'} up. The line spans the levels that were played.${dots.some(({ kind }) => kind) && ' Hollow dots are predictions.'}</p>`;
}
