import type { Fit, Study } from '../plays/study';
import { MEANINGS } from '../text/meanings';
import { figure } from '../text/wording';
import { type Html, html } from './html';
import { labelOf } from './terms';

/** Which measure follows people's solving times. */
export function timesSection({ fits, basis, conclude }: Study): Html {
  const nameOf = (measure: Fit['measure']) =>
    measure === 'place' ? 'Place in the pack' : labelOf(measure);
  const at = (rho: number) => `${(50 + 50 * rho).toFixed(1)}%`;
  const rows = fits.map(
    ({
      measure,
      rho,
      low,
      high,
      count,
    }) => html`<tr><th scope="row">${nameOf(measure)}<small>${measure !== 'place' && `${MEANINGS[measure]}; `}${figure(count)} levels</small></th>
      <td>${rho.toFixed(2)}<small>${low.toFixed(2)} to ${high.toFixed(2)}</small></td>
      <td><svg class="${low > 0 || high < 0 ? 'clear' : 'unclear'}" aria-hidden="true"><line class="zero" x1="50%" x2="50%" y2="100%"/>
        <line x1="${at(low)}" x2="${at(high)}" y1="50%" y2="50%"/><circle cx="${at(rho)}" cy="50%" r="5"/></svg></td></tr>`,
  );
  return html`<section id="times"><h2>Measures and solving times</h2>
    <p><b>${conclude(nameOf)}</b></p><p>${basis}</p>
    ${
      fits.length > 0 &&
      html`<table class="fits"><thead><tr><th>Measure</th><th>Rank correlation</th><th><div><span>−1</span><span>0</span><span>1</span></div></th></tr></thead><tbody>${rows}</tbody></table>
      <p class="aside">Spearman's correlation with each level's median winning time, and its 95% interval. At 1 a measure puts the levels in the order of their times; at 0 it tells nothing. Among so many measures, one may miss 0 by chance. Players also learn as they go, so compare with the place in the pack.</p>`
    }</section>`;
}
