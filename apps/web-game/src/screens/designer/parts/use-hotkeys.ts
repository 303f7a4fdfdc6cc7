import { useEffect, useEffectEvent } from 'react';
import { keyName } from '../../../ui/key-name';

/** Commands by chord, such as `a`, `f5`, `ctrl+s` or `ctrl+shift+z`. Command counts as Ctrl. */
type Hotkeys = Readonly<Record<string, (() => void) | undefined>>;

/** Left to the browser these would reload or save the page, so they work even in a text field. */
export const ALWAYS = ['f5', 'f6', 'ctrl+s', 'ctrl+shift+s', 'ctrl+o'];

const HISTORY = ['ctrl+z', 'ctrl+y', 'ctrl+shift+z'];

/**
 * Goes on a field that shows part of the draft. The browser's own undo would put back the text in
 * the field and leave the draft as it was, so there the designer's undo takes its place.
 */
export const DRAFT_FIELD = { 'data-draft-field': '' };

export function isTyping({ target }: Event): boolean {
  return (
    target instanceof Element &&
    target.matches('textarea, select, input:not([type=radio], [type=range], [type=checkbox])')
  );
}

export function chordOf(event: KeyboardEvent): string {
  const { ctrlKey, metaKey, shiftKey } = event;
  const name = keyName(event);
  return ctrlKey || metaKey ? `ctrl+${shiftKey ? 'shift+' : ''}${name}` : name;
}

export function useHotkeys(hotkeys: Hotkeys): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const chord = chordOf(event);
    const command = hotkeys[chord];
    if (!command || event.altKey || event.defaultPrevented) return;
    const isOurs =
      HISTORY.includes(chord) && (event.target as Element).matches?.('[data-draft-field]');
    const isElsewhere = (isTyping(event) && !isOurs) || document.querySelector('dialog[open]');
    if (isElsewhere && !ALWAYS.includes(chord)) return;
    event.preventDefault();
    if (!event.repeat || !ALWAYS.includes(chord)) command();
  });

  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
