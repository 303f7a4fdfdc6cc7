import { Button } from '../ui/Button';
import type { Session, Snapshot } from './session';
import { usePlayText } from './text';

interface ToolbarProps {
  session: Session;
  snapshot: Snapshot;
  onUndo(): void;
  onHint(): void;
}

/** Buttons are dimmed rather than disabled, so that the keyboard's focus is never dropped. */
export function Toolbar({ session, snapshot, onUndo, onHint }: ToolbarProps) {
  const t = usePlayText();
  const isOver = snapshot.status === 'won' || snapshot.status === 'lost';
  return (
    <div className="toolbar">
      <Button icon="undo" aria-disabled={!snapshot.canUndo} aria-keyshortcuts="Z" onClick={onUndo}>
        {t.undo}
      </Button>
      <Button
        icon="redo"
        aria-disabled={!snapshot.canRedo}
        aria-keyshortcuts="Y"
        onClick={session.redo}
      >
        {t.redo}
      </Button>
      <Button icon="restart" aria-keyshortcuts="R" onClick={session.restart}>
        {t.restart}
      </Button>
      <Button icon="hint" aria-disabled={isOver} aria-keyshortcuts="H" onClick={onHint}>
        {t.hint}
      </Button>
    </div>
  );
}

interface TurnButtonsProps {
  session: Session;
  pulse?: 'left' | 'right';
}

export function TurnButtons({ session, pulse }: TurnButtonsProps) {
  const t = usePlayText();
  return (
    <div className="turn-buttons">
      {(['left', 'right'] as const).map((way) => (
        <Button
          key={way}
          icon={way === 'left' ? 'turnLeft' : 'turnRight'}
          data-pulse={pulse === way}
          aria-keyshortcuts={way === 'left' ? 'Q' : 'E'}
          onClick={() => session.tap(way)}
        >
          {t.turn[way]}
        </Button>
      ))}
    </div>
  );
}
