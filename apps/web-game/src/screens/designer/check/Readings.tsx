import type { ReactNode } from 'react';

/** A name and its meaning, then what was found. */
export type Reading = readonly [term: readonly string[], value: ReactNode];

export function Readings({ rows }: { rows: readonly Reading[] }) {
  return (
    <dl className="readings">
      {rows.map(([[name, meaning], value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd className="reading-value">{value}</dd>
          <dd className="soft">{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
