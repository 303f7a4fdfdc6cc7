import type { Level } from '@arrow-exodus/core';
import type { PlayResult } from '../services/progress/attempt';
import { Icon } from '../ui/Icon';
import { Stars } from '../ui/Stars';
import { useExplainText } from './explain/text';
import { useLessonText } from './lessons/text';
import type { Snapshot } from './session';
import { usePlayText } from './text';

interface StatusStripProps {
  level: Level;
  snapshot: Snapshot;
  /** An earlier position that the board is showing. */
  shownMoves?: number;
  /** That position is the one just before move `shownMoves`, not the one after it. */
  isBeforeMove: boolean;
  /** Whether to count the arrows left, in place of the moves made. */
  countsDown: boolean;
  /** The board is showing what a trap would lead to. */
  isLookingAhead: boolean;
  par: number | undefined;
  /** Absent in a preview, which earns nothing. */
  atStake: PlayResult | undefined;
  onExplain(): void;
}

/** Everything that counts in this game and is not on the board. */
export function StatusStrip({
  level,
  snapshot,
  shownMoves,
  isBeforeMove,
  countsDown,
  isLookingAhead,
  par,
  atStake,
  onExplain,
}: StatusStripProps) {
  const t = usePlayText();
  const { state, lives, status } = snapshot;
  const moves = snapshot.moves.length;
  const { levelRules } = useLessonText();
  const { ifMade, beforeMove } = useExplainText();
  const hasSpinner = level.rules === 'flight' && level.arrows.some((arrow) => arrow.spin);

  function count(): string {
    if ('turns' in state) return t.turns(state.turns, par);
    if (countsDown) return t.left(state.arrows.length - state.cleared);
    return t.move(status === 'won' ? moves : moves + 1);
  }

  if (isLookingAhead) return <p className="status-strip status-past">{ifMade}</p>;
  if (shownMoves !== undefined) {
    return (
      <p className="status-strip status-past">
        <Icon name="undo" /> {isBeforeMove ? beforeMove(shownMoves) : t.earlier(shownMoves)}
      </p>
    );
  }
  return (
    <div className="status-strip">
      <Lives lives={lives} />
      <button type="button" className="status-count" title={levelRules} onClick={onExplain}>
        {hasSpinner && <Beat moves={moves} />}
        {count()}
        <Icon name="info" />
      </button>
      {!atStake ? (
        <span />
      ) : atStake.cheated ? (
        <span className="chip">{t.cheating}</span>
      ) : (
        <Stars count={atStake.stars} label={t.atStake(atStake.stars)} />
      )}
    </div>
  );
}

function Lives({ lives }: { lives: number }) {
  const t = usePlayText();
  const isUnlimited = lives === Number.POSITIVE_INFINITY;
  return (
    <span className="lives" role="img" aria-label={isUnlimited ? t.unlimitedLives : t.lives(lives)}>
      {(isUnlimited ? [1] : [1, 2, 3]).map((life) => (
        <span key={life} data-lost={life > lives}>
          <Icon name="heart" filled={life <= lives} />
        </span>
      ))}
      {isUnlimited && <Icon name="endless" />}
    </span>
  );
}

/** Four lights that count the moves round, as the spinners do. */
function Beat({ moves }: { moves: number }) {
  const t = usePlayText();
  const now = (moves % 4) + 1;
  return (
    <span className="beat" role="img" aria-label={t.beat(now)}>
      {[1, 2, 3, 4].map((beat) => (
        <i key={beat} data-beat={beat} data-lit={beat === now} />
      ))}
    </span>
  );
}
