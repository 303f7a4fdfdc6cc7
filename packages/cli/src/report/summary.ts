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
  if (!study) return lines;
  const fits = study.fits.map(({ measure, rho, low, high }) => [
    measure,
    rho.toFixed(2).padStart(5),
    `(${low.toFixed(2)} to ${high.toFixed(2)})`,
  ]);
  const heading =
    fits.length > 0 ? ['Rank correlations with the times, and their 95% intervals:'] : [];
  return [...lines, study.basis, study.conclude(String), ...heading, ...table(fits)];
}
