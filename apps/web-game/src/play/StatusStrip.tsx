import type { Level } from '@arrow-exodus/core';
import type { PlayResult } from '../services/progress/attempt';
import { Icon } from '../ui/Icon';
import { Stars } from '../ui/Stars';
import type { Snapshot } from './session';
import { usePlayText } from './text';

interface StatusStripProps {
  level: Level;
  snapshot: Snapshot;
  /** An earlier position that the board is showing. */
  shownMoves?: number;
  par: number | undefined;
  atStake: PlayResult;
}

/** Everything that counts in this game and is not on the board. */
export function StatusStrip({ level, snapshot, shownMoves, par, atStake }: StatusStripProps) {
  const t = usePlayText();
  const { state, lives, status } = snapshot;
  const moves = shownMoves ?? snapshot.moves.length;
  const hasSpinner = level.rules === 'flight' && level.arrows.some((arrow) => arrow.spin);
  return (
    <div className="status-strip">
      <Lives lives={lives} />
      <span className="status-count">
        {hasSpinner && <BeatDial moves={moves} />}
        {'turns' in state
          ? t.turns(state.turns, par)
          : t.move(status === 'won' ? moves : moves + 1)}
      </span>
      {atStake.cheated ? (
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

/** A hand that goes round with the spinners: a quarter turn a move. */
function BeatDial({ moves }: { moves: number }) {
  const t = usePlayText();
  return (
    <svg
      className="beat-dial"
      viewBox="-16 -16 32 32"
      role="img"
      aria-label={t.beat((moves % 4) + 1)}
    >
      <circle className="beat-face" r={15} />
      {[0, 1, 2, 3].map((beat) => (
        <circle
          key={beat}
          cy={-11}
          r={beat === moves % 4 ? 2.8 : 1.4}
          transform={`rotate(${beat * 90})`}
        />
      ))}
      <path d="M0-7.5L4.5 4 0 1.5-4.5 4z" style={{ transform: `rotate(${moves * 90}deg)` }} />
    </svg>
  );
}
