import { type ReactNode, useEffect, useRef } from 'react';
import { Button, LinkButton } from './Button';
import { useUiText } from './text';

interface ScreenProps {
  title: string;
  subtitle?: ReactNode;
  /** An address, or what to do. Default: home. */
  back?: string | (() => void);
  /** Shown at the end of the top bar. */
  actions?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A page with a top bar. It names the tab, and starts a screen reader at its heading. */
export function Screen({
  title,
  subtitle,
  back = '#/',
  actions,
  className = '',
  children,
}: ScreenProps) {
  const t = useUiText();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  useEffect(() => {
    document.title = `${title} · ${t.gameName}`;
  }, [title, t]);

  return (
    <div className={`screen ${className}`}>
      <header className="top-bar">
        {typeof back === 'string' ? (
          <LinkButton variant="quiet" icon="back" label={t.back} href={back} />
        ) : (
          <Button variant="quiet" icon="back" label={t.back} onClick={back} />
        )}
        <div className="top-bar-title">
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {subtitle && <p className="soft">{subtitle}</p>}
        </div>
        {actions}
      </header>
      <main>{children}</main>
    </div>
  );
}
