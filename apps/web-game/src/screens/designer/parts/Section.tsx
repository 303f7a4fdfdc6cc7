import type { ReactNode } from 'react';

/** A titled part of the side panel. */
export function Section({
  title,
  note,
  children,
}: {
  title: string;
  note?: string;
  children?: ReactNode;
}) {
  return (
    <section className="designer-section">
      <h2>{title}</h2>
      {note && <p className="soft">{note}</p>}
      {children}
    </section>
  );
}
