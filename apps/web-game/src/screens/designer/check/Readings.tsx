import type { Interval } from '@arrow-exodus/solver';
import { MEASURES } from '@arrow-exodus/solver/words';
import type { ReactNode } from 'react';
import { useLanguage } from '../../../services/settings/language';
import { useFlightText } from './flight-text';

export type MeasureName = keyof typeof MEASURES;

/** A measure, or some other name and its meaning, and then what was found. */
export type Reading = readonly [term: MeasureName | readonly string[], value: ReactNode];

export function Readings({ rows }: { rows: readonly Reading[] }) {
  const language = useLanguage();
  return (
    <dl className="readings">
      {rows.map(([term, value]) => {
        const { name, meaning } =
          typeof term === 'string' ? MEASURES[term][language] : { name: term[0], meaning: term[1] };
        return (
          <div key={name}>
            <dt>{name}</dt>
            <dd className="reading-value">{value}</dd>
            <dd className="reading-meaning soft">{meaning}</dd>
          </div>
        );
      })}
    </dl>
  );
}

/** A figure from sample games, with its 95% interval. */
export function Estimate({
  interval: { mean, low, high },
  write,
}: {
  interval: Interval;
  write(value: number): string;
}) {
  const t = useFlightText();
  return (
    <>
      ≈ {write(mean)} <small className="soft">{t.interval(write(low), write(high))}</small>
    </>
  );
}
