import { useState } from 'react';
import { Button } from '../../../ui/Button';
import { useDrawText } from './text';

interface CounterProps {
  label: string;
  value: number;
  least: number;
  most: number;
  onChange(value: number): void;
}

/** A whole number to step or to type. Typing counts once it is finished: "12" is never first a 1. */
export function Counter({ label, value, least, most, onChange }: CounterProps) {
  const t = useDrawText();
  const [typed, setTyped] = useState<string>();

  function set(next: number): void {
    setTyped(undefined);
    if (!Number.isNaN(next)) onChange(Math.min(most, Math.max(least, next)));
  }

  const finishTyping = () => set(Number.parseInt(typed?.normalize('NFKC') ?? '', 10));

  return (
    <div className="counter">
      <span aria-hidden="true">{label}</span>
      <Button
        icon="minus"
        label={t.fewer(label)}
        aria-disabled={value <= least}
        onClick={() => value > least && set(value - 1)}
      />
      <input
        inputMode="numeric"
        aria-label={label}
        value={typed ?? value}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={finishTyping}
        onKeyDown={({ key }) => key === 'Enter' && finishTyping()}
      />
      <Button
        icon="plus"
        label={t.more(label)}
        aria-disabled={value >= most}
        onClick={() => value < most && set(value + 1)}
      />
    </div>
  );
}
