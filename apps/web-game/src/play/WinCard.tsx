import { type ReactNode, useEffect, useRef } from 'react';
import { useLanguage } from '../services/settings/language';
import { soundOfWin } from '../services/sound/sounds';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { Stars } from '../ui/Stars';
import { DialProfile, FlightProfile } from './GameProfile';
import { LevelPicture } from './LevelPicture';
import type { Session } from './session';
import { usePlayText } from './text';

/** What a win brought outside the level itself. */
export interface Reward {
  readonly stardust?: number;
  readonly message?: string;
}

interface WinCardProps {
  session: Session;
  par: number | undefined;
  reward: Reward;
  /** The name of a board that is shown in place of the chart. */
  picture?: string;
  /** The ways on. The first gets the focus. */
  children: ReactNode;
}

export function WinCard({ session, par, reward, picture, children }: WinCardProps) {
  const t = usePlayText();
  const comma = useLanguage() === 'zh' ? '、' : ', ';
  const { level, attempt, store } = session;
  const { moves } = store.get();
  const { stars, cheated } = attempt.result(par);
  const missed = attempt.blemishes(par).map((blemish) => t.blemishes[blemish]);
  const actions = useRef<HTMLDivElement>(null);

  useEffect(() => {
    soundOfWin(stars);
    actions.current?.querySelector<HTMLElement>('.button')?.focus();
  }, [stars]);

  return (
    <div className="win" role="dialog" aria-labelledby="win-title" aria-describedby="win-summary">
      <div className="win-summary" id="win-summary">
        {!cheated && <Stars count={stars} />}
        <h2 id="win-title">{cheated ? t.cheatedClear : t.cleared[stars - 1]}</h2>
        {cheated && <p className="soft">{t.noRecord}</p>}
        {!cheated && missed.length > 0 && (
          <p className="soft">
            {t.forMore} {missed.join(comma)}
          </p>
        )}
        {reward.stardust ? (
          <p className="chip chip-gold">
            <Icon name="dust" filled /> {t.earned(reward.stardust)}
          </p>
        ) : null}
        {reward.message && <p className="win-message">{reward.message}</p>}
      </div>
      {picture ? (
        <div className="win-picture">
          <LevelPicture level={level} label={picture} />
        </div>
      ) : level.rules === 'dial' ? (
        <DialProfile moves={moves} par={par} />
      ) : (
        <FlightProfile level={level} moves={moves as number[]} />
      )}
      <div className="win-actions" ref={actions}>
        {children}
        <Button icon="restart" onClick={session.restart}>
          {t.playAgain}
        </Button>
      </div>
    </div>
  );
}
