import { basisOf, conclusionsOf, OUTCOMES } from '../plays/conclusions';
import type { Ranking } from '../plays/study';
import { counted, figure, table } from '../text/wording';
import { type Findings, FLAWS, type Flaw } from './findings';

/** How many levels have each flaw, in words, the gravest first. */
export function tallyOf({ entries }: Findings): { flaw: Flaw; count: number; words: string }[] {
  return (Object.keys(FLAWS) as Flaw[]).map((flaw) => {
    const count = entries.filter(FLAWS[flaw].test).length;
    const plurals = {
      duplicate: count === 1 ? 'duplicate' : 'duplicates',
      warning: 'with warnings',
    };
    return { flaw, count, words: plurals[flaw as keyof typeof plurals] ?? FLAWS[flaw].words };
  });
}

/** A report in a few lines, for the terminal. */
export function summaryOf(findings: Findings): string[] {
  const { entries, unread, curves, study } = findings;
  const [{ measure, jumps }] = curves;
  const counts = [
    ...tallyOf(findings).flatMap(({ count, words }) =>
      count > 0 ? `${figure(count)} ${words}` : [],
    ),
    ...(unread.length > 0 ? [`${counted(unread.length, 'input')} could not be read`] : []),
  ];
  const state = counts.join(', ') || 'nothing wrong';
  const lines = [
    `${counted(entries.length, 'level')}: ${state}; ${counted(jumps.length, 'jump')} in ${measure}.`,
  ];
  return study ? [...lines, basisOf(study), ...study.rankings.flatMap(describeRanking)] : lines;
}

function describeRanking(ranking: Ranking): string[] {
  const { name, difference } = OUTCOMES[ranking.outcome];
  const rows = ranking.fits.map(({ measure, rho, low, high, line }) => [
    measure,
    rho.toFixed(2).padStart(5),
    `(${low.toFixed(2)} to ${high.toFixed(2)})`,
    difference(line.error),
  ]);
  const heading = `Rank correlation with the ${name} (95% interval), and a line's leave-one-out error:`;
  return [
    '',
    ...conclusionsOf(ranking, String),
    ...(rows.length > 0 ? [heading] : []),
    ...table(rows),
  ];
}
