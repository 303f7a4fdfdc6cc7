import { type KeyboardEvent, useState } from 'react';
import { Button } from '../../../ui/Button';
import { isComposing } from '../../../ui/key-name';
import { ALWAYS, chordOf, DRAFT_FIELD } from '../parts/use-hotkeys';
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

  function onKeyDown(event: KeyboardEvent): void {
    if (typed === undefined || isComposing(event.nativeEvent)) return;
    const chord = chordOf(event.nativeEvent);
    // Save, Verify and Play act on the draft without taking the focus away from here.
    if (event.key === 'Enter' || ALWAYS.includes(chord)) finishTyping();
    else if (['ctrl+z', 'escape'].includes(chord)) {
      // Unfinished typing is the latest thing that was done, so it is all that is undone.
      event.preventDefault();
      setTyped(undefined);
    }
  }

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
        {...DRAFT_FIELD}
        inputMode="numeric"
        aria-label={label}
        value={typed ?? value}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={finishTyping}
        onKeyDown={onKeyDown}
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
