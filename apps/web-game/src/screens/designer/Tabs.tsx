import { type KeyboardEvent, type ReactNode, useId } from 'react';
import { useDesignerText } from './parts/text';

export type Tab = keyof typeof useDesignerText.en.tabs;

interface TabsProps {
  tabs: readonly Tab[];
  current: Tab;
  onChange(tab: Tab): void;
  children: ReactNode;
}

/** The side panel. `children` is the current tab's page. */
export function Tabs({ tabs, current, onChange, children }: TabsProps) {
  const t = useDesignerText();
  const id = useId();

  function onKeyDown(event: KeyboardEvent): void {
    const index = tabs.indexOf(current);
    const place = { ArrowLeft: index - 1, ArrowRight: (index + 1) % tabs.length, Home: 0, End: -1 }[
      event.key
    ];
    if (place === undefined) return;
    event.preventDefault();
    const next = tabs.at(place) as Tab;
    onChange(next);
    document.getElementById(id + next)?.focus();
  }

  return (
    <div className="designer-panel">
      <div role="tablist" aria-label={t.panel} onKeyDown={onKeyDown}>
        {tabs.map((tab) => (
          <button
            key={tab}
            id={id + tab}
            type="button"
            role="tab"
            aria-selected={tab === current}
            tabIndex={tab === current ? 0 : -1}
            onClick={() => onChange(tab)}
          >
            {t.tabs[tab]}
          </button>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div key={current} role="tabpanel" aria-labelledby={id + current} tabIndex={0}>
        {children}
      </div>
    </div>
  );
}
