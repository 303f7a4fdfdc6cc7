import { encode } from '@arrow-exodus/codec';
import { useEffect, useRef } from 'react';
import { isInDesigner } from '../services/navigation';
import { Button, LinkButton } from '../ui/Button';
import { Icon } from '../ui/Icon';
import type { Explanation } from './explain/explanation';
import { useExplainText } from './explain/text';
import { MoveStrip, PartsButton, StepButtons } from './StepControls';
import type { Session, Snapshot } from './session';
import { usePlayText } from './text';
import type { Walk } from './use-walk';

const ICONS = { danger: 'close', warning: 'warning', safe: 'check', focus: 'hint' } as const;

interface NoteCardProps {
  session: Session;
  snapshot: Snapshot;
  explanation: Explanation;
  walk: Walk;
  /** Given when what the note speaks of is outside a zoomed view. */
  onShow?(): void;
  onExit(): void;
}

/** The sentence that goes with the marks on the board, and the way on from a lost game. */
export function NoteCard({ session, snapshot, explanation, walk, onShow, onExit }: NoteCardProps) {
  const t = useExplainText();
  const play = usePlayText();
  const { tone, title, body, coming, rewindTo } = explanation;
  const wayOn = useRef<HTMLButtonElement>(null);
  const isOutOfLives = snapshot.status === 'lost';
  const hasWayOn = isOutOfLives || rewindTo !== undefined;
  const hasSteps = walk.steps > 0 && !isOutOfLives;
  const isWalking = walk.step > 0;
  useEffect(() => {
    if (hasWayOn) wayOn.current?.focus();
  }, [hasWayOn]);

  return (
    <div
      className="note"
      data-tone={tone}
      data-walk={hasSteps ? (isWalking ? 'on' : 'before') : undefined}
    >
      <span className={`note-sign tone-${tone}`}>
        <Icon name={ICONS[tone]} />
      </span>
      <p>
        <strong>{title}</strong> {body} {hasSteps && walk.parts > 0 && <PartsButton walk={walk} />}
      </p>
      {onShow && (
        <Button className="note-show" onClick={onShow}>
          {play.show}
        </Button>
      )}
      {coming && <MoveStrip {...coming} />}
      {hasSteps && <StepButtons walk={walk} />}
      {isOutOfLives && (
        <div className="row">
          <Button ref={wayOn} variant="primary" icon="restart" onClick={session.restart}>
            {play.tryAgain}
          </Button>
        </div>
      )}
      {!isOutOfLives && !isWalking && explanation.isHopeless && (
        <div className="row">
          <Button variant="primary" onClick={onExit}>
            {play.leave}
          </Button>
          {!isInDesigner() && (
            <LinkButton variant="quiet" href={`#/designer/copy/${encode(session.level)}`}>
              {play.openDesigner}
            </LinkButton>
          )}
        </div>
      )}
      {!isOutOfLives && rewindTo !== undefined && (
        <div className="row">
          <Button
            ref={wayOn}
            variant="primary"
            icon="undo"
            onClick={() => session.rewindTo(rewindTo)}
          >
            {t.rewind(rewindTo + 1)}
          </Button>
          {!isWalking && (
            <Button variant="quiet" onClick={() => session.say(undefined)}>
              {t.backToGame}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
