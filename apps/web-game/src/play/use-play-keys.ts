import { useEffect, useEffectEvent } from 'react';
import { focusBoard } from '../board/Board';
import { keyName } from '../ui/key-name';
import type { Session } from './session';

interface Commands {
  undo(): void;
  openHints(): void;
  toggleSound(): void;
}

/** Keys that work wherever the focus is. The board has its own for choosing and firing. */
export function usePlayKeys(session: Session, { undo, openHints, toggleSound }: Commands): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.altKey || document.querySelector('dialog[open]')) return;
    const history = { z: event.shiftKey ? session.redo : undo, y: session.redo };
    const turn = (way: 'left' | 'right') => () => !event.repeat && session.tap(way);
    const turns = { q: turn('left'), a: turn('left'), e: turn('right'), d: turn('right') };
    const commands: Record<string, (() => void) | undefined> =
      event.ctrlKey || event.metaKey
        ? history
        : {
            ...history,
            ...(session.level.rules === 'dial' && turns),
            r: session.restart,
            h: openHints,
            m: toggleSound,
          };
    const command = commands[keyName(event)];
    if (command) {
      event.preventDefault();
      command();
    } else if (event.key.startsWith('Arrow') && !event.defaultPrevented) {
      focusBoard();
    }
  });

  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
