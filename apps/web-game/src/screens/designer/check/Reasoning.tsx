import type { FlightMeasures } from '@arrow-exodus/solver';
import { finePercent } from '../parts/figures';
import { Section } from '../parts/Section';
import { useFlightText } from './flight-text';
import { Readings } from './Readings';

/** The grade, and how often a player wins who sees reasons of each size. */
export function Reasoning({ reasonerWin, grade }: Pick<FlightMeasures, 'reasonerWin' | 'grade'>) {
  const t = useFlightText();
  if (!reasonerWin) return null;
  return (
    <Section title={t.reasoning}>
      <Readings rows={[['grade', grade ?? t.ungraded(reasonerWin.length - 1)]]} />
      <p>{t.reasoners}</p>
      <ol className="reasoners">
        {[...reasonerWin.entries()].map(([size, win]) => (
          <li key={size}>
            <span className="visually-hidden">{t.reasoner(size, finePercent(win))}</span>
            <span aria-hidden="true">{finePercent(win)}</span>
            <i style={{ height: `${win * 48}px` }} />
            <b aria-hidden="true">{size}</b>
          </li>
        ))}
      </ol>
    </Section>
  );
}
